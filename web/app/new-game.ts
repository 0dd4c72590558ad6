import { localDate } from "../../shared/dates.ts";
import { deal } from "../../shared/deal.ts";
import type { Puzzle } from "../../shared/engine.ts";
import { makeId } from "../../shared/game.ts";
import { type GameName, rulesOf } from "../../shared/registry.ts";
import { preferences } from "../storage/preferences.ts";
import { type GameRecord, newRecord, type Origin } from "../storage/record.ts";
import { library, notice } from "./device.ts";
import { go } from "./navigation.ts";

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
  const { level } = preferences.peek();
  const rules = rulesOf(game);
  const earlier = (await library.find()).filter(({ puzzle }) => puzzle.game === game);
  const had = new Set(earlier.map(({ puzzle }) => rules.solution(puzzle)));
  const puzzle = await deal(game, { level, today: localDate(new Date()), random: Math.random, had });
  return createGame(puzzle, { source: "dealt", level });
}

export function showGame({ id, puzzle }: GameRecord, replace = false): void {
  go(`/${puzzle.game}`, { gameId: id, replace });
}

export async function playAnother(game: GameName): Promise<void> {
  try {
    showGame(await dealGame(game), true);
  } catch {
    notice.value = "The words have not been downloaded yet. Reload when you are online.";
  }
}
