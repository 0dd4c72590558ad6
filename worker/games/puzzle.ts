import { deal } from "../../shared/deal.ts";
import { makePuzzle, type Puzzle } from "../../shared/engine.ts";
import { orThrow, ProblemError } from "../http/problem.ts";
import { secureRandom } from "../random.ts";
import { isDeal } from "./schemas.ts";

/** The puzzle that a request for a new game brings or asks for. */
export async function choosePuzzle(body: object): Promise<Puzzle> {
  if (!isDeal(body)) return orThrow(makePuzzle(body, secureRandom)).puzzle;
  const { game, level = "normal", language = "en" } = body;
  if (language !== "en") {
    throw new ProblemError(
      "invalid-request",
      `language is ${language}, but only English is dealt: send a puzzle`,
    );
  }
  return deal(game, level, secureRandom);
}
