import { type Random, seededRandom, shuffled } from "../../shared/random.ts";

/** What the making of a Jumble needs to know of a language. */
export interface Lexicon {
  isWord(letters: string): boolean;
  /** Whether a second word would fit the same Jumble, as `tale` fits that of `late`. */
  isAmbiguous(word: string): boolean;
  containsOffense(letters: string): boolean;
}

const GIVEAWAY_RUN = 3;
const MAX_IN_PLACE = 1;

/** Every order of the word's letters, in random order, that has no run of the word and few letters in place. */
function* arrangements(
  word: string,
  maxInPlace: number,
  random: Random,
  lexicon: Lexicon,
): Generator<string> {
  function* extend(start: string, rest: string, inPlace: number): Generator<string> {
    const endsInRun = start.length >= GIVEAWAY_RUN && word.includes(start.slice(-GIVEAWAY_RUN));
    if (endsInRun || inPlace > maxInPlace || lexicon.containsOffense(start)) return;
    if (!rest) yield start;
    for (const letter of shuffled([...new Set(rest)], random)) {
      const stays = letter === word[start.length];
      yield* extend(start + letter, rest.replace(letter, ""), inPlace + Number(stays));
    }
  }
  yield* extend("", word, 0);
}

function isRotationOrReverse(letters: string, word: string): boolean {
  return (word + word).includes(letters) || letters === [...word].reverse().join("");
}

/** A fair scramble with the fewest letters in place, always the same for a word. `noon` has none worth playing. */
export function fairScramble(word: string, lexicon: Lexicon): string | undefined {
  const random = seededRandom(word);
  for (let maxInPlace = 0; maxInPlace <= MAX_IN_PLACE; maxInPlace++) {
    for (const letters of arrangements(word, maxInPlace, random, lexicon)) {
      if (!lexicon.isWord(letters) && !isRotationOrReverse(letters, word)) return letters;
    }
  }
  return undefined;
}
