import { fail, type Result } from "../../api/failure.ts";
import type { Parser, Shapes } from "../../engine/rules.ts";
import { Either } from "../../engine/shape.ts";
import type { Random } from "../../random.ts";
import type { Language } from "../../words/alphabets.ts";
import { detectLanguage } from "../../words/parse.ts";
import { lettersOf, straighten } from "../../words/phrase.ts";
import type { Accents } from "../in-and-out/accents.ts";
import { inAndOutParser, refuseAccents } from "../in-and-out/parse.ts";
import { jumbleParser } from "../jumble/parse.ts";
import { MAX_STEPS } from "./config.ts";
import type { ClimbPuzzle, Step, StepGame } from "./rules.ts";

const PARSERS = { "in-and-out": inAndOutParser, jumble: jumbleParser };
const STEP_GAME = new Set(Object.keys(PARSERS));

const shapes: Shapes = {
  puzzle: { steps: [{ game: STEP_GAME, ...jumbleParser.shapes.puzzle }], "accents?": new Set(["loose"]) },
  move: jumbleParser.shapes.move,
  wordMove: jumbleParser.shapes.wordMove,
  letterMove: inAndOutParser.shapes.move,
  target: {},
  view: {
    step: "integer",
    steps: "integer",
    lives: "integer",
    gold: ["string"],
    clues: "integer",
    reveals: "integer",
    climbed: [{ game: STEP_GAME, word: "string", "written?": "string", moves: "integer", lives: "integer" }],
    currentGame: STEP_GAME,
    current: new Either(inAndOutParser.shapes.view, jumbleParser.shapes.view),
  },
};

interface StepInput {
  game: StepGame;
  word: string;
  scramble?: string;
  clue?: string;
}

interface ClimbInput extends Accents {
  language?: Language;
  steps: StepInput[];
}

/** How much of each word is read to detect the language. A word that is too long is refused later, by its step. */
const LETTERS_READ = 60;

function languageOf({ language, steps }: ClimbInput): Result<{ language: Language }> {
  if (language) return { ok: true, language };
  const letters = steps.map(({ word }) => lettersOf(straighten(word.trim().slice(0, LETTERS_READ))));
  return detectLanguage([...new Set(letters.join("").normalize("NFC"))].join(""));
}

function parseStep(input: StepInput, language: Language, random: Random): Result<{ step: Step }> {
  if (input.game === "in-and-out" && input.scramble !== undefined)
    return fail("invalid-request", { code: "unknown-field", path: "step", field: "scramble" });
  const made = PARSERS[input.game].makePuzzle({ ...input, language } as never, random);
  if (!made.ok) return made;
  const { language: _, ...step } = made.puzzle;
  return { ok: true, step };
}

function makePuzzle(input: ClimbInput, random: Random): Result<{ puzzle: ClimbPuzzle }> {
  const { accents } = input;
  const count = input.steps.length;
  if (count < 1 || count > MAX_STEPS)
    return fail("invalid-request", { code: "step-count", max: MAX_STEPS, count });
  const found = languageOf(input);
  if (!found.ok) return found;
  const { language } = found;
  const refusal = refuseAccents(input, language);
  if (refusal) return refusal;
  const steps: Step[] = [];
  for (const each of input.steps) {
    const parsed = parseStep(each, language, random);
    if (!parsed.ok) return fail(parsed.code, { code: "in-step", index: steps.length, cause: parsed.reason });
    steps.push(parsed.step);
  }
  return { ok: true, puzzle: { game: "climb", language, steps, ...(accents && { accents }) } };
}

export const climbParser: Parser<ClimbPuzzle> = { shapes, makePuzzle };
