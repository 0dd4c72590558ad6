import type { Game } from "../../../shared/engine/game.ts";
import { capitals } from "../../../shared/words/alphabets.ts";
import { spacedLike } from "../../../shared/words/phrase.ts";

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
