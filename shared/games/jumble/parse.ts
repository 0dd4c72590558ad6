import type { Result } from "../../api/failure.ts";
import type { Parser, Shapes } from "../../engine/rules.ts";
import type { Random } from "../../random.ts";
import { CLUED_WORD, parseCluedWord, type WordInput } from "../../words/parse.ts";
import { lettersOf } from "../../words/phrase.ts";
import { parseScramble } from "../row/parse.ts";
import type { JumblePuzzle } from "./rules.ts";

const shapes: Shapes = {
  puzzle: { ...CLUED_WORD, "scramble?": "string" },
  move: { from: "integer", to: "integer" },
  wordMove: { word: "string", "accents?": new Set(["loose"]) },
  target: {},
  view: {
    guesses: "integer",
    tray: ["string"],
    slots: [{ letter: "string|null", vowel: "boolean" }],
    "clue?": "string|null",
  },
};

export const MAX_JUMBLED = 16;

function makePuzzle(
  input: WordInput & { scramble?: string },
  random: Random,
): Result<{ puzzle: JumblePuzzle }> {
  const read = parseCluedWord(input, { maxLetters: MAX_JUMBLED, phrases: true });
  if (!read.ok) return read;
  const mixed = parseScramble(lettersOf(read.parsed.word), input.scramble, read.parsed.language, random);
  return mixed.ok
    ? { ok: true, puzzle: { game: "jumble", ...read.parsed, scramble: mixed.scramble } }
    : mixed;
}

export const jumbleParser: Parser<JumblePuzzle> = { shapes, makePuzzle };
