// A game's result, in the interface's language.
import { type Game, isPerfect } from "../../shared/engine/game.ts";
import { describeResult, figuresOf, type Tallied } from "../../shared/share/result-line.ts";
import type { Wording } from "../../shared/share/wording.ts";
import { duration } from "../text/format.ts";
import { boardText, results } from "../text/messages.ts";

export { outcomeOf } from "../../shared/share/result-line.ts";

const WORDING: Wording = { results, climb: boardText("climb") };

export function tally(game: Tallied): string {
  return figuresOf(game, WORDING).join(" · ");
}

/** Under a rosette that says "Perfect", it goes without saying that there was no mistake. A climb has no rosette. */
export function endingTally(game: Game): string {
  return figuresOf(game, WORDING)
    .slice(isPerfect(game) && game.game !== "climb" ? 1 : 0)
    .join(" · ");
}

export function resultLine(game: Game, seconds: number | undefined): string {
  return describeResult(game, WORDING, seconds === undefined ? undefined : duration(seconds));
}
