// What an author writes, such as `accident(ally)` or `¿Cómo estás?`, and the word that is played for it.
import { fold, isLetter, type Language } from "../words/alphabets.ts";
import { straighten } from "../words/phrase.ts";

/** Latin letters that Unicode does not split into a base letter and an accent. */
const BASES: Record<string, string> = { ß: "ss", æ: "ae", œ: "oe", ø: "o", ł: "l", đ: "d", ı: "i" };

function inAlphabet(letter: string, language: Language): string {
  if (isLetter(letter, language)) return letter;
  return BASES[letter] ?? letter.normalize("NFD").replace(/\p{M}/gu, "");
}

/** Digits, symbols and other scripts stay in it, so that the game refuses them by name. */
export function playedWord(written: string, language: Language): string {
  return straighten(fold(written, language))
    .replace(/\([^()]*\)|\[[^[\]]*\]/g, "")
    .replace(/[/,].*/s, "")
    .replace(/(?!['-])\p{P}/gu, "")
    .replace(/\p{Script=Latin}\p{M}*/gu, (letter) => inAlphabet(letter, language))
    .replace(/[ '-]{2,}/g, (separators) => (separators.includes(" ") ? " " : separators.slice(-1)))
    .replace(/^[ '-]|[ '-]$/g, "");
}
