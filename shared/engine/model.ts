import type { InAndOutTypes } from "../games/in-and-out/rules.ts";
import type { JumbleTypes } from "../games/jumble/rules.ts";
import type { GameName } from "../games/names.ts";
import type { RiddleTypes } from "../games/riddle/rules.ts";
import type { Rules, Shapes, Status } from "./rules.ts";

interface TypesByGame {
  "in-and-out": InAndOutTypes;
  jumble: JumbleTypes;
  riddle: RiddleTypes;
}

/** The types of one game, or of any game. */
export type TypesOf<Name extends GameName = GameName> = TypesByGame[Name];

/** Each game's rules fit this type. The caller pairs them with that game's puzzle, which the compiler cannot check. */
export interface AnyRules extends Omit<Rules<TypesOf>, "results"> {
  results: Partial<Record<ResultCode, "good" | "mistake">>;
}

/** What checks input from outside needs. A board plays without the shapes. */
export interface ShapedRules extends AnyRules {
  shapes: Shapes;
}

export type Puzzle<Name extends GameName = GameName> = TypesOf<Name>["puzzle"];
export type View<Name extends GameName = GameName> = TypesOf<Name>["view"];
export type Target<Name extends GameName = GameName> = TypesOf<Name>["target"];
export type Hint<Name extends GameName = GameName> = { action: "clue" | "reveal" } & Target<Name>;
export type Move<Name extends GameName = GameName> =
  TypesOf<Name>["move"] | Hint<Name> | { action: "give-up" };
export type ResultCode<Name extends GameName = GameName> =
  TypesOf<Name>["result"] | "clue" | "revealed" | "gave-up";
/** Looks a word up for its clue. A clue's text is no part of the rules, so a log outlives any dictionary. */
export type MeaningOf = (word: string) => string | undefined;
export type JudgedMove<Name extends GameName = GameName> = Move<Name> & { result: ResultCode<Name> };

/** Never stored: it is the replay of a puzzle's moves. It holds the secret, so show players its `view`. */
export interface State {
  readonly puzzle: Puzzle;
  readonly status: Status;
  readonly moveCount: number;
  readonly hints: readonly Hint[];
  readonly position: TypesOf["position"];
}

/** A game played up to its last move. */
export interface Replay {
  state: State;
  moves: JudgedMove[];
}
