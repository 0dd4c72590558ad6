import type { GameName, TypesOf } from "../games/registry.ts";
import type { Status } from "./rules.ts";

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

/** A state is never stored, since replaying the moves gives it. It holds the secret, so show players its `view`. */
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
