export type Outcome = "won" | "lost" | "gaveUp";

/** What a result is told with, in one language. */
export interface Wording {
  results: {
    mistakes(mistakes: number): string;
    hints(hints: number): string;
    gambles(gambles: number): string;
    early(letters: number): string;
    outcomes: Record<Outcome, string>;
  };
  climb: {
    height(words: number, all: number): string;
    livesLeft(left: number): string;
  };
}
