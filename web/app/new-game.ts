import type { Puzzle } from "../../shared/engine.ts";
import { makeId } from "../../shared/game.ts";
import type { GameName } from "../../shared/registry.ts";
import { prefer, preferences } from "../storage/preferences.ts";
import { type GameRecord, newRecord, type Origin } from "../storage/record.ts";
import { library } from "./device.ts";

export function randomId(): string {
  // `crypto.randomUUID` is absent over plain HTTP.
  return makeId(crypto.getRandomValues(new Uint8Array(16)));
}

/** The board does not wait for the write: later reads queue behind it. */
export function createGame(puzzle: Puzzle, origin: Origin): GameRecord {
  const record = newRecord(randomId(), puzzle, origin, new Date());
  void library.save(record);
  return record;
}

export async function dealGame(game: GameName): Promise<GameRecord> {
  const { level, upcoming } = preferences.peek();
  const { [game]: ready, ...others } = upcoming;
  prefer({ upcoming: others });
  return createGame(
    ready?.level === level ? ready.puzzle : await (await import("./later.ts")).dealUnseen(game, level),
    {
      source: "dealt",
      level,
    },
  );
}
