import { fail, type Result } from "../api/failure.ts";
import { type Accents, keysFor } from "../games/in-and-out/keys.ts";
import { fold, isLetter } from "../words/alphabets.ts";
import { straighten } from "../words/phrase.ts";
import type { Move, Puzzle, ShapedRules } from "./model.ts";
import { type Fields, isObject, misfit } from "./shape.ts";

export const ACTIONS = ["give-up", "clue", "reveal"] as const;

const NO_PART_OF_A_GUESS = /[\s\p{P}]/gu;

function shapeFor(rules: ShapedRules, input: unknown): Fields {
  const { move, wordMove = move, target } = rules.shapes;
  if (!isObject(input)) return move;
  if (!("action" in input)) return "word" in input ? wordMove : move;
  // An unknown action keeps its row, so that the refusal is about the action.
  return { action: new Set(ACTIONS), ...(input.action !== "give-up" && target) };
}

/** The one spelling of a move, fields in a fixed order and letters folded, so that logs can be compared. */
export function parseMove(
  rules: ShapedRules,
  puzzle: Pick<Puzzle, "language"> & Accents,
  input: unknown,
): Result<{ move: Move }> {
  const shape = shapeFor(rules, input);
  const problem = misfit(shape, input, "move");
  if (problem) return fail("move-refused", problem);
  const fields = Object.keys(shape).map((name) => {
    const value = (input as Record<string, unknown>)[name];
    if (typeof value !== "string") return [name, value];
    const folded = fold(value, puzzle.language);
    if (name === "word") return [name, straighten(folded).replace(NO_PART_OF_A_GUESS, "")];
    // Another language's accent stays, for the rules to refuse.
    return [name, isLetter(folded, puzzle.language) ? keysFor(folded, puzzle) : folded];
  });
  return { ok: true, move: Object.fromEntries(fields) };
}
