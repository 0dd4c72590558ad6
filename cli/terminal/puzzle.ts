import { describe } from "../../shared/api/english.ts";
import type { Result } from "../../shared/api/failure.ts";
import { localDate } from "../../shared/dates.ts";
import type { Puzzle } from "../../shared/engine/model.ts";
import { LEVELS } from "../../shared/engine/rules.ts";
import { checkDealt, deal } from "../../shared/games/dealers.ts";
import type { GameName } from "../../shared/games/registry.ts";
import { LAYOUTS } from "../../shared/lists/list.ts";
import { LANGUAGES } from "../../shared/words/alphabets.ts";
import { daily } from "../../shared/words/daily.ts";
import { type Arguments, usageError } from "../arguments.ts";

/** The options with which every game chooses its puzzle. */
export const DEAL_OPTIONS = { daily: "optional-text", level: LEVELS, random: "flag" } as const;
/** How a list's file is read. */
export const LIST_OPTIONS = { language: LANGUAGES, layout: LAYOUTS, header: ["yes", "no"] } as const;
export type ListOptions = Arguments<typeof LIST_OPTIONS>["options"];
/** The options of a game that also takes a word of the player's own. */
export const PUZZLE_OPTIONS = { ...DEAL_OPTIONS, ...LIST_OPTIONS, list: "text" } as const;
export type PuzzleOptions = Arguments<typeof PUZZLE_OPTIONS>["options"];

/** Unwraps the result of checking an argument. A failure ends the command with a usage error. */
export function orUsageError<Fields>(result: Result<Fields>): Fields {
  if (!result.ok) throw usageError(describe(result.reason));
  return result;
}

export function refuseListOptions({ layout, header }: ListOptions): void {
  if (layout || header) throw usageError("--layout and --header go with --list");
}

export function asksForDeal(options: PuzzleOptions, word: string | undefined): boolean {
  refuseListOptions(options);
  const name = Object.keys(DEAL_OPTIONS).find((each) => each in options);
  if (name && word !== undefined) {
    throw usageError(`--${name} deals a word, so it cannot go with a word of your own`);
  }
  return name !== undefined;
}

/** Takes 2026-3-9 and 2026/03/09 too. With the year last, day and month could be either way round. */
function readDate(typed: string): string {
  const parts = /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)$/.exec(typed.trim());
  return parts
    ? parts
        .slice(1)
        .map((part) => part.padStart(2, "0"))
        .join("-")
    : typed;
}

export async function dealPuzzle(game: GameName, options: PuzzleOptions): Promise<Puzzle> {
  const { language = "en", level, random } = options;
  orUsageError(checkDealt(game, language));
  const now = new Date();
  const today = localDate(now);
  if (options.daily === undefined)
    return deal(game, { level: level ?? "normal", language, today, random: Math.random });
  if (level || random) {
    throw usageError(
      `--daily is the same for everyone, so it cannot go with ${level ? "--level" : "--random"}`,
    );
  }
  const date = options.daily === true || options.daily === "today" ? today : readDate(options.daily);
  return orUsageError(await daily(game, date, now.getTime(), language)).puzzle;
}
