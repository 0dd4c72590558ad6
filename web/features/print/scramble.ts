import { cleanScramble } from "../../../shared/lists/scramble.ts";
import { seededRandom } from "../../../shared/random.ts";
import { isLetter, type Language } from "../../../shared/words/alphabets.ts";

/** A phrase with more letters than this is too hard as one scramble, so its words are scrambled separately. */
const MAX_MIXED_TOGETHER = 16;

/** Only the word seeds the scramble, so that editing one entry changes no other row of the sheet. */
export function paperScramble(word: string, language: Language): string {
  const random = seededRandom(word);
  const { length } = [...word].filter((character) => isLetter(character, language));
  const heaps = length > MAX_MIXED_TOGETHER ? word.split(/[ -]/) : [word];
  return heaps.map((heap) => cleanScramble(heap, language, random)).join(" ");
}
