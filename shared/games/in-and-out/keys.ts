import type { Language } from "../../words/alphabets.ts";

/** In the others, a letter with a mark is a letter of its own to whoever speaks it. */
export const LOOSE_LANGUAGES: Language[] = ["es", "fr"];

/** A puzzle has this, and so does its view. */
export interface Accents {
  /** A base letter stands for its accented forms. */
  accents?: "loose";
}

const LIGATURES: Record<string, string> = { œ: "o", æ: "a" };

/** The key that finds each of these letters. With loose accents `ñ` keeps its own, and a ligature has its first letter's. */
export function keysFor(letters: string, { accents }: Accents): string {
  return accents
    ? letters.replace(/[^ñ]/g, (letter) => LIGATURES[letter] ?? letter.normalize("NFD").charAt(0))
    : letters;
}
