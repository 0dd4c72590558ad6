// This tab's requests and its kinds of sync, wired to the browser.
import { computed, signal } from "@preact/signals";
import { today } from "../browser/clock.ts";
import { isHidden, onWake } from "../browser/wake.ts";
import { indexedOutbox, markUnheld } from "../storage/indexed-outbox.ts";
import { leftIds } from "../storage/left.ts";
import { classPlaces, groupCache, groupSeats, link } from "../storage/memberships.ts";
import { preferences } from "../storage/preferences.ts";
import { sealedStore } from "../storage/sealed.ts";
import { createApi } from "../sync/api.ts";
import { ClassSync } from "../sync/class-sync.ts";
import { GameSync } from "../sync/game-sync.ts";
import { GroupSync } from "../sync/group-sync.ts";
import { PlayerSync } from "../sync/player-sync.ts";
import { Turns } from "../sync/turns.ts";
import { device, library, onWrittenElsewhere } from "./device.ts";
import { savedLists } from "./my-lists.ts";
import { runs } from "./runs.ts";
import type { Connection } from "./sealed-session.ts";

/** A browser carries 64 KiB in all past the end of a page. */
const MAX_PARTING_LENGTH = 8000;

export const api = createApi((input, init) =>
  fetch(input, { ...init, keepalive: isHidden.peek() && `${init?.body}`.length < MAX_PARTING_LENGTH }),
);

export const connection: Connection = { api, store: sealedStore, onWake };

export const turns = new Turns();

const isWatched = signal(false);
const hurry = computed(() => isHidden.value || isWatched.value);
const context = { api, library, turns, hurry, seats: groupSeats };

const gameSync = new GameSync(context, device.shownId);
export const playerSync = new PlayerSync(
  { ...context, outbox: indexedOutbox, isWatched, lists: savedLists, places: classPlaces },
  link,
);
export const groupSync = new GroupSync({ ...context, cache: groupCache, today: () => today.peek() });
export const classSync = new ClassSync({ ...context, runs, places: classPlaces, today: () => today.peek() });

/** What a tab of version 1 plays has to reach the player too. */
async function sendUnmarked(ids: string[]): Promise<void> {
  if (link.peek().players.length > 0 && (await markUnheld(ids).catch(() => false))) playerSync.now();
}
onWrittenElsewhere(sendUnmarked);
void sendUnmarked([...Object.values(preferences.peek().current), ...leftIds(today.peek())]);

classSync.now();
for (const wake of [gameSync.wake, playerSync.wake, groupSync.now, classSync.now]) onWake(wake);
computed(
  () => `${link.value.players} ${JSON.stringify([groupSeats.value, savedLists.value, classPlaces.value])}`,
).subscribe(() => {
  playerSync.now();
  groupSync.now();
});
