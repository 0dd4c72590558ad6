import { keysFor } from "../games/in-and-out/accents.ts";
import { seededRandom } from "../random.ts";
import { keysOf, type Script } from "./alphabet.ts";

/**
 * A set's key is the sum of its words' random keys, modulo this. The sum of two keys still fits a double exactly, and
 * a collision between two sets is negligible.
 */
const KEY_RANGE = 2 ** 52;

/** A letter is its index in the `keys` of its `WordSets`. */
export interface Word {
  /** The letters that the word holds, each once. */
  letters: number[];
  /** For each letter, a number that stands for what it would show on the board, or 0 for nothing. */
  slots: Uint32Array;
  key: number;
}

/** Words that the player cannot tell apart yet. Equal sets are one object, so a set can carry the search's memo. */
export interface WordSet {
  words: Word[];
  /** How many letters no word holds. */
  unheld: number;
  /** How many words hold each letter. */
  counts: Uint16Array;
  /** The letters whose slots differ between the words, commonest first. */
  telling: number[];
  /** By letter: the words that lack it, those that hold it, and the latter by where they hold it. */
  lacking: (WordSet | undefined)[];
  holding: (WordSet | undefined)[];
  patterns: (WordSet[] | undefined)[];
  /** By mode and guesses left: twice the words lost, plus 1 when that is exact and not just a lower bound. */
  memo: Uint16Array;
}

const MEMO_SLOTS = 12;

function newSet(words: Word[], letterCount: number): WordSet {
  const counts = new Uint16Array(letterCount);
  for (const { letters } of words) for (const letter of letters) counts[letter] = (counts[letter] ?? 0) + 1;
  const first = words[0]?.slots;
  const telling: number[] = [];
  let unheld = 0;
  for (let letter = 0; letter < letterCount; letter++) {
    const count = counts[letter] ?? 0;
    if (count === 0) unheld += 1;
    else if (count < words.length || words.some(({ slots }) => slots[letter] !== first?.[letter]))
      telling.push(letter);
  }
  telling.sort((one, other) => (counts[other] ?? 0) - (counts[one] ?? 0));
  const memo = new Uint16Array(MEMO_SLOTS);
  return { words, unheld, counts, telling, lacking: [], holding: [], patterns: [], memo };
}

/** Makes and splits the sets of one search. */
export class WordSets {
  /** The letters that can be played, in the order that settles ties. */
  readonly keys: string;
  readonly #script: Script;
  readonly #shown = new Map<string, number>();
  readonly #sets = new Map<number, WordSet>();
  readonly #words = new Map<string, Word>();
  readonly #random = seededRandom("word keys");

  constructor(script: Script) {
    this.#script = script;
    this.keys = keysOf(script).sort().join("");
  }

  /** The words must be of one length. */
  of(texts: readonly string[]): WordSet {
    return this.#intern(texts.map((text) => this.#words.get(text) ?? this.#encode(text)));
  }

  lacking(set: WordSet, letter: number): WordSet {
    set.lacking[letter] ??= this.#intern(set.words.filter(({ slots }) => slots[letter] === 0));
    return set.lacking[letter];
  }

  holding(set: WordSet, letter: number): WordSet {
    set.holding[letter] ??= this.#intern(set.words.filter(({ slots }) => slots[letter] !== 0));
    return set.holding[letter];
  }

  /**
   * Splits the words that hold the letter by where they hold it, the largest set first. A word alone in its pattern
   * is won, so it is left out.
   */
  patterns(set: WordSet, letter: number): WordSet[] {
    const known = set.patterns[letter];
    if (known) return known;
    const groups = new Map<number, Word[]>();
    for (const word of set.words) {
      const pattern = word.slots[letter];
      if (pattern && !groups.get(pattern)?.push(word)) groups.set(pattern, [word]);
    }
    const sets: WordSet[] = [];
    for (const words of groups.values()) if (words.length > 1) sets.push(this.#intern(words));
    set.patterns[letter] = sets.sort((one, other) => other.words.length - one.words.length);
    return sets;
  }

  #encode(text: string): Word {
    const key = Math.floor(this.#random() * 2 ** 26) * 2 ** 26 + Math.floor(this.#random() * 2 ** 26);
    const word: Word = { letters: [], slots: new Uint32Array(this.keys.length), key };
    // The board shows accents, so one key can tell two words apart in the same slots.
    const shown = new Map<number, string>();
    for (const [slot, found] of [...keysFor(text, this.#script)].entries()) {
      const letter = this.keys.indexOf(found);
      if (letter >= 0) shown.set(letter, (shown.get(letter) ?? "") + slot + text.charAt(slot));
    }
    for (const [letter, pattern] of shown) {
      const number = this.#shown.get(pattern) ?? this.#shown.size + 1;
      this.#shown.set(pattern, number);
      word.letters.push(letter);
      word.slots[letter] = number;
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
      set = newSet(words, this.keys.length);
      this.#sets.set(key, set);
    }
    return set;
  }
}
