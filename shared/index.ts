export type { Language } from "./alphabets.ts";
export type { Hint, JudgedMove, MeaningOf, Move, Puzzle, Replay, ResultCode, State, View } from "./engine.ts";
export { makePuzzle, play, replay, start, view } from "./engine.ts";
export type { Failure, FailureCode, Result } from "./failure.ts";
export type { Random } from "./random.ts";
export type { GameName } from "./registry.ts";
export type { Status } from "./rules.ts";
