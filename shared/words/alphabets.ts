import { excerpt } from "../api/quote.ts";

/** The languages, in the order in which they are tried when none is given. The keyboard's rows define each alphabet. */
export const ALPHABETS = {
  en: { name: "English", vowels: "aeiou", rows: ["qwertyuiop", "asdfghjkl", "zxcvbnm"] },
  tr: { name: "Turkish", vowels: "aeıioöuü", rows: ["ertyuıopğü", "asdfghjklşi", "zcvbnmöç"] },
  es: { name: "Spanish", vowels: "aeiouáéíóúü", rows: ["áéíóúü", "qwertyuiop", "asdfghjklñ", "zxcvbnm"] },
  de: { name: "German", vowels: "aeiouäöü", rows: ["qwertzuiopü", "asdfghjklöä", "yxcvbnmß"] },
  fr: {
    name: "French",
    vowels: "aeiouyàâæéèêëîïôœùûüÿ",
    rows: ["âæêëîïôœûüÿ", "azertyuiop", "qsdfghjklm", "wxcvbnéèàçù"],
  },
} as const;

export type Language = keyof typeof ALPHABETS;
export const LANGUAGES = Object.keys(ALPHABETS) as Language[];

export function isLetter(character: string, language: Language): boolean {
  return character.length === 1 && ALPHABETS[language].rows.some((row) => row.includes(character));
}

export function isVowel(letter: string, language: Language): boolean {
  return ALPHABETS[language].vowels.includes(letter);
}

/** No valid text is longer than this, however its accents are encoded. */
export const MAX_RAW_LENGTH = 800;

/**
 * Cuts text before it is normalised, which can take quadratic time. Text that was too long is still too long
 * afterwards.
 */
export function clipped(text: string): string {
  return text.slice(0, MAX_RAW_LENGTH);
}

/** Trims, composes and lower-cases input by its language's rule, without depending on the host's locale data. */
export function fold(input: string, language: Language): string {
  const composed = clipped(input.trim()).normalize("NFC");
  const cased = language === "tr" ? composed.replaceAll("I", "ı").replaceAll("İ", "i") : composed;
  return cased.toLowerCase().normalize("NFC");
}

/** Letters as tiles show them: one capital for each, so `ß` is not `SS`, and Turkish `i` keeps its dot. */
export function capitals(letters: string, language: Language): string {
  return (language === "tr" ? letters.replaceAll("i", "İ") : letters).replaceAll("ß", "ẞ").toUpperCase();
}

/** Unicode does not decompose these letters to their base letters. */
const BASE_LETTERS: Record<string, string> = { ı: "i", ß: "s", œ: "o", æ: "a" };

/** Replaces each letter with exactly one base letter, so that the result still fits the same slots. */
export function withoutMarks(letters: string): string {
  return [...letters].map((letter) => BASE_LETTERS[letter] ?? letter.normalize("NFD").charAt(0)).join("");
}

/** This repeats a reason from `api/reasons.ts`, which cannot be imported because it imports this file. */
interface NotInAlphabet {
  code: "not-in-alphabet";
  character: string;
  language: Language;
}

/** Names the first character that keeps `input` out of the language's alphabet. */
export function notInAlphabet(input: string, language: Language): NotInAlphabet | undefined {
  const stray = [...fold(input, language)].find((character) => !isLetter(character, language));
  return stray ? { code: "not-in-alphabet", character: excerpt(stray), language } : undefined;
}
