import { effect, signal } from "@preact/signals";
import type { VNode } from "preact";
import { database } from "../storage/device.ts";
import { shell as text } from "../text/messages.ts";

/** One quiet line for the player, until they dismiss it or open another game. */
export const notice = signal<string | VNode | undefined>(undefined);

database.subscribe(({ transaction }) => {
  const wasThere = (id: string | undefined): boolean => !!transaction?.before.get(`games/${id}`);
  if (transaction?.written("games").some(({ id, forkOf }) => !wasThere(id) && wasThere(forkOf)))
    notice.value = text.forked;
});

let carried: string | undefined;

export function noticeOnNextScreen(line: string): void {
  carried = line;
}

/** Clears the notice at a change of screen, or shows the one that was left for the new screen. */
export function renewNotice(): void {
  notice.value = carried;
  carried = undefined;
}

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
