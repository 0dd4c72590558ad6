import { makeId } from "../../shared/engine/game.ts";
import type { Puzzle } from "../../shared/engine/model.ts";
import { saveGame } from "../storage/device.ts";
import { type GameRecord, newRecord, type Origin } from "../storage/records.ts";

export function randomId(): string {
  // `crypto.randomUUID` is absent over plain HTTP.
  return makeId(crypto.getRandomValues(new Uint8Array(16)));
}

/** The board does not wait for the write: later reads queue behind it. */
export function createGame(puzzle: Puzzle, origin: Origin): GameRecord {
  const record = newRecord(randomId(), puzzle, origin, new Date());
  void saveGame(record);
  return record;
}
