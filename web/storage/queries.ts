// The live queries that several screens share. Each is empty until its first answer, so a screen that needs the
// answer awaits `current()` first.

import { computed } from "@preact/signals";
import { BACKUP, NEW_BACKUP } from "./backup.ts";
import type { Work } from "./database.ts";
import { database } from "./device.ts";
import { LAST_NAME } from "./last-name.ts";
import { Live } from "./live.ts";
import { LISTS, PUZZLES } from "./made.ts";
import { GROUP_TABLES, LAST_RACE } from "./memberships.ts";
import { LINK, type Link, NO_LINK } from "./outbox.ts";
import { readRuns } from "./runs.ts";

export function live<Value>(query: Work<Value>, initial: Value): Live<Value> {
  return new Live(database, query, initial);
}

export const memberships = live((transaction) => transaction.find("memberships"), []);
export const groupTables = live(GROUP_TABLES.read, []);
export const lastRace = live(LAST_RACE.read, {});
export const lastName = live(LAST_NAME.read, "");
export const myLists = live(LISTS.read, []);
export const myPuzzles = live(PUZZLES.read, []);
export const backup = live(BACKUP.read, NEW_BACKUP);
export const runs = live(readRuns, []);

/** The cursor is left out, since it changes with every sync. */
export const link = live<Link>(
  async (transaction) => ({ ...(await LINK.read(transaction)), cursor: undefined }),
  NO_LINK,
);

/** This is 0 while the device has shown a code that nobody has used. */
export const otherDevices = computed(() => Math.max(0, (link.value.devices ?? 0) - 1));
