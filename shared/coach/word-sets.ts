import { seededRandom } from "../random.ts";

export const LETTERS = "abcdefghijklmnopqrstuvwxyz";
/** Leaves room in a double for the sum of two keys, and makes a clash between two sets negligible. */
const KEY_RANGE = 2 ** 52;

/** A letter is its index in `LETTERS`, and a mask has one bit a letter. */
export interface Word {
  text: string;
  mask: number;
  /** For each letter, one bit for each place that holds it. */
  places: Uint32Array;
  key: number;
}

/** Words that the player cannot tell apart yet. There is one object a set, so it also carries the memo. */
export interface WordSet {
  words: Word[];
  /** The mask of the letters that some word holds. */
  anywhere: number;
  /** How many words hold each letter. */
  counts: Uint16Array;
  /** The letters whose places differ between the words, commonest first. */
  telling: number[];
  /** By letter: the words that lack it, those that hold it, and the latter by where they hold it. */
  lacking: (WordSet | undefined)[];
  holding: (WordSet | undefined)[];
  patterns: (WordSet[] | undefined)[];
  /** By mode and guesses left: twice the words lost, plus 1 when that is exact and not just a lower bound. */
  memo: Uint16Array;
}

const MEMO_SLOTS = 12;

function describe(words: Word[]): WordSet {
  const counts = new Uint16Array(LETTERS.length);
  const first = words[0]?.places;
  let anywhere = 0;
  let differing = 0;
  for (const { mask, places } of words) {
    anywhere |= mask;
    for (let rest = mask; rest !== 0; rest &= rest - 1) {
      const letter = 31 - Math.clz32(rest & -rest);
      counts[letter] = (counts[letter] ?? 0) + 1;
      if (places[letter] !== first?.[letter]) differing |= 1 << letter;
    }
  }
  const telling: number[] = [];
  for (let letter = 0; letter < LETTERS.length; letter++) {
    const count = counts[letter] ?? 0;
    if (count > 0 && (count < words.length || differing & (1 << letter))) telling.push(letter);
  }
  telling.sort((one, other) => (counts[other] ?? 0) - (counts[one] ?? 0));
  const memo = new Uint16Array(MEMO_SLOTS);
  return { words, anywhere, counts, telling, lacking: [], holding: [], patterns: [], memo };
}

/** Makes and splits the sets of one search. */
export class WordSets {
  readonly #sets = new Map<number, WordSet>();
  readonly #words = new Map<string, Word>();
  readonly #random = seededRandom("word keys");

  /** The words must be of one length, at most 32, and in `LETTERS`. */
  of(texts: readonly string[]): WordSet {
    return this.#intern(texts.map((text) => this.#words.get(text) ?? this.#encode(text)));
  }

  lacking(set: WordSet, letter: number): WordSet {
    set.lacking[letter] ??= this.#intern(set.words.filter(({ mask }) => !(mask & (1 << letter))));
    return set.lacking[letter];
  }

  holding(set: WordSet, letter: number): WordSet {
    set.holding[letter] ??= this.#intern(set.words.filter(({ mask }) => mask & (1 << letter)));
    return set.holding[letter];
  }

  /** Largest first. A word alone in its pattern is won, so it is left out. */
  patterns(set: WordSet, letter: number): WordSet[] {
    const known = set.patterns[letter];
    if (known) return known;
    const groups = new Map<number, Word[]>();
    for (const word of set.words) {
      const pattern = word.places[letter];
      if (pattern && !groups.get(pattern)?.push(word)) groups.set(pattern, [word]);
    }
    const sets: WordSet[] = [];
    for (const words of groups.values()) if (words.length > 1) sets.push(this.#intern(words));
    set.patterns[letter] = sets.sort((one, other) => other.words.length - one.words.length);
    return sets;
  }

  #encode(text: string): Word {
    const key = Math.floor(this.#random() * 2 ** 26) * 2 ** 26 + Math.floor(this.#random() * 2 ** 26);
    const word = { text, mask: 0, places: new Uint32Array(LETTERS.length), key };
    for (let place = 0; place < text.length; place++) {
      const letter = LETTERS.indexOf(text.charAt(place));
      word.mask |= 1 << letter;
      word.places[letter] = (word.places[letter] ?? 0) | (1 << place);
    }
    this.#words.set(text, word);
    return word;
  }

  #intern(words: Word[]): WordSet {
    let key = 0;
    for (const word of words) {
      key += word.key;
      if (key >= KEY_RANGE) key -= KEY_RANGE;
    }
    let set = this.#sets.get(key);
    if (!set) {
      set = describe(words);
      this.#sets.set(key, set);
    }
    return set;
  }
}
