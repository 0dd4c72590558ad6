import { type Language, withoutMarks } from "../../words/alphabets.ts";

/** In the others, a letter with a mark is a letter of its own to whoever speaks it. */
export const LOOSE_LANGUAGES: Language[] = ["es", "fr"];

/** A puzzle has this, and so does its view. */
export interface Accents {
  /** A base letter stands for its accented forms. */
  accents?: "loose";
}

/** Returns the key that finds each letter. With loose accents that is its base letter, but `ñ` keeps its own key. */
export function keysFor(letters: string, { accents }: Accents): string {
  if (accents !== "loose") return letters;
  return letters.replace(/[^ñ]+/g, withoutMarks);
}

/** What a puzzle has when it is dealt, comes from a list or is made in the app. */
export function usualAccents(game: string, language: Language): Accents {
  return (game === "in-and-out" || game === "climb") && LOOSE_LANGUAGES.includes(language)
    ? { accents: "loose" }
    : {};
}
