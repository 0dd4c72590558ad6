import { type Failure, fail, type Result } from "../../api/failure.ts";
import type { Parser, Shapes } from "../../engine/rules.ts";
import type { Language } from "../../words/alphabets.ts";
import { CLUED_WORD, MAX_LETTERS, parseCluedWord, type WordInput } from "../../words/parse.ts";
import { type Accents, LOOSE_LANGUAGES } from "./accents.ts";
import type { InAndOutPuzzle } from "./rules.ts";

const shapes: Shapes = {
  puzzle: { ...CLUED_WORD, "accents?": new Set(["loose"]) },
  move: { letter: "string" },
  target: {},
  view: {
    mode: new Set(["in", "out"]),
    guessesLeft: "integer",
    board: ["string|null"],
    usedIn: ["string"],
    usedOut: ["string"],
    "accents?": new Set(["loose"]),
    "clue?": "string|null",
  },
};

export function refuseAccents({ accents }: Accents, language: Language): Failure | undefined {
  if (!accents || LOOSE_LANGUAGES.includes(language)) return undefined;
  return fail("invalid-request", {
    code: "not-one-of",
    path: "puzzle.language",
    choices: [...LOOSE_LANGUAGES],
    neededBy: "puzzle.accents",
  });
}

function makePuzzle(input: WordInput & Accents): Result<{ puzzle: InAndOutPuzzle }> {
  const read = parseCluedWord(input, { maxLetters: MAX_LETTERS, phrases: true });
  if (!read.ok) return read;
  const { accents } = input;
  const refusal = refuseAccents(input, read.parsed.language);
  if (refusal) return refusal;
  return { ok: true, puzzle: { game: "in-and-out", ...read.parsed, ...(accents && { accents }) } };
}

export const inAndOutParser: Parser<InAndOutPuzzle> = { shapes, makePuzzle };
