import { fail, type Result } from "../../api/failure.ts";
import { excerpt } from "../../api/quote.ts";
import { type Random, shuffled } from "../../random.ts";
import { fold, type Language } from "../../words/alphabets.ts";

export function sortedLetters(letters: Iterable<string>): string {
  return [...letters].sort().join("");
}

/** Checks a given scramble, or makes one that leaves few letters in place. */
export function parseScramble(
  word: string,
  given: string | undefined,
  language: Language,
  random: Random,
): Result<{ scramble: string }> {
  const rotated = word.slice(1) + word.charAt(0);
  if (given === undefined) {
    const inPlace = (scramble: string): number =>
      [...word].filter((letter, at) => letter === scramble[at]).length;
    // The rotation differs from the word whenever any order can.
    const tries = [...Array.from({ length: 20 }, () => shuffled([...word], random).join("")), rotated];
    return {
      ok: true,
      scramble: tries.reduce((best, next) => (inPlace(next) < inPlace(best) ? next : best)),
    };
  }
  const scramble = fold(given, language);
  if (sortedLetters(scramble) !== sortedLetters(word)) {
    return fail("invalid-word", { code: "scramble-letters", scramble: excerpt(scramble) });
  }
  if (scramble === word && rotated !== word) return fail("invalid-word", { code: "scramble-is-word" });
  return { ok: true, scramble };
}
