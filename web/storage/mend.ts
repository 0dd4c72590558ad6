import type { Puzzle } from "../../shared/engine/model.ts";
import { extendAll, start } from "../../shared/engine/referee.ts";
import { isSeparator } from "../../shared/words/phrase.ts";
import type { GameRecord } from "./record.ts";

function isBeyondVersion1(puzzle: Puzzle): boolean {
  return "accents" in puzzle || ("word" in puzzle && [...puzzle.word].some(isSeparator));
}

/**
 * A tab of version 1 knows neither phrases nor loose accents, and plays such a game by its own rules. So it may store
 * moves past the end, or end the game at another move. This gives the record as the puzzle's rules have it.
 */
export function mended(record: GameRecord): GameRecord {
  const { puzzle, moves, started, finished } = record;
  if (!isBeyondVersion1(puzzle)) return record;
  const { log, failure } = extendAll({ state: start(puzzle), moves: [] }, moves);
  const isOver = log.state.status !== "playing";
  if (!failure && isOver === !!finished) return record;
  return {
    ...record,
    moves: moves.slice(0, log.moves.length),
    finished: isOver ? (finished ?? started) : undefined,
  };
}
