/** What a review measures of one move. */
export interface Figures {
  /** How many words were possible before the move. */
  possible: number;
  possibleAfter: number;
  /** Some of those words that the game deals, when few were left. */
  examples: string[];
  /** The chance to win, from 0 to 1. */
  chanceBefore: number;
  chanceAfter: number;
  /** The chance to be expected from the move, before its result was known. */
  expected: number;
  /** The coach's letter. */
  advice: string;
}

/** The chance that the choice itself gave away. The search is narrow, so a player can beat it. */
export function regret({ chanceBefore, expected }: Figures): number {
  return Math.max(0, chanceBefore - expected);
}
