import { fail, type Result } from "../../api/failure.ts";
import { parseCluedWord, type WordInput } from "../../words/words.ts";
import { type Accents, LOOSE_LANGUAGES } from "./keys.ts";
import type { InAndOutPuzzle } from "./rules.ts";

const MAX_LETTERS = 45;

export function makeInAndOut(input: WordInput & Accents): Result<{ puzzle: InAndOutPuzzle }> {
  const read = parseCluedWord(input, { maxLetters: MAX_LETTERS, phrases: true });
  if (!read.ok) return read;
  const { accents } = input;
  if (accents && !LOOSE_LANGUAGES.includes(read.parsed.language)) {
    return fail("invalid-request", {
      code: "not-one-of",
      path: "puzzle.language",
      choices: [...LOOSE_LANGUAGES],
      neededBy: "puzzle.accents",
    });
  }
  return { ok: true, puzzle: { game: "in-and-out", ...read.parsed, ...(accents && { accents }) } };
}
