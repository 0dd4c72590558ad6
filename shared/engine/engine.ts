// The referee for any game: it finds the rules by the puzzle's name.

import { fail, type Result } from "../api/failure.ts";
import { makeInAndOut } from "../games/in-and-out/puzzle.ts";
import { makeJumble } from "../games/jumble/puzzle.ts";
import { GAME_NAMES, type GameName, isGameName } from "../games/names.ts";
import { rulesOf } from "../games/registry.ts";
import { makeRiddle } from "../games/riddle/puzzle.ts";
import { type Random, seededRandom } from "../random.ts";
import { LANGUAGES } from "../words/alphabets.ts";
import type { MeaningOf, Move, Puzzle, Replay, ResultCode, State, View } from "./model.ts";
import { parseMove } from "./parse-move.ts";
import * as referee from "./referee.ts";
import { type Fields, isObject, misfit } from "./shape.ts";

/** Each takes input that has its own game's `puzzleShape`, which no one type describes. */
const MAKERS: Record<GameName, (input: never, random: Random) => Result<{ puzzle: Puzzle }>> = {
  "in-and-out": makeInAndOut,
  jumble: makeJumble,
  riddle: makeRiddle,
};

export function puzzleShape(game: GameName): Fields {
  return { game: new Set([game]), "language?": new Set(LANGUAGES), ...rulesOf(game).shapes.puzzle };
}

/** Checks and normalises a puzzle. Without `random`, a missing scramble is the same one every time. */
export function makePuzzle(input: unknown, random?: Random): Result<{ puzzle: Puzzle }> {
  if (!isObject(input) || !isGameName(input.game)) {
    return fail("invalid-request", { code: "not-one-of", path: "puzzle.game", choices: [...GAME_NAMES] });
  }
  const problem = misfit(puzzleShape(input.game), input, "puzzle");
  if (problem) return fail("invalid-request", problem);
  return MAKERS[input.game](input as never, random ?? seededRandom(JSON.stringify(input)));
}

export function start(puzzle: Puzzle): State {
  return referee.start(rulesOf(puzzle.game), puzzle);
}

export function play(state: State, move: Move): Result<{ state: State; move: Move; result: ResultCode }> {
  const rules = rulesOf(state.puzzle.game);
  // That the game is over comes before any fault in the move.
  if (state.status !== "playing") return referee.play(rules, state, move);
  const parsed = parseMove(rules, state.puzzle, move);
  return parsed.ok ? referee.play(rules, state, parsed.move) : parsed;
}

export function view(state: State, meaningOf?: MeaningOf): View {
  return referee.view(rulesOf(state.puzzle.game), state, meaningOf);
}

export function replay(puzzle: Puzzle, moves: readonly Move[]): Result<Replay> {
  const rules = rulesOf(puzzle.game);
  return referee.replay(rules, puzzle, moves, (input) => parseMove(rules, puzzle, input));
}

export function restore(puzzle: Puzzle, moves: readonly Move[]): Replay {
  return referee.restore(rulesOf(puzzle.game), puzzle, moves);
}
