// Which entry of a pack a player is dealt.
import { LEVELS, type Level } from "../engine/rules.ts";
import { pick, type Random } from "../random.ts";
import { dailiesBefore, type WordSource } from "./word-source.ts";

export interface Dealing {
  level: Level;
  today: string;
  random: Random;
  /** Solutions that the player has had, which come again only when nothing else is left. */
  had?: ReadonlySet<string>;
}

/** Tables repeat, so a past daily may be a coming one too. It does not count as past when it is due this soon. */
const SPARED_DAYS = 60;

export async function dealFromPack<Puzzle>(
  source: WordSource<Puzzle>,
  solution: (puzzle: Puzzle) => string,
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
  const isFresh = (entry: string): boolean => !had?.has(solution(source.unpack(entry)));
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
