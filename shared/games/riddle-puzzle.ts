import { fold, type Language } from "../alphabets.ts";
import { fail, type Result } from "../failure.ts";
import type { Random } from "../random.ts";
import { detectLanguage, notInAlphabet, parseCluedWord, parseText } from "../words.ts";
import { MAX_ROW_LETTERS, parseScramble, sortedLetters } from "./row.ts";

const MAX_ANSWER_LETTERS = 24;
/** What shows from the start in an answer. `_` is left out because it marks a slot in the pattern. */
const PUNCTUATION = /(?!_)[\p{P} ]/gu;

interface RiddleRow {
  word: string;
  clue?: string;
  scramble: string;
  circled: number[];
}

export interface RiddlePuzzle {
  game: "riddle";
  language: Language;
  question: string;
  answer: string;
  rows: RiddleRow[];
}

export interface RiddleInput {
  language?: Language;
  question: string;
  answer: string;
  rows: (Omit<RiddleRow, "scramble"> & { scramble?: string })[];
}

/** The word of a row, or for the row after the last, the answer's letters. */
export function wordOfRow({ rows, answer }: RiddlePuzzle, row: number): string {
  return rows[row]?.word ?? answer.replace(PUNCTUATION, "");
}

export function parseRiddle(input: RiddleInput, random: Random): Result<{ puzzle: RiddlePuzzle }> {
  const question = parseText("question", input.question);
  if (!question.ok) return question;
  if (!question.text) return fail("invalid-request", "The question is empty");
  if (input.rows.length < 4 || input.rows.length > 6) {
    return fail("invalid-request", `A riddle has 4 to 6 rows, not ${input.rows.length}`);
  }
  const answer = parseText("answer", input.answer);
  if (!answer.ok) return answer;
  const answerLetters = answer.text.replace(PUNCTUATION, "");
  const detected = input.language
    ? ({ ok: true, language: input.language } as const)
    : detectLanguage(input.rows.map(({ word }) => word.trim()).join("") + answerLetters);
  if (!detected.ok) return detected;
  const { language } = detected;
  // Word by word: an accent after a hyphen must not pass by joining the letter before it.
  const stray = answer.text
    .split(PUNCTUATION)
    .map((word) => notInAlphabet(word, language))
    .find(Boolean);
  if (stray) return fail("invalid-word", `answer: ${stray}`);
  if (answerLetters.length < 1 || answerLetters.length > MAX_ANSWER_LETTERS) {
    return fail(
      "invalid-word",
      `The answer must have 1 to ${MAX_ANSWER_LETTERS} letters, and has ${answerLetters.length}`,
    );
  }

  const rows: RiddleRow[] = [];
  for (const row of input.rows) {
    const parsed = parseRow(row, language, random);
    if (!parsed.ok) return fail(parsed.code, `rows[${rows.length}]: ${parsed.detail}`);
    rows.push(parsed.row);
  }
  const circledLetters = rows.flatMap(({ word, circled }) => circled.map((slot) => word.charAt(slot)));
  if (sortedLetters(circledLetters) !== sortedLetters(fold(answerLetters, language))) {
    return fail("invalid-word", "The circled letters must be exactly the letters of the answer");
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
  const read = parseCluedWord({ ...input, language }, MAX_ROW_LETTERS);
  if (!read.ok) return read;
  const { language: _, ...clued } = read.parsed;
  const mixed = parseScramble(clued.word, input.scramble, language, random);
  if (!mixed.ok) return mixed;
  const circled = [...clued.word].flatMap((_letter, slot) => (input.circled.includes(slot) ? [slot] : []));
  if (circled.length !== input.circled.length) {
    return fail("invalid-request", `circled must name slots from 0 to ${clued.word.length - 1}, each once`);
  }
  return { ok: true, row: { ...clued, scramble: mixed.scramble, circled } };
}
