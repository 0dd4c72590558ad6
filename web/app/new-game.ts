import type { Puzzle } from "../../shared/engine.ts";
import { makeId } from "../../shared/game.ts";
import { type GameName, rulesOf } from "../../shared/registry.ts";
import { prefer, preferences } from "../storage/preferences.ts";
import { type GameRecord, newRecord, type Origin } from "../storage/record.ts";
import { library } from "./device.ts";

export function randomId(): string {
  // `crypto.randomUUID` is absent over plain HTTP.
  return makeId(crypto.getRandomValues(new Uint8Array(16)));
}

export function solutionsOf(records: GameRecord[]): Set<string> {
  return new Set(records.map(({ puzzle }) => rulesOf(puzzle.game).solution(puzzle)));
}

// A puzzle dealt ahead may turn up by another way first: from the calendar, a friend or an import.
// This is in the first script, since a link may do that before the rest has loaded.
library.subscribe(({ written }) => {
  const had = solutionsOf(written);
  const waiting = Object.entries(preferences.peek().upcoming);
  const unseen = waiting.filter(([, { puzzle }]) => !had.has(rulesOf(puzzle.game).solution(puzzle)));
  if (unseen.length < waiting.length) prefer({ upcoming: Object.fromEntries(unseen) });
});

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
