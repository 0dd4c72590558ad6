// What a game's result is proud of, beyond its mistakes and hints.

import { isWonGamble } from "../games/in-and-out/gamble.ts";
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
