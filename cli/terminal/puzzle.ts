import { LANGUAGES } from "../../shared/alphabets.ts";
import { localDate } from "../../shared/dates.ts";
import { deal } from "../../shared/deal.ts";
import type { Puzzle } from "../../shared/engine.ts";
import type { Result } from "../../shared/failure.ts";
import type { GameName } from "../../shared/registry.ts";
import { LEVELS } from "../../shared/rules.ts";
import { type Arguments, usageError } from "../arguments.ts";

/** The options with which every game chooses its puzzle. */
export const PUZZLE_OPTIONS = { language: LANGUAGES, level: LEVELS, random: "flag" } as const;
export type PuzzleOptions = Arguments<typeof PUZZLE_OPTIONS>["options"];

/** For input that came as an argument: a failure ends the command. */
export function orUsageError<Fields>(result: Result<Fields>): Fields {
  if (!result.ok) throw usageError(result.detail);
  return result;
}

export function asksForDeal({ random, level }: PuzzleOptions, word: string | undefined): boolean {
  if (!random && !level) return false;
  if (word === undefined) return true;
  throw usageError(
    `${random ? "--random" : "--level"} deals a word, so it cannot go with a word of your own`,
  );
}

export function dealPuzzle(
  game: GameName,
  { language = "en", level = "normal" }: PuzzleOptions,
): Promise<Puzzle> {
  if (language !== "en")
    throw usageError(`Only English words are dealt: give a word with --language ${language}`);
  return deal(game, { level, today: localDate(new Date()), random: Math.random });
}
