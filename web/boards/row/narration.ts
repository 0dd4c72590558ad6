import { isPerfect } from "../../../shared/engine/feats.ts";
import type { Game } from "../../../shared/engine/game.ts";
import type { Placement, RowView, WordGuess } from "../../../shared/games/row/rules.ts";
import { capitals } from "../../../shared/words/alphabets.ts";
import { play as frame, rows as text } from "../../text/messages.ts";
import type { Narration } from "../contract.ts";
import { spellGuess } from "./spell-guess.ts";

export function score(game: Game<"jumble" | "riddle">): string {
  // A sealed game that an earlier build stored has no count of its own.
  const { moves } = game;
  const mistakes = moves.filter(({ result }) => result === "incorrect").length;
  return isPerfect(game) ? text.flawless : text.mistakes(mistakes);
}

export function summarise(game: Game<"jumble" | "riddle">, { slots }: RowView, rowName?: string): string {
  return text.summary(frame.spell(slots.map(({ letter }) => letter)), score(game), rowName);
}

export function narrateGuess(game: Game, guess: WordGuess & { result: string }): string {
  return (guess.result === "correct" ? text.guessedRight : text.guessedWrong)(spellGuess(game, guess));
}

/** `row` is as the move left it. */
export function narratePlacement(
  { language }: Game,
  row: RowView,
  { from, to, result }: Placement & { result: string },
  fits = text.fits,
): Omit<Narration, "summary"> {
  if (result === "correct") return { said: fits(capitals(row.slots[to]?.letter ?? "", language)) };
  return {
    said: text.bounces(capitals(row.tray[from] ?? "", language)),
    tip: { id: "row/incorrect", text: text.tips.bounce },
  };
}
