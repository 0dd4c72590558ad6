// A page that is closing does not live to finish a write to the database. So a game whose last move is still being stored
// is left in the preferences, and the next launch stores it.
import { database } from "../storage/device.ts";
import { saveGame } from "../storage/games.ts";
import { prefer, preferences } from "../storage/preferences.ts";
import type { GameRecord } from "../storage/records.ts";

let beingStored: GameRecord | undefined;

export async function guardWrite(record: GameRecord, write: Promise<unknown>): Promise<void> {
  beingStored = record;
  await write;
  if (beingStored === record) beingStored = undefined;
  if (database.isDurable.peek() && preferences.peek().unstored?.id === record.id && !beingStored)
    prefer({ unstored: undefined });
}

function leave(): void {
  if (beingStored) prefer({ unstored: beingStored });
}

// A hidden page may be ended with no further event, and Safari unloads a page without hiding it first.
document.addEventListener("visibilitychange", leave);
addEventListener("pagehide", leave);

const { unstored } = preferences.peek();
if (unstored) void guardWrite(unstored, saveGame(database, unstored));
