import type { Move, Replay } from "../engine.ts";
import type { InAndOutPuzzle } from "../games/in-and-out.ts";

export interface ReviewStep {
  /** Pack words still possible before the move. */
  possible: number;
  possibleAfter: number;
  /** Up to five of the words possible before the move. */
  examples: string[];
  /** From 0 to 1. */
  chanceBefore: number;
  chanceAfter: number;
  /** The coach's letter. */
  advice: string;
  /** The expected chance after the move played, minus after the coach's: never above 0. */
  skill: number;
  /** `chanceAfter` minus the expected chance after the move played. */
  luck: number;
  why: string;
}

export interface ReviewSummary {
  /** The index of a move. */
  turningPoint: number | undefined;
  verdict: string;
  /** The coach's game on the same word. */
  coach: Replay;
  inPack: boolean;
}

/** One step for each move, in order. */
export declare function reviewGame(
  puzzle: InAndOutPuzzle,
  moves: Move[],
  pack: string[],
): Generator<ReviewStep, ReviewSummary>;
