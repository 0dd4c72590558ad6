// What the package exports. Its failures also carry their reason in English.

import { describe } from "./api/english.ts";
import type * as unworded from "./api/failure.ts";
import type { Move, Puzzle, Replay, ResultCode, State } from "./engine/model.ts";
import * as engine from "./engine/parse.ts";
import type { Level } from "./engine/rules.ts";
import { makeRiddle, rowWordsIn } from "./games/riddle/maker.ts";
import { lacksRows, parseRiddleText } from "./games/riddle/without-rows.ts";
import * as de from "./packs/de/jumble.ts";
import * as es from "./packs/es/jumble.ts";
import * as fr from "./packs/fr/jumble.ts";
import * as en from "./packs/jumble.ts";
import * as tr from "./packs/tr/jumble.ts";
import { type Random, seededRandom } from "./random.ts";
import type { Language } from "./words/alphabets.ts";

export type { FailureCode } from "./api/failure.ts";
export type { Reason } from "./api/reasons.ts";
export type {
  Hint,
  JudgedMove,
  MeaningOf,
  Move,
  Puzzle,
  Replay,
  ResultCode,
  State,
  View,
} from "./engine/model.ts";
export { start, view } from "./engine/referee.ts";
export type { Status } from "./engine/rules.ts";
export type { GameName } from "./games/registry.ts";
export type { Random } from "./random.ts";
export type { Language } from "./words/alphabets.ts";

/** An expected failure: a stable code, and its cause both as data and as a sentence. */
export interface Failure extends unworded.Failure {
  detail: string;
}

export type Result<Fields> = ({ ok: true } & Fields) | Failure;

function worded<Fields>(result: unworded.Result<Fields>): Result<Fields> {
  return result.ok ? result : { ...result, detail: describe(result.reason) };
}

/** Imported outright, so that `makePuzzle` need not wait for one. */
const JUMBLE_PACKS: Record<Language, Record<Level, string[]>> = { en, tr, es, de, fr };

/**
 * Checks and normalises a puzzle, and chooses the rows of a riddle that has none. Without `random`, what it fills in is
 * the same every time.
 */
export function makePuzzle(input: unknown, random?: Random): Result<{ puzzle: Puzzle }> {
  if (!lacksRows(input)) return worded(engine.makePuzzle(input, random));
  const read = parseRiddleText(input);
  if (!read.ok) return worded(read);
  const { text } = read;
  const words = rowWordsIn(JUMBLE_PACKS[text.language], text.language);
  return worded(makeRiddle(text, words, { random: random ?? seededRandom(JSON.stringify(text)) }));
}

/** A refusal costs nothing: the caller keeps the state it had. `move` comes back normalised. */
export function play(state: State, move: Move): Result<{ state: State; move: Move; result: ResultCode }> {
  return worded(engine.play(state, move));
}

export function replay(puzzle: Puzzle, moves: readonly Move[]): Result<Replay> {
  return worded(engine.replay(puzzle, moves));
}
