import { isVowel } from "../../shared/words/alphabets.ts";
import { DICTIONARY } from "./scowl.ts";
import { LEMMAS } from "./wordnet.ts";

/** All that a Jumble shows at the start: which letters there are, and which slots take a vowel. */
function givens(word: string): string {
  const letters = [...word];
  const outline = letters.map((letter) => (isVowel(letter, "en") ? "?" : "_"));
  return [...letters.toSorted(), ...outline].join("");
}

// WordNet knows words that SCOWL lacks, such as `bosun`.
const lemmas = Object.values(LEMMAS).flatMap((entries) =>
  [...entries].filter((word) => /^[a-z]+$/.test(word)),
);

const wordsByGivens = new Map<string, string[]>();
for (const word of new Set([...DICTIONARY, ...lemmas])) {
  const key = givens(word);
  wordsByGivens.set(key, [...(wordsByGivens.get(key) ?? []), word]);
}

/** Whether a second word would fit the same Jumble, as `tale` fits that of `late`. */
export function isAmbiguous(word: string): boolean {
  return wordsByGivens.get(givens(word))?.some((other) => other !== word) ?? false;
}
