import { type Accents, keysFor } from "../games/in-and-out/accents.ts";
import { ALPHABETS, type Language } from "../words/alphabets.ts";

/** The fields that decide which letters a game has. Both a puzzle and a `Knowledge` have them. */
export interface Script extends Accents {
  language: Language;
}

/** Every letter that the word may hold, in the keyboard's order. */
export function alphabetOf({ language }: Script): string[] {
  return [...ALPHABETS[language].rows.join("")];
}

/** The letters that can be played. */
export function keysOf(script: Script): string[] {
  return alphabetOf(script).filter((letter) => keysFor(letter, script) === letter);
}
