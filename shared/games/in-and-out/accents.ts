import type { Language } from "../../words/alphabets.ts";

/** In the others, a letter with a mark is a letter of its own to whoever speaks it. */
export const LOOSE_LANGUAGES: Language[] = ["es", "fr"];

/** A puzzle has this, and so does its view. */
export interface Accents {
  /** A base letter stands for its accented forms. */
  accents?: "loose";
}

const LIGATURES: Record<string, string> = { œ: "o", æ: "a" };

/** `ñ` keeps a key of its own, a ligature has its first letter's, and any other letter has its base letter's. */
function looseKey(letter: string): string {
  if (letter === "ñ") return letter;
  return LIGATURES[letter] ?? letter.normalize("NFD").charAt(0);
}

/** The key that finds each of these letters. */
export function keysFor(letters: string, { accents }: Accents): string {
  if (accents !== "loose") return letters;
  return [...letters].map(looseKey).join("");
}

/** What a puzzle has when it is dealt, comes from a list or is made in the app. */
export function usualAccents(game: string, language: Language): Accents {
  return (game === "in-and-out" || game === "climb") && LOOSE_LANGUAGES.includes(language)
    ? { accents: "loose" }
    : {};
}
