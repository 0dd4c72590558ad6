import type { Language } from "./alphabets.ts";
import type { Dealing } from "./deal.ts";
import type { WordSource } from "./word-source.ts";

/** Where a game's puzzles come from when the player brings none. It is asked only for its own `languages`. */
export interface Dealer<Puzzle> {
  /** English is always among them. */
  languages: readonly Language[];
  /** `day` counts from 0, at the first daily's date. */
  daily(day: number, language: Language): Promise<Puzzle>;
  deal(dealing: Dealing, language: Language): Promise<Puzzle>;
  /** The game's own packs, if it has any. */
  wordsIn?(language: Language): WordSource<Puzzle>;
}

/** The dealer of a game in which each puzzle is one entry of a pack. */
export function packDealer<Puzzle>(
  languages: readonly Language[],
  wordsIn: (language: Language) => WordSource<Puzzle>,
  solution: (puzzle: Puzzle) => string,
): Dealer<Puzzle> {
  return {
    languages,
    wordsIn,
    async daily(day, language) {
      const source = wordsIn(language);
      return source.unpack(await source.dailyOn(day));
    },
    deal: async (dealing, language) =>
      (await import("./deal.ts")).dealFromPack(wordsIn(language), solution, dealing),
  };
}
