import type { Puzzle } from "../../shared/engine/model.ts";
import { sameJson } from "../../shared/json.ts";
import { daily } from "../../shared/words/daily.ts";
import { orThrow, ProblemError } from "../http/problem.ts";

/** Throws unless the puzzle is that date's daily in its own language. */
export async function checkDaily(puzzle: Puzzle, date: string): Promise<void> {
  const found = orThrow(await daily(puzzle.game, date, Date.now(), puzzle.language));
  if (!sameJson(found.puzzle, puzzle))
    throw new ProblemError("invalid-date", { code: "not-that-daily", date });
}
