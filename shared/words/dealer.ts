import type { Puzzle as AnyPuzzle } from "../engine/model.ts";
import { LEVELS, type Level } from "../engine/rules.ts";
import { rulesOf } from "../games/registry.ts";
import { pick, type Random } from "../random.ts";
import type { Language } from "./alphabets.ts";
import { dailiesBefore, type WordSource } from "./word-source.ts";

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

export function packDealer<Puzzle extends AnyPuzzle>(
  languages: readonly Language[],
  wordsIn: (language: Language) => WordSource<Puzzle>,
): PackDealer<Puzzle> {
  return {
    languages,
    wordsIn,
    async daily(day, language) {
      const source = wordsIn(language);
      return source.unpack(await source.dailyOn(day));
    },
    deal: (dealing, language) => dealFromPack(wordsIn(language), dealing),
  };
}

export interface Dealing {
  level: Level;
  today: string;
  random: Random;
  /** Solutions that the player has had, which come again only when nothing else is left. */
  had?: ReadonlySet<string>;
}

/**
 * The tables of dailies repeat, so a past daily may also be a coming one. It does not count as past when it is due
 * within this many days.
 */
const SPARED_DAYS = 60;

async function dealFromPack<Puzzle extends AnyPuzzle>(
  source: WordSource<Puzzle>,
  { level, today, random, had }: Dealing,
): Promise<Puzzle> {
  const pack = await source.pack();
  const day = Math.max(0, dailiesBefore(today));
  const dailies = source.packIsDailies ? await source.dailies() : [];
  const coming = await Promise.all(
    Array.from({ length: source.packIsDailies ? SPARED_DAYS : 0 }, (_, ahead) => source.dailyOn(day + ahead)),
  );
  const past = new Set(dailies.slice(0, day).filter((entry) => !coming.includes(entry)));
  const [todays] = coming;
  const isFresh = (entry: string): boolean => {
    const puzzle = source.unpack(entry);
    return !had?.has(rulesOf(puzzle.game).solution(puzzle));
  };
  const choices = [
    () => pack[level].filter((entry) => past.has(entry) && isFresh(entry)),
    () => [...past].filter(isFresh),
    () => pack[level].filter(isFresh),
    () => LEVELS.flatMap((each) => pack[each]).filter(isFresh),
    () => pack[level],
  ];
  for (const choice of choices) {
    const entry = pick(
      choice().filter((each) => each !== todays),
      random,
    );
    if (entry) return source.unpack(entry);
  }
  throw new Error(`The ${level} pack is empty`);
}
