import { excerpt } from "../api/quote.ts";
import type { Reason } from "../api/reasons.ts";
import { fold, isLetter, type Language } from "./alphabets.ts";

/** Names the first character that keeps `input` out of the language's alphabet. */
export function notInAlphabet(input: string, language: Language): Reason | undefined {
  const stray = [...fold(input, language)].find((character) => !isLetter(character, language));
  return stray ? { code: "not-in-alphabet", character: excerpt(stray), language } : undefined;
}
