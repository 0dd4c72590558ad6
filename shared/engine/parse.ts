// Puzzles and moves that come from outside are checked and normalised here, before the referee sees them.

import { fail, type Result } from "../api/failure.ts";
import { type Accents, keysFor } from "../games/in-and-out/accents.ts";
import { parserOf, shapesOf } from "../games/parsers.ts";
import { GAME_NAMES, type GameName, isGameName } from "../games/registry.ts";
import { type Random, seededRandom } from "../random.ts";
import { fold, isLetter, LANGUAGES } from "../words/alphabets.ts";
import { straighten } from "../words/phrase.ts";
import type { Move, Puzzle, Replay, ResultCode, State } from "./model.ts";
import { judge, judgeAll } from "./referee.ts";
import { type Fields, isObject, misfit } from "./shape.ts";

export function puzzleShape(game: GameName): Fields {
  return { game: new Set([game]), "language?": new Set(LANGUAGES), ...shapesOf(game).puzzle };
}

/** Checks and normalises a puzzle. Without `random`, a missing scramble is the same one every time. */
export function makePuzzle(input: unknown, random?: Random): Result<{ puzzle: Puzzle }> {
  if (!isObject(input) || !isGameName(input.game)) {
    return fail("invalid-request", { code: "not-one-of", path: "puzzle.game", choices: [...GAME_NAMES] });
  }
  const problem = misfit(puzzleShape(input.game), input, "puzzle");
  if (problem) return fail("invalid-request", problem);
  return parserOf(input.game).makePuzzle(input as never, random ?? seededRandom(JSON.stringify(input)));
}

export const ACTIONS = ["give-up", "clue", "reveal"] as const;

const NO_PART_OF_A_GUESS = /[\s\p{P}]/gu;

function shapeFor(game: GameName, input: unknown): Fields {
  const { move, wordMove = move, letterMove = move, target } = shapesOf(game);
  if (!isObject(input)) return move;
  if (!("action" in input)) return "word" in input ? wordMove : "letter" in input ? letterMove : move;
  // An unknown action keeps its row, so that the refusal is about the action.
  return { action: new Set(ACTIONS), ...(input.action !== "give-up" && target) };
}

/** Gives a move its canonical form, with fields in a fixed order and letters folded, so that logs can be compared. */
export function parseMove(
  puzzle: Pick<Puzzle, "game" | "language"> & Accents,
  input: unknown,
): Result<{ move: Move }> {
  const shape = shapeFor(puzzle.game, input);
  const problem = misfit(shape, input, "move");
  if (problem) return fail("move-refused", problem);
  const given = input as Record<string, unknown>;
  const names = Object.keys(shape).map((key) => key.replace("?", ""));
  const fields = names
    .filter((name) => given[name] !== undefined)
    .map((name) => {
      const value = given[name];
      if (typeof value !== "string") return [name, value];
      if (parserOf(puzzle.game).keepsMovesAsTyped) return [name, value.trim()];
      const folded = fold(value, puzzle.language);
      if (name === "word") return [name, straighten(folded).replace(NO_PART_OF_A_GUESS, "")];
      // Another language's accent stays, for the rules to refuse.
      return [name, isLetter(folded, puzzle.language) ? keysFor(folded, puzzle) : folded];
    });
  return { ok: true, move: Object.fromEntries(fields) };
}

export function play(state: State, move: Move): Result<{ state: State; move: Move; result: ResultCode }> {
  // A finished game is reported before any fault in the move.
  if (state.status !== "playing") return judge(state, move);
  const parsed = parseMove(state.puzzle, move);
  return parsed.ok ? judge(state, parsed.move) : parsed;
}

export function replay(puzzle: Puzzle, moves: readonly Move[]): Result<Replay> {
  return judgeAll(puzzle, moves, (input) => parseMove(puzzle, input));
}
