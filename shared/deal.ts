import type { Puzzle } from "./engine.ts";
import { pick, type Random } from "./random.ts";
import { type GameName, rulesOf } from "./registry.ts";
import type { Level } from "./rules.ts";

export async function deal(game: GameName, level: Level, random: Random): Promise<Puzzle> {
  const rules = rulesOf(game);
  const entry = pick((await rules.pack())[level], random);
  if (!entry) throw new Error(`The ${level} pack of ${game} is empty`);
  return rules.unpack(entry);
}
