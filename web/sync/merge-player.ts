import { sameJson } from "../../shared/json.ts";
import { savedFields } from "../../shared/saved/fields.ts";
import type { SavedGame } from "../../shared/saved/game.ts";
import { merge } from "../../shared/saved/merge.ts";
import { fork, mergeGuest, type Records } from "../storage/merge.ts";
import type { GameRecord } from "../storage/record.ts";

/** Takes in one of the player's games. Where the device's differs, the device's goes on as a fork. */
export async function mergePlayer(records: Records, theirs: SavedGame): Promise<void> {
  const stored = await records.get(theirs.id);
  const { game, forkId } = merge(theirs, stored ?? theirs);
  // Whoever played these moves sends them to the game's own object.
  const isNew = !stored || stored.sync === "unsent";
  const record: GameRecord = {
    format: 1,
    ...stored,
    ...savedFields(game),
    sync: isNew ? (game.finished ? "local" : "synced") : stored.sync,
    heldByPlayer: theirs.moves.length,
  };
  if (!sameJson(record, stored)) records.put(record);
  if (stored && forkId) await mergeGuest(records, fork(stored, forkId));
}
