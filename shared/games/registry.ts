import type { Rules } from "../engine/rules.ts";
import { type ClimbTypes, climb } from "./climb/rules.ts";
import { type InAndOutTypes, inAndOut } from "./in-and-out/rules.ts";
import { type JumbleTypes, jumble } from "./jumble/rules.ts";
import { type RiddleTypes, riddle } from "./riddle/rules.ts";

/** A name is used in addresses, commands and stored games, so it can never change. */
interface TypesByGame {
  "in-and-out": InAndOutTypes;
  jumble: JumbleTypes;
  riddle: RiddleTypes;
  climb: ClimbTypes;
}

/** In the order in which the games are listed everywhere. */
const RULES: { [Name in GameName]: Rules<TypesByGame[Name]> } = {
  "in-and-out": inAndOut,
  jumble,
  riddle,
  climb,
};

export type GameName = keyof TypesByGame;

/** The types of one game, or of any game. */
export type TypesOf<Name extends GameName = GameName> = TypesByGame[Name];

/** Each game's rules fit this type. The caller pairs them with that game's puzzle, which the compiler cannot check. */
export interface AnyRules extends Omit<Rules<TypesOf>, "results"> {
  results: Partial<Record<string, "good" | "mistake">>;
}

export const GAME_NAMES = Object.keys(RULES) as GameName[];

export const GAME_TITLES = Object.fromEntries(GAME_NAMES.map((game) => [game, RULES[game].title])) as Record<
  GameName,
  string
>;

export function isGameName(name: unknown): name is GameName {
  return GAME_NAMES.includes(name as GameName);
}

export function rulesOf(game: GameName): AnyRules {
  return RULES[game];
}
