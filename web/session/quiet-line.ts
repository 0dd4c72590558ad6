import { effect } from "@preact/signals";
import type { VNode } from "preact";
import { database } from "../storage/device.ts";
import { notice } from "./notices.ts";

/** A notice that gives way to any other, and above all to the one about unsaved games. */
export function showQuietLine(line: string | VNode, onGone?: () => void): void {
  if (notice.peek() || !database.isDurable.peek()) return;
  notice.value = line;
  const stop = effect(() => {
    if (notice.value !== line) {
      stop();
      onGone?.();
    } else if (!database.isDurable.value) notice.value = undefined;
  });
}
