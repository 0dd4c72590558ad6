// This module replaces storage/preferences.ts. Preferences last only as long as the frame.
import { signal } from "@preact/signals";
import type { Preferences } from "../../storage/preferences.ts";

export const preferences = signal<Partial<Preferences>>({ seenTips: [] });

export function prefer(change: Partial<Preferences>): void {
  preferences.value = { ...preferences.peek(), ...change };
}
