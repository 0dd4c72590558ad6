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
  const fresh = (entries: string[]): string[] =>
    had ? entries.filter((entry) => !had.has(rules.solution(rules.unpack(entry)))) : entries;
  const choices = [
    () => fresh(pack[level]),
    () => fresh(LEVELS.flatMap((each) => pack[each])),
    () => pack[level],
  ];
  if (rules.packIsDailies) {
    const { dailies } = await rules.dailies();
    const day = Math.max(0, dailiesBefore(today));
    const past = new Set(dailies.slice(0, day));
    // Once the table has cycled, today's is a past daily as well.
    past.delete(dailies[day % dailies.length] ?? "");
    choices.unshift(
      () => fresh(pack[level].filter((entry) => past.has(entry))),
      () => fresh([...past]),
    );
  }
  for (const choice of choices) {
    const entry = pick(choice(), random);
    if (entry) return rules.unpack(entry);
  }
  throw new Error(`The ${level} pack of ${game} is empty`);
}
