import { inAndOut } from "./games/in-and-out.ts";
import { jumble } from "./games/jumble.ts";
import { riddle } from "./games/riddle.ts";
import type { Rules } from "./rules.ts";

const REGISTRY = {
  "in-and-out": inAndOut,
  jumble,
  riddle,
};

export type GameName = keyof typeof REGISTRY;
export const GAME_NAMES = Object.keys(REGISTRY) as GameName[];

type TypesByGame = { [Name in GameName]: (typeof REGISTRY)[Name] extends Rules<infer Types> ? Types : never };
/** The types of one game, or of any game. */
export type TypesOf<Name extends GameName = GameName> = TypesByGame[Name];

export function isGameName(name: unknown): name is GameName {
  return GAME_NAMES.includes(name as GameName);
}

export function rulesOf(name: GameName): Rules<TypesOf> {
  // Callers pair each game's rules with its own puzzle, which the compiler cannot follow through a union.
  return REGISTRY[name] as unknown as Rules<TypesOf>;
}
