import { type Language, withoutMarks } from "../../words/alphabets.ts";

/**
 * Only these languages have loose accents. In the others, speakers treat a letter with a mark as a letter of its own.
 */
export const LOOSE_LANGUAGES: Language[] = ["es", "fr"];

/** Both a puzzle and its view have this field. */
export interface Accents {
  /** A base letter stands for its accented forms. */
  accents?: "loose";
}

/** Returns the key that finds each letter. With loose accents that is its base letter, but `ñ` keeps its own key. */
export function keysFor(letters: string, { accents }: Accents): string {
  if (accents !== "loose") return letters;
  return letters.replace(/[^ñ]+/g, withoutMarks);
}

/** Returns the `accents` field of a puzzle that is dealt, comes from a list or is made in the app. */
export function usualAccents(game: string, language: Language): Accents {
  return (game === "in-and-out" || game === "climb") && LOOSE_LANGUAGES.includes(language)
    ? { accents: "loose" }
    : {};
}
