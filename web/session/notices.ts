import { signal } from "@preact/signals";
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

/** For a change of screen. */
export function renewNotice(): void {
  notice.value = carried;
  carried = undefined;
}
