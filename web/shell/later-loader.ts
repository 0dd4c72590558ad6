import type { VNode } from "preact";
import { notice } from "../session/notices.ts";
import { loadText } from "../text/load.ts";
import { shell as text } from "../text/messages.ts";
import { onDemand } from "../text/on-demand.ts";

/** All that the first move does not need. It loads once a screen is up. */
export const later = onDemand(async () => (await Promise.all([import("./later.ts"), loadText("rest")]))[0]);

/** Nothing, until the later code has loaded. */
export function Later({ draw }: { draw(loaded: typeof import("./later.ts")): VNode }): VNode | undefined {
  return later.value && draw(later.value);
}

export async function loadLater(): Promise<void> {
  try {
    (await later.load()).startBackgroundWork();
  } catch {
    notice.value = text.partMissing;
  }
}
