import { type Random, seededRandom, shuffled } from "../random.ts";
import { isLetter, type Language } from "../words/alphabets.ts";
import { isOffensive } from "./offensive.ts";

const ORDERS_A_ROUND = 20;
/** Enough to miss a four-letter word's only clean order less than once in 20 million times. */
const MAX_ROUNDS = 20;

/**
 * The letters of a word or phrase in another order, with few in place and nothing rude among them. Only where there is
 * no such order does it give any other, or the letters as they are.
 */
export function cleanScramble(word: string, language: Language, random: Random): string {
  const letters = [...word].filter((character) => isLetter(character, language));
  const solution = letters.join("");
  const inPlace = (order: string): number => letters.filter((letter, at) => letter === order[at]).length;
  // The search has its own generator, so that it works even with a `random` that repeats one number.
  const own = seededRandom(`${random()}`);
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const found = Array.from({ length: ORDERS_A_ROUND }, () => shuffled(letters, own).join(""))
      .sort((one, other) => inPlace(one) - inPlace(other))
      .find((order) => order !== solution && !isOffensive(order, language));
    if (found) return found;
  }
  // The rotation differs from the word whenever any order can.
  return solution.slice(1) + solution.charAt(0);
}
