import { dailiesBefore } from "./daily.ts";
import type { Puzzle } from "./engine.ts";
import { pick, type Random } from "./random.ts";
import { type GameName, rulesOf } from "./registry.ts";
import { LEVELS, type Level } from "./rules.ts";

export interface Dealing {
  level: Level;
  today: string;
  random: Random;
  /** Solutions that the player has had, which come again only when nothing else is left. */
  had?: ReadonlySet<string>;
}

export async function deal(game: GameName, { level, today, random, had }: Dealing): Promise<Puzzle> {
  const rules = rulesOf(game);
  const pack = await rules.pack();
  const dailies = rules.packIsDailies ? (await rules.dailies()).dailies : [];
  const day = Math.max(0, dailiesBefore(today));
  const past = new Set(dailies.slice(0, day));
  const todays = dailies[day % dailies.length];
  const isFresh = (entry: string): boolean => !had?.has(rules.solution(rules.unpack(entry)));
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
    if (entry) return rules.unpack(entry);
  }
  throw new Error(`The ${level} pack of ${game} is empty`);
}
