// What an author writes, such as `accident(ally)` or `¿Cómo estás?`, and the word that is played for it.
import { clipped, fold, isLetter, type Language } from "../words/alphabets.ts";
import { straighten } from "../words/phrase.ts";

/** Latin letters that Unicode does not split into a base letter and an accent. */
const BASES: Record<string, string> = { ß: "ss", æ: "ae", œ: "oe", ø: "o", ł: "l", đ: "d", ı: "i" };

/** Writes lower-case text without marks. Unlike `withoutMarks`, it may change the length: `ß` becomes `ss`. */
export function unaccented(letters: string): string {
  return [...letters.normalize("NFD").replace(/\p{M}/gu, "")].map((each) => BASES[each] ?? each).join("");
}

/** Leaves out what stands in brackets, or after a slash or a comma. */
export function withoutAsides(written: string): string {
  return clipped(written)
    .replace(/\([^()]*\)|\[[^[\]]*\]/g, "")
    .replace(/[/,].*/s, "");
}

/** Returns the text in lower case, and with no punctuation but apostrophes and hyphens. */
export function withoutPunctuation(text: string, language: Language): string {
  return straighten(fold(text, language)).replace(/(?!['-])\p{P}/gu, "");
}

/** Replaces each Latin letter outside the language's alphabet with its base letters. The text must be in lower case. */
export function inAlphabet(text: string, language: Language): string {
  return text.replace(/\p{Script=Latin}\p{M}*/gu, (letter) =>
    isLetter(letter, language) ? letter : unaccented(letter),
  );
}

/**
 * Returns the word that is played for a text. Digits, symbols and other scripts stay in it, so that the game's
 * refusal can name them.
 */
export function playedWord(written: string, language: Language): string {
  return inAlphabet(withoutPunctuation(withoutAsides(written.trim()), language), language)
    .replace(/[ '-]{2,}/g, (separators) => (separators.includes(" ") ? " " : separators.slice(-1)))
    .replace(/^[ '-]|[ '-]$/g, "");
}
