import { sameJson } from "../../shared/json.ts";
import { merge } from "../../shared/saved/merge.ts";
import { type GameRecord, unacknowledged } from "./record.ts";

/** The stored records, within one transaction. */
export interface Records {
  get(id: string): Promise<GameRecord | undefined>;
  put(record: GameRecord): void;
}

/**
 * Brings in a line from a screen, a link or a file, and gives the record in which that line goes on:
 * its own, a longer one, or a fork.
 */
export async function mergeGuest(records: Records, guest: GameRecord): Promise<GameRecord> {
  const stored = await records.get(guest.id);
  if (!stored) {
    records.put(guest);
    return guest;
  }
  const { game, forkId } = merge(stored, guest);
  if ((game.moves !== stored.moves || game.finished !== stored.finished) && stored.sync !== "local")
    game.sync = unacknowledged(guest.sync);
  const merged = sameJson(game, stored) ? stored : game;
  if (merged !== stored) records.put(merged);
  return forkId ? mergeGuest(records, fork(guest, forkId)) : merged;
}

export function fork(
  { onServer, heardOn, isShared, heldByPlayer, ...record }: GameRecord,
  id: string,
): GameRecord {
  return { ...record, id, forkOf: record.id, sync: unacknowledged(record.sync) };
}
