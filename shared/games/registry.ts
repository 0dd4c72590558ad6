import type { Rules } from "../engine/rules.ts";
import type { ClimbTypes } from "./climb/rules.ts";
import { type InAndOutTypes, inAndOut } from "./in-and-out/rules.ts";
import type { JumbleTypes } from "./jumble/rules.ts";
import type { RiddleTypes } from "./riddle/rules.ts";
import type { SpellTypes } from "./spell/rules.ts";

/** A name is used in addresses, commands and stored games, so it can never change. */
interface TypesByGame {
  "in-and-out": InAndOutTypes;
  jumble: JumbleTypes;
  riddle: RiddleTypes;
  climb: ClimbTypes;
  spell: SpellTypes;
}

/** The English names, which also name the OpenAPI schemas, in the order in which the games are listed everywhere. */
export const GAME_TITLES: Record<GameName, string> = {
  "in-and-out": "In And Out",
  jumble: "Jumble",
  riddle: "Riddle",
  climb: "Climb",
  spell: "Spell",
};

export type GameName = keyof TypesByGame;

/** The types of one game, or of any game. */
export type TypesOf<Name extends GameName = GameName> = TypesByGame[Name];

/** Each game's rules fit this type. The caller pairs them with that game's puzzle, which the compiler cannot check. */
export interface AnyRules extends Omit<Rules<TypesOf>, "results"> {
  results: Partial<Record<string, "good" | "mistake">>;
}

export const GAME_NAMES = Object.keys(GAME_TITLES) as GameName[];

export function isGameName(name: unknown): name is GameName {
  return GAME_NAMES.includes(name as GameName);
}

export type RulesByGame = { [Name in GameName]: Rules<TypesByGame[Name]> };

/** The app's first board needs only its own rules. `all-rules.ts` brings the rest. */
let known: Partial<RulesByGame> = { "in-and-out": inAndOut };

export function registerRules(rules: RulesByGame): void {
  known = rules;
}

export function rulesOf(game: GameName): AnyRules {
  const rules = known[game];
  if (!rules) throw new Error(`The rules of ${game} were used before all-rules.ts was imported`);
  return rules;
}
