import type { Game } from "../../../shared/engine/game.ts";
import type { Placement, RowView, WordGuess } from "../../../shared/games/row/rules.ts";
import { capitals } from "../../../shared/words/alphabets.ts";
import { lettersOf, spacedLike } from "../../../shared/words/phrase.ts";
import { play as frame, rows as text } from "../../text/messages.ts";
import type { Narration } from "../contract.ts";

export function score(game: Game<"jumble" | "riddle">): string {
  return text.mistakes(game.mistakes);
}

export function summarise(game: Game<"jumble" | "riddle">, { slots }: RowView, rowName?: string): string {
  return text.summary(frame.spell(slots.map(({ letter }) => letter)), score(game), rowName);
}

/** A right guess may have lacked its marks, so it is spelt as it stands in `row`. */
export function narrateGuess(game: Game, { slots }: RowView, guess: WordGuess & { result: string }): string {
  if (guess.result !== "correct") return text.guessedWrong(spellGuess(game, guess));
  const word = lettersOf(slots.map(({ letter }) => letter).join(""));
  return text.guessedRight(spellGuess(game, { ...guess, word }));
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

/** A guess as the board showed it. A move keeps only letters, so a phrase gets its spaces back. */
export function spellGuess({ view, language }: Game, { word, row }: { word: string; row?: number }): string {
  if ("slots" in view) {
    const slots = view.slots.map(({ letter }) => letter);
    return capitals(spacedLike(slots, word), language);
  }
  if (!("pattern" in view) || row !== view.rows.length - 1) return capitals(word, language);
  const letters = [...word];
  const phrase = view.pattern.replaceAll("_", () => letters.shift() ?? "");
  return capitals(phrase, language);
}
