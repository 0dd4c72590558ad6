import type { VNode } from "preact";
import { notice } from "../session/notices.ts";
import { onDemand } from "../text/on-demand.ts";
import { text } from "../text/shell.ts";
import { translate } from "../text/translate.ts";

/** All that the first move does not need. It loads once a screen is up. */
export const later = onDemand(
  async () => (await Promise.all([import("./later.ts"), translate("app"), translate("rows")]))[0],
);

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
