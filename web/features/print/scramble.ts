import { cleanScramble } from "../../../shared/lists/scramble.ts";
import { seededRandom } from "../../../shared/random.ts";
import { isLetter, type Language } from "../../../shared/words/alphabets.ts";

/** More letters than these cannot fairly be sorted out of one heap. */
const MAX_MIXED_TOGETHER = 16;

/** Seeded by the word alone, so that mending one entry of a list changes no other row of its sheet. */
export function paperScramble(word: string, language: Language): string {
  const random = seededRandom(word);
  const { length } = [...word].filter((character) => isLetter(character, language));
  const heaps = length > MAX_MIXED_TOGETHER ? word.split(/[ -]/) : [word];
  return heaps.map((heap) => cleanScramble(heap, language, random)).join(" ");
}
