import { fail, type Result } from "../../api/failure.ts";
import type { Parser, Shapes } from "../../engine/rules.ts";
import type { Random } from "../../random.ts";
import { fold, type Language, notInAlphabet } from "../../words/alphabets.ts";
import { detectLanguage, parseCluedWord, parseText } from "../../words/parse.ts";
import { parseScramble, sortedLetters } from "../row/parse.ts";
import { PUNCTUATION, type RiddlePuzzle, type RiddleRow } from "./rules.ts";

const shapes: Shapes = {
  puzzle: {
    question: "string",
    answer: "string",
    rows: [{ word: "string", "scramble?": "string", circled: ["integer"], "clue?": "string" }],
  },
  move: { row: "integer", from: "integer", to: "integer" },
  wordMove: { row: "integer", word: "string", "accents?": new Set(["loose"]) },
  target: { row: "integer" },
  view: {
    guesses: "integer",
    question: "string",
    pattern: "string",
    rows: [
      {
        tray: ["string"],
        slots: [{ letter: "string|null", vowel: "boolean", circled: "boolean" }],
        "clue?": "string|null",
      },
    ],
  },
};

export const MAX_ROW_LETTERS = 10;
const MAX_ANSWER_LETTERS = 24;
export const MIN_ROWS = 4;
export const MAX_ROWS = 6;

interface RiddleInput {
  language?: Language;
  question: string;
  answer: string;
  rows: (Omit<RiddleRow, "scramble"> & { scramble?: string })[];
}

export function checkAnswer(answer: string, language: Language): Result<object> {
  // Each word is checked alone, so that an accent after a hyphen cannot pass by joining the letter before it.
  const stray = answer
    .split(PUNCTUATION)
    .map((word) => notInAlphabet(word, language))
    .find(Boolean);
  if (stray) return fail("invalid-word", { code: "in-answer", cause: stray });
  const { length } = answer.replace(PUNCTUATION, "");
  return length < 1 || length > MAX_ANSWER_LETTERS
    ? fail("invalid-word", { code: "answer-length", max: MAX_ANSWER_LETTERS, length })
    : { ok: true };
}

export function parseRiddle(input: RiddleInput, random: Random): Result<{ puzzle: RiddlePuzzle }> {
  const question = parseText("question", input.question);
  if (!question.ok) return question;
  if (!question.text) return fail("invalid-request", { code: "question-empty" });
  const count = input.rows.length;
  if (count < MIN_ROWS || count > MAX_ROWS) {
    return fail("invalid-request", { code: "row-count", min: MIN_ROWS, max: MAX_ROWS, count });
  }
  const answer = parseText("answer", input.answer);
  if (!answer.ok) return answer;
  const answerLetters = answer.text.replace(PUNCTUATION, "");
  const detected = input.language
    ? ({ ok: true, language: input.language } as const)
    : detectLanguage(
        input.rows.map(({ word }) => word.trim().slice(0, 3 * MAX_ROW_LETTERS)).join("") + answerLetters,
      );
  if (!detected.ok) return detected;
  const { language } = detected;
  const checked = checkAnswer(answer.text, language);
  if (!checked.ok) return checked;

  const rows: RiddleRow[] = [];
  for (const row of input.rows) {
    const parsed = parseRow(row, language, random);
    if (!parsed.ok) return fail(parsed.code, { code: "in-row", index: rows.length, cause: parsed.reason });
    rows.push(parsed.row);
  }
  const circledLetters = rows.flatMap(({ word, circled }) => circled.map((slot) => word.charAt(slot)));
  if (sortedLetters(circledLetters) !== sortedLetters(fold(answerLetters, language))) {
    return fail("invalid-word", { code: "circled-letters" });
  }
  return {
    ok: true,
    puzzle: { game: "riddle", language, question: question.text, answer: fold(answer.text, language), rows },
  };
}

function parseRow(
  input: RiddleInput["rows"][number],
  language: Language,
  random: Random,
): Result<{ row: RiddleRow }> {
  const read = parseCluedWord({ ...input, language }, { maxLetters: MAX_ROW_LETTERS, phrases: false });
  if (!read.ok) return read;
  const { language: _, ...clued } = read.parsed;
  const mixed = parseScramble(clued.word, input.scramble, language, random);
  if (!mixed.ok) return mixed;
  const circled = [...clued.word].flatMap((_letter, slot) => (input.circled.includes(slot) ? [slot] : []));
  if (circled.length !== input.circled.length) {
    return fail("invalid-request", { code: "circled-slots", last: clued.word.length - 1 });
  }
  return { ok: true, row: { ...clued, scramble: mixed.scramble, circled } };
}

export const riddleParser: Parser<RiddlePuzzle> = { shapes, makePuzzle: parseRiddle };
