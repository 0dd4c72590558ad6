import type { Mode } from "../games/in-and-out/rules.ts";
import type { Script } from "./alphabet.ts";
import { type WordSet, WordSets } from "./word-sets.ts";

/** The best gambles are in about this share of the words: rarer ones tell little, commoner ones get caught. */
const GAMBLE_SHARE = 0.25;
/**
 * A "way back" is a letter that is known to be absent and is unused in OUT, so it returns to IN at no risk. This
 * value stands for any such letter.
 */
export const WAY_BACK = -1;

/** How many IN letters and OUT gambles the search tries on a set of this size. */
export type Width = (size: number) => { letters: number; gambles: number };

export const USUAL_WIDTH: Width = (size) => ({ letters: size > 16 ? 1 : 2, gambles: 2 });

/** A dictionary's sets are so large that trying gambles on them would take more memory than a phone can spare. */
export const DICTIONARY_WIDTH: Width = (size) => ({
  ...USUAL_WIDTH(size),
  ...(size > 200 && { gambles: 0 }),
});

/** The letters used in OUT. */
type Spent = readonly number[];
const NONE: Spent = [];

export interface Spot {
  set: WordSet;
  mode: Mode;
  guesses: number;
  spent: Spent;
}

function hasWayBack({ unheld, counts }: WordSet, spent: Spent): boolean {
  return unheld > spent.length || unheld > spent.filter((letter) => counts[letter] === 0).length;
}

/**
 * Expectimax over equally likely words, counted in words lost. A letter that missed is a way back until it
 * is used, so used letters matter only after a repeat, and the memo needs just the set, mode and guesses.
 * Every result under `limit` is exact, and any other is a lower bound, so no answer depends on the memo.
 */
export class Search {
  readonly sets: WordSets;
  readonly #width: Width;

  constructor(width: Width, script: Script) {
    this.sets = new WordSets(script);
    this.#width = width;
  }

  losses({ set, mode, guesses, spent }: Spot): number {
    return this.#losses(set, mode, guesses, spent, Infinity);
  }

  /** Returns the words lost after a letter that is new to the mode, or after `WAY_BACK`. */
  lossesAfter({ set, mode, guesses, spent }: Spot, letter: number): number {
    return this.#after(set, mode, guesses, spent, letter, Infinity);
  }

  /**
   * Returns the best letter. There is none when no letter tells the words apart in IN, or when OUT has used them all.
   */
  best(spot: Spot): number | undefined {
    const { set, mode, guesses, spent } = spot;
    const fewest = this.losses(spot);
    return this.#choices(set, mode, spent).find(
      (letter) => this.#after(set, mode, guesses, spent, letter, fewest + 1) <= fewest,
    );
  }

  #choices(set: WordSet, mode: Mode, spent: Spent): number[] {
    const { words, counts, telling } = set;
    const { letters, gambles } = this.#width(words.length);
    const isSure = (letter: number): boolean => counts[letter] === words.length;
    // A letter that every word holds is free information, and nothing beats that.
    if (mode === "in") return telling.slice(0, isSure(telling[0] ?? 0) ? 1 : letters);
    if (hasWayBack(set, spent)) {
      const distance = (letter: number): number =>
        Math.abs((counts[letter] ?? 0) - words.length * GAMBLE_SHARE);
      const open = telling
        .filter((letter) => !isSure(letter))
        .sort((one, other) => distance(one) - distance(other));
      return [WAY_BACK, ...open.slice(0, gambles)];
    }
    return [...counts.keys()]
      .filter((letter) => !spent.includes(letter))
      .sort((one, other) => (counts[one] ?? 0) - (counts[other] ?? 0))
      .slice(0, Math.max(1, gambles));
  }

  #losses(set: WordSet, mode: Mode, guesses: number, spent: Spent, limit: number): number {
    const size = set.words.length;
    if (guesses === 0) return size;
    const stranded = mode === "out" && !hasWayBack(set, spent);
    // Each miss rules out a word at least.
    if (size <= guesses && !stranded) return 0;
    const slot = guesses * 2 + (mode === "in" ? 0 : 1);
    const known = stranded ? 0 : (set.memo[slot] ?? 0);
    const floor = known >> 1;
    if (known & 1 || floor >= limit) return floor;
    let fewest = Math.min(limit, size);
    for (const letter of this.#choices(set, mode, spent)) {
      fewest = Math.min(fewest, this.#after(set, mode, guesses, stranded ? spent : NONE, letter, fewest));
      if (fewest === floor) break;
    }
    if (!stranded) set.memo[slot] = fewest * 2 + (fewest < limit ? 1 : 0);
    return fewest;
  }

  #after(set: WordSet, mode: Mode, guesses: number, spent: Spent, letter: number, limit: number): number {
    if (letter === WAY_BACK) return this.#losses(set, "in", guesses, NONE, limit);
    const lacking = this.sets.lacking(set, letter);
    if (mode === "out") {
      const holding = this.sets.holding(set, letter);
      const caught = this.#losses(holding, "out", guesses - 1, [...spent, letter], limit);
      return caught >= limit ? caught : caught + this.#losses(lacking, "in", guesses, NONE, limit - caught);
    }
    let lost = this.#losses(lacking, "out", guesses - 1, spent, limit);
    if (lost >= limit) return lost;
    for (const pattern of this.sets.patterns(set, letter)) {
      lost += this.#losses(pattern, "in", guesses, NONE, limit - lost);
      if (lost >= limit) break;
    }
    return lost;
  }
}
