import type { BodyOf } from "../../shared/api/operations.ts";
import type { Puzzle } from "../../shared/engine/model.ts";
import { checkDealt } from "../../shared/games/dealers.ts";
import { completePuzzle } from "../../shared/games/riddle/without-rows.ts";
import { daily } from "../../shared/words/daily.ts";
import { orThrow, ProblemError } from "../http/problem.ts";
import { secureRandom } from "../random.ts";
import { dealPuzzle } from "./deal.ts";
import { isDeal } from "./schemas.ts";
import { resolveToday } from "./today.ts";

/** The puzzle that a request for a new game brings or asks for. */
export async function choosePuzzle(body: BodyOf<"createGame">): Promise<{ puzzle: Puzzle; date?: string }> {
  if (!isDeal(body)) return { puzzle: orThrow(await completePuzzle(body, secureRandom)).puzzle };
  const { game, level, language = "en" } = body;
  const date = resolveToday(body.date);
  orThrow(checkDealt(game, language));
  if (date === undefined) return { puzzle: await dealPuzzle(body) };
  if (level) throw new ProblemError("invalid-request", { code: "daily-has-no-level" });
  return { puzzle: orThrow(await daily(game, date, Date.now(), language)).puzzle, date };
}
