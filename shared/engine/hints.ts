import type { Reason } from "../api/reasons.ts";
import { type GameName, rulesOf } from "../games/registry.ts";
import type { Hint, JudgedMove, View } from "./model.ts";

export const HINT_RESULTS = { clue: "clue", reveal: "revealed" } as const;

export const MAX_REVEALS = 2;

export function isHint<Move extends object>(move: Move): move is Move & Hint {
  return "action" in move && (move.action === "clue" || move.action === "reveal");
}

export function countHints(moves: readonly JudgedMove[]): number {
  return moves.filter(isHint).length;
}

export function timesAsked(earlier: readonly Hint[], hint: Hint): number {
  const fields = Object.entries(hint);
  return earlier.filter((each) => fields.every(([name, value]) => Object(each)[name] === value)).length;
}

/**
 * Returns why a hint is refused, if it is. It sees only the view and the earlier hints, so it cannot leak anything
 * hidden.
 */
export function refuseHint(
  game: GameName,
  view: View,
  earlier: readonly Hint[],
  hint: Hint,
): Reason | undefined {
  const { hintedWord, ownHints } = rulesOf(game);
  const word = hintedWord(view, hint);
  if (!word.ok) return word.reason;
  const times = ownHints?.timesAsked(view, hint.action) ?? timesAsked(earlier, hint);
  const refusal = hint.action === "clue" ? refuseClue(times) : refuseReveal(times, word.filled);
  return refusal ?? ownHints?.refuse(view, hint.action);
}

function refuseClue(times: number): Reason | undefined {
  return times > 0 ? { code: "clue-used" } : undefined;
}

function refuseReveal(times: number, filled: boolean[]): Reason | undefined {
  if (times >= MAX_REVEALS) return { code: "reveals-used" };
  const empty = filled.filter((isFilled) => !isFilled).length;
  if (empty === 0) return { code: "word-solved" };
  return empty === 1 ? { code: "last-place" } : undefined;
}
