import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { shell as text } from "../text/messages.ts";
import { library } from "./device.ts";

/** One quiet line for the player, until they dismiss it or open another game. */
export const notice = signal<string | VNode | undefined>(undefined);

library.subscribe(({ forks }) => {
  if (forks.length > 0) notice.value = text.forked;
});

let carried: string | undefined;

export function noticeOnNextScreen(line: string): void {
  carried = line;
}

/** For a change of screen. */
export function renewNotice(): void {
  notice.value = carried;
  carried = undefined;
}
