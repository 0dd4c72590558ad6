import type { Result } from "../../api/failure.ts";
import type { Parser, Shapes } from "../../engine/rules.ts";
import { CLUED_WORD, MAX_LETTERS, parseCluedWord, type WordInput } from "../../words/parse.ts";
import type { SpellPuzzle } from "./rules.ts";

const shapes: Shapes = {
  puzzle: CLUED_WORD,
  move: { word: "string" },
  target: {},
  view: {
    triesLeft: "integer",
    tries: [[{ letter: "string|null", right: "boolean" }]],
    begins: "string",
    "clue?": "string|null",
  },
};

function makePuzzle(input: WordInput): Result<{ puzzle: SpellPuzzle }> {
  const read = parseCluedWord(input, { maxLetters: MAX_LETTERS, phrases: true });
  return read.ok ? { ok: true, puzzle: { game: "spell", ...read.parsed } } : read;
}

export const spellParser: Parser<SpellPuzzle> = { shapes, makePuzzle, keepsMovesAsTyped: true };
