import { quote } from "../../shared/api/quote.ts";
import type { Puzzle } from "../../shared/engine/model.ts";
import { completePuzzle } from "../../shared/games/riddle/without-rows.ts";
import { parseArguments, usageError } from "../arguments.ts";
import { DEALT_OPTIONS, playPuzzle } from "./play.ts";
import { withPrompter } from "./prompter.ts";
import { DEAL_OPTIONS, dealPuzzle, orUsageError } from "./puzzle.ts";

async function choosePuzzle(args: string[]): Promise<Puzzle> {
  const { options, positionals } = parseArguments(args, DEALT_OPTIONS);
  const [question, answer, extra] = positionals;
  if (question === undefined) return dealPuzzle("riddle", options);
  const dealing = Object.keys(DEAL_OPTIONS).find((name) => name in options);
  if (dealing) throw usageError(`--${dealing} deals a riddle, so it cannot go with ${quote(question)}`);
  if (answer === undefined) throw usageError(`riddle needs an answer after the question ${quote(question)}`);
  if (extra !== undefined) {
    throw usageError(
      `riddle takes a question and an answer, and ${quote(extra)} is a third: put each in quotes`,
    );
  }
  const input = { game: "riddle", question, answer, language: options.language };
  return orUsageError(await completePuzzle(input, Math.random)).puzzle;
}

export async function playRiddle(args: string[]): Promise<void> {
  const puzzle = await choosePuzzle(args);
  await withPrompter((prompter) => playPuzzle(puzzle, prompter));
}
