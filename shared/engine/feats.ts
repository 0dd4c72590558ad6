// What a game's result is proud of, beyond its mistakes and hints.

import type { Game } from "./game.ts";
import type { JudgedMove } from "./model.ts";

export function isPerfect({ status, mistakes, hints }: Game): boolean {
  return status === "won" && mistakes === 0 && hints === 0;
}

export function countWonGambles(moves: readonly JudgedMove[]): number {
  return moves.filter((_, index) => isWonGamble(moves, index)).length;
}

/** How many circled letters were still to be collected when a riddle's answer was guessed. */
export function lettersEarly({ status, view }: Pick<Game, "status" | "view">): number {
  if (status !== "won" || !("rows" in view)) return 0;
  return view.rows.flatMap(({ slots }) => slots).filter(({ circled, letter }) => circled && !letter).length;
}

/** Whether that move of In And Out was a new letter, risked in OUT mode, that proved absent. */
export function isWonGamble(moves: readonly JudgedMove[], index: number): boolean {
  const move = moves[index];
  if (move?.result !== "clear" || !("letter" in move)) return false;
  return moves.findIndex((each) => "letter" in each && each.letter === move.letter) === index;
}
