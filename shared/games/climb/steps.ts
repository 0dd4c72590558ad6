// A climb, seen as the games that it is made of.
import { countMistakes, type Game } from "../../engine/game.ts";
import { countHints } from "../../engine/hints.ts";
import type { JudgedMove } from "../../engine/model.ts";
import { type StepGame, stepPuzzle } from "./rules.ts";

export function isClimb(game: Game): game is Game<"climb"> {
  return game.game === "climb";
}

/** The moves of each step, up to the current one. */
export function movesByStep({ view, moves }: Pick<Game<"climb">, "view" | "moves">): JudgedMove[][] {
  const rest = [...moves];
  return [...view.climbed.slice(0, view.step).map((step) => rest.splice(0, step.moves)), rest];
}

/** A game's moves, word by word. A letter that was played in one word of a climb is new again in the next. */
export function movesByWord(game: Game): JudgedMove[][] {
  return isClimb(game) ? movesByStep(game) : [game.moves];
}

/** The current step as a game of its own, which that game's board can draw. It ends as the climb does. */
export function currentStep(game: Game<"climb">): Game<StepGame> {
  const { id, language, sealed, status, view, puzzle } = game;
  const moves = movesByStep(game).at(-1) as JudgedMove<StepGame>[];
  return {
    id: `${id}-${view.step}`,
    game: view.currentGame,
    language,
    sealed,
    status,
    mistakes: countMistakes(view.currentGame, moves),
    hints: countHints(moves),
    moves,
    view: view.current,
    ...(puzzle && { puzzle: stepPuzzle(puzzle, view.step) }),
  };
}
