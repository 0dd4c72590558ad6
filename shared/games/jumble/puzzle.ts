import type { Result } from "../../api/failure.ts";
import type { Random } from "../../random.ts";
import { lettersOf } from "../../words/phrase.ts";
import { parseCluedWord, type WordInput } from "../../words/words.ts";
import { parseScramble } from "../row/puzzle.ts";
import type { JumblePuzzle } from "./rules.ts";

const MAX_LETTERS = 16;

export function makeJumble(
  input: WordInput & { scramble?: string },
  random: Random,
): Result<{ puzzle: JumblePuzzle }> {
  const read = parseCluedWord(input, { maxLetters: MAX_LETTERS, phrases: true });
  if (!read.ok) return read;
  const mixed = parseScramble(lettersOf(read.parsed.word), input.scramble, read.parsed.language, random);
  return mixed.ok
    ? { ok: true, puzzle: { game: "jumble", ...read.parsed, scramble: mixed.scramble } }
    : mixed;
}
