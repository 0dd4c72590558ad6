import type { Figures } from "./figures.ts";

/** A move's chances as the player sees them, from 0 to 100. */
export interface Percents {
  before: number;
  expected: number;
  after: number;
}

/** The coach's letter had better odds, or the result was worse than the letter's average. */
export type Cause = "choice" | "luck";

/** A game in play never reads 100%, since a player can go wrong where the coach would not. */
function percentInPlay(chance: number): number {
  return Math.min(99, Math.max(chance > 0 ? 1 : 0, Math.round(chance * 100)));
}

export function percentsOf({ chanceBefore, expected, chanceAfter }: Figures, isWon: boolean): Percents {
  return {
    before: percentInPlay(chanceBefore),
    expected: percentInPlay(expected),
    after: isWon ? 100 : percentInPlay(chanceAfter),
  };
}

/** Why the chance on show fell, if it did. */
export function causesOfFall({ before, expected, after }: Percents): Cause[] {
  const causes: Cause[] = [];
  if (after < before && expected < before) causes.push("choice");
  if (after < before && after < expected) causes.push("luck");
  return causes;
}
