import { countMistakes, countWonGambles, type Game, lettersEarly } from "../engine/game.ts";
import { countHints, isHint } from "../engine/hints.ts";
import { isClimb, movesByWord } from "../games/climb/steps.ts";
import { rulesOf } from "../games/registry.ts";
import type { Outcome, Wording } from "./wording.ts";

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

/** A screen that lists many games passes only their moves, and no view. */
export type Tallied = Game | Pick<Game, "game" | "moves">;

/** Words a finished game's mistakes, hints and feats. */
export function figuresOf(game: Tallied, { results: text }: Wording): string[] {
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

export function outcomeOf(game: Pick<Game, "status" | "moves">): Outcome {
  return gaveUp(game) ? "gaveUp" : game.status === "won" ? "won" : "lost";
}

/** A climb is told by its height, since most end below the top. */
function heightLine({ status, view: { climbed, steps, lives } }: Game<"climb">, { climb }: Wording): string {
  const height = climb.height(climbed.length, steps);
  return status === "won" ? `${height} · ${climb.livesLeft(lives)}` : height;
}

/** A finished game in one line: "Won · 1 mistake · 48 sec". */
export function describeResult(game: Game, wording: Wording, duration?: string): string {
  const outcome = isClimb(game) ? heightLine(game, wording) : wording.results.outcomes[outcomeOf(game)];
  return [outcome, ...figuresOf(game, wording), duration].filter(Boolean).join(" · ");
}
