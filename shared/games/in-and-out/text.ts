import type { GameText } from "../game-text.ts";
import type { InAndOutView } from "./rules.ts";

/** A dash is an empty slot, so a phrase's separators stand outside the brackets: `[-, -, n]'[t]`. */
export function wordLine({ board }: InAndOutView): string {
  const shape = board.map((slot) => slot ?? "_").join("");
  return shape.replace(/[\p{L}_]+/gu, (word) => `[${[...word.replaceAll("_", "-")].join(", ")}]`);
}

export const inAndOutText: GameText<InAndOutView, { letter: string }> = {
  about: "Hangman with a twist: after a miss, pick a letter that is not in the word.",
  board: (view) => `You have ${view.guessesLeft} guesses left\n${wordLine(view)}`,
  warning: ({ mode }) =>
    mode === "out" ? "You are in OUT mode: guess a letter that is not in the word\n" : undefined,
  questions: [{ field: "letter", prompt: "Please type a letter: " }],
};
