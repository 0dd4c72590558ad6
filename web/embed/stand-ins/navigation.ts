// This module replaces navigation/navigation.ts. A frame shares its host's history, so sheets add no history entries.
import { signal } from "@preact/signals";
import type { SheetName } from "../../navigation/navigation.ts";

export type EmbedSheet = Extract<SheetName, "help" | "give-up" | "copy">;

export const sheet = signal<EmbedSheet | undefined>(undefined);

export function openSheet(name: EmbedSheet): void {
  sheet.value = name;
}

export function closeSheets(): void {
  sheet.value = undefined;
}
