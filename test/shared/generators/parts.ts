import * as fc from "fast-check";
import { ALPHABETS, isVowel, LANGUAGES } from "../../../shared/words/alphabets.ts";
import { GIVE_UP } from "../games.ts";

export const alphabetOf = (language) => [...ALPHABETS[language].rows.join("")];

/** A few letters of one language, so that repeats and hits are common. */
export const pools = fc.constantFrom(...LANGUAGES).chain((language) =>
  fc.record({
    language: fc.constant(language),
    pool: fc.shuffledSubarray(alphabetOf(language), { minLength: 3, maxLength: 8 }),
  }),
);

export const wordFrom = (pool, maxLength) =>
  fc.array(fc.constantFrom(...pool), { minLength: 1, maxLength }).map((word) => word.join(""));

export function movesWith(ownMove, target = {}) {
  const junk = fc.constantFrom(
    {},
    null,
    { action: "undo" },
    { action: "clue", row: 0.5 },
    { letter: "7" },
    { letter: "" },
    { from: 0.5, to: 0 },
  );
  const move = fc.oneof(
    { weight: 60, arbitrary: ownMove },
    { weight: 8, arbitrary: fc.record({ action: fc.constantFrom("clue", "reveal", "reveal"), ...target }) },
    { weight: 5, arbitrary: junk },
    { weight: 1, arbitrary: fc.constant(GIVE_UP) },
  );
  return fc.array(move, { maxLength: 40, size: "max" });
}

export const position = fc.oneof(fc.constant(0), fc.integer({ min: -1, max: 6 }));

/** Another order of a word in which vowels stay in vowels' slots, and the other letters in the others. */
export function twinOf(word, language) {
  const groups = Object.groupBy(word, (letter) => isVowel(letter, language));
  return [...word].map((letter) => groups[isVowel(letter, language)].pop()).join("");
}

/** Now and then a guess at a whole word: one of those, its twin, or one of another length. */
export function orGuess(placement, words, language, target = {}) {
  const guesses = words.flatMap((word) => [word, twinOf(word, language), word.slice(1)]);
  return fc.oneof(
    { weight: 9, arbitrary: placement },
    { weight: 1, arbitrary: fc.record({ ...target, word: fc.constantFrom(...guesses) }) },
  );
}
