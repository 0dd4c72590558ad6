import {
  countMistakes,
  countWonGambles,
  type Game,
  isPerfect,
  lettersEarly,
} from "../../shared/engine/game.ts";
import { countHints, isHint } from "../../shared/engine/hints.ts";
import { isClimb, movesByWord } from "../../shared/games/climb/steps.ts";
import { rulesOf } from "../../shared/games/registry.ts";
import { duration } from "../text/format.ts";
import { boardText, results as text } from "../text/messages.ts";

const climbText = boardText("climb");

function gaveUp({ moves }: Pick<Game, "moves">): boolean {
  return moves.at(-1)?.result === "gave-up";
}

/** Only the server knows whether a sealed word has a clue, and asking for one that it lacks is free. */
function emptyClues({ game, sealed, view, moves }: Game): number {
  // A climb spends a clue either way, and its view tells only of the last word.
  if (!sealed || game === "climb") return 0;
  const asked = moves.filter(isHint).filter(({ action }) => action === "clue");
  return asked
    .map((hint) => rulesOf(game).hintedWord(view, hint))
    .filter((word) => word.ok && word.clue === null).length;
}

/** A list of games has only their moves. */
type Tallied = Game | Pick<Game, "game" | "moves">;

function figuresOf(game: Tallied): string[] {
  const { moves } = game;
  const mistakes = countMistakes(game.game, moves);
  const hints = countHints(moves) - ("view" in game ? emptyClues(game) : 0);
  const gambles = ("view" in game ? movesByWord(game).map(countWonGambles) : [countWonGambles(moves)]).reduce(
    (sum, won) => sum + won,
  );
  const early = "view" in game ? lettersEarly(game) : 0;
  return [
    (mistakes > 0 || !gaveUp(game)) && text.mistakes(mistakes),
    hints > 0 && text.hints(hints),
    gambles > 0 && text.gambles(gambles),
    early > 0 && text.early(early),
  ].filter((figure) => figure !== false);
}

/** A finished game's mistakes and hints, and what it can be proud of. */
export function tally(game: Tallied): string {
  return figuresOf(game).join(" · ");
}

/** Under a rosette that says "Perfect", it goes without saying that there was no mistake. A climb has no rosette. */
export function endingTally(game: Game): string {
  return figuresOf(game)
    .slice(isPerfect(game) && game.game !== "climb" ? 1 : 0)
    .join(" · ");
}

export function outcomeOf(game: Pick<Game, "status" | "moves">): "won" | "lost" | "gaveUp" {
  return gaveUp(game) ? "gaveUp" : game.status === "won" ? "won" : "lost";
}

/** A climb is told by its height, since most end below the top. */
function heightLine({ status, view: { climbed, steps, lives } }: Game<"climb">): string {
  const height = climbText.height(climbed.length, steps);
  return status === "won" ? `${height} · ${climbText.livesLeft(lives)}` : height;
}

/** A finished game in one line: "Won · 1 mistake · 48 sec". */
export function resultLine(game: Game, seconds: number | undefined): string {
  return [
    isClimb(game) ? heightLine(game) : text.outcomes[outcomeOf(game)],
    tally(game),
    seconds !== undefined && duration(seconds),
  ]
    .filter(Boolean)
    .join(" · ");
}
