import type { VNode } from "preact";
import { now, timeUntilTomorrow } from "../browser/clock.ts";

/** A line with the time until midnight. Only this is drawn again each second. */
export function Countdown({ line }: { line(time: VNode): VNode }): VNode {
  return line(<time translate={false}>{timeUntilTomorrow(now.value)}</time>);
}
