import { type Game, isPerfect } from "../../shared/engine/game.ts";
import { rulesOf } from "../../shared/games/registry.ts";

export type Praise = "perfect" | "good";

/** In And Out begins with guesses in the dark, so a short word is no easier than a long one. */
const IN_AND_OUT_SLIPS = 2;
/** Tiles can always be placed by trial, so a win alone shows nothing. */
const LETTERS_A_SLIP = 6;

/** What a finished game has earned, if anything. A slip is a mistake or a hint. */
export function praiseOf(game: Game): Praise | undefined {
  if (game.status !== "won") return undefined;
  if (isPerfect(game)) return "perfect";
  const letters = rulesOf(game.game).filledSlots(game.view).filter(Boolean).length;
  const allowed = game.game === "in-and-out" ? IN_AND_OUT_SLIPS : letters / LETTERS_A_SLIP;
  return game.mistakes + game.hints <= allowed ? "good" : undefined;
}
