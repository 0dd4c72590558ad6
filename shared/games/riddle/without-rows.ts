// A riddle that comes from outside with a question and an answer, and no rows.
import { fail, type Result } from "../../api/failure.ts";
import type { Puzzle } from "../../engine/model.ts";
import { makePuzzle } from "../../engine/parse.ts";
import { type Fields, isObject, misfit } from "../../engine/shape.ts";
import type { Random } from "../../random.ts";
import { clipped, LANGUAGES, type Language } from "../../words/alphabets.ts";
import { detectLanguage } from "../../words/parse.ts";
import { loadRowWords, makeRiddle, type RiddleText } from "./maker.ts";
import { PUNCTUATION } from "./rules.ts";

export const RIDDLE_TEXT_SHAPE: Fields = {
  game: new Set(["riddle"]),
  "language?": new Set(LANGUAGES),
  question: "string",
  answer: "string",
};

export function lacksRows(input: unknown): input is Record<string, unknown> {
  return isObject(input) && input.game === "riddle" && input.rows === undefined;
}

export function parseRiddleText({
  rows: _,
  ...input
}: Record<string, unknown>): Result<{ text: RiddleText }> {
  const problem = misfit(RIDDLE_TEXT_SHAPE, input, "puzzle");
  if (problem) return fail("invalid-request", problem);
  const { question, answer, language } = input as Omit<RiddleText, "language"> & { language?: Language };
  if (language) return { ok: true, text: { question, answer, language } };
  const detected = detectLanguage(clipped(answer.trim()).replace(PUNCTUATION, "").replace(/\s/g, ""));
  if (!detected.ok && detected.reason.code === "ambiguous-language") return detected;
  // Letters that fit no one alphabet are played as their base letters, or refused by name.
  return { ok: true, text: { question, answer, language: detected.ok ? detected.language : "en" } };
}

/**
 * Works like `makePuzzle`, but also chooses rows for a riddle that has none. It loads the language's words to do so.
 */
export async function completePuzzle(input: unknown, random: Random): Promise<Result<{ puzzle: Puzzle }>> {
  if (!lacksRows(input)) return makePuzzle(input, random);
  const read = parseRiddleText(input);
  return read.ok ? makeRiddle(read.text, await loadRowWords(read.text.language), { random }) : read;
}
