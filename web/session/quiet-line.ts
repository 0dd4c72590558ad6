import { effect } from "@preact/signals";
import type { VNode } from "preact";
import { durable } from "./device.ts";
import { notice } from "./notices.ts";

/** A notice that gives way to any other, and above all to the one about unsaved games. */
export function showQuietLine(line: string | VNode, onGone?: () => void): void {
  if (notice.peek() || !durable.peek()) return;
  notice.value = line;
  const stop = effect(() => {
    if (notice.value !== line) {
      stop();
      onGone?.();
    } else if (!durable.value) notice.value = undefined;
  });
}
