import type { Language } from "./alphabets.ts";
import type { Dealing } from "./deal-from-pack.ts";
import type { WordSource } from "./word-source.ts";

/** Where a game's puzzles come from when the player brings none. It is asked only for its own `languages`. */
export interface Dealer<Puzzle> {
  /** English is always among them. */
  languages: readonly Language[];
  /** The date of its first daily, if that is later than `FIRST_DAILY`. */
  firstDaily?: string;
  /** `day` counts from 0, at `FIRST_DAILY`. */
  daily(day: number, language: Language): Promise<Puzzle>;
  deal(dealing: Dealing, language: Language): Promise<Puzzle>;
  /** The game's own packs, if it has any. */
  wordsIn?(language: Language): WordSource<Puzzle>;
}

/** The dealer of a game in which each puzzle is one entry of a pack. */
export interface PackDealer<Puzzle> extends Dealer<Puzzle> {
  wordsIn(language: Language): WordSource<Puzzle>;
}

export function packDealer<Puzzle>(
  languages: readonly Language[],
  wordsIn: (language: Language) => WordSource<Puzzle>,
  solution: (puzzle: Puzzle) => string,
): PackDealer<Puzzle> {
  return {
    languages,
    wordsIn,
    async daily(day, language) {
      const source = wordsIn(language);
      return source.unpack(await source.dailyOn(day));
    },
    async deal(dealing, language) {
      // A daily does without it, so it loads with the pack.
      const { dealFromPack } = await import("./deal-from-pack.ts");
      return dealFromPack(wordsIn(language), solution, dealing);
    },
  };
}
