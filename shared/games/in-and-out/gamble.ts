import type { JudgedMove } from "../../engine/model.ts";

/** Whether that move of In And Out was a new letter, risked in OUT mode, that proved absent. */
export function isWonGamble(moves: readonly JudgedMove[], index: number): boolean {
  const move = moves[index];
  if (move?.result !== "clear" || !("letter" in move)) return false;
  return moves.findIndex((each) => "letter" in each && each.letter === move.letter) === index;
}
