// These functions tell from the stored games which of a day's puzzles are done, and which games can be resumed.

import { addDays } from "../../shared/dates.ts";
import { DEALT_GAMES, dealtLanguage, firstDailyOf } from "../../shared/games/dealers.ts";
import type { GameName } from "../../shared/games/registry.ts";
import type { Language } from "../../shared/words/alphabets.ts";
import { type GameRecord, isBegun, standingDaily } from "./records.ts";
import { countsTowardStreak, mayCountLate } from "./stats.ts";
import { outcomeOf } from "./totals.ts";

/** For each game, the record that stands for its daily, if that has been opened. */
export type Day = Partial<Record<GameName, GameRecord>>;

/** The games that make up that day in that language. */
export function dailyGames(language: Language, date: string): GameName[] {
  return DEALT_GAMES.filter(
    (game) => dealtLanguage(game, language) === language && date >= firstDailyOf(game),
  );
}

export function dayOf(records: GameRecord[], date: string, language: Language = "en"): Day {
  const ofDate = records.filter(
    (record) =>
      record.date === date && record.puzzle.language === dealtLanguage(record.puzzle.game, language),
  );
  return Object.fromEntries(
    DEALT_GAMES.map((game) => [game, standingDaily(ofDate.filter(({ puzzle }) => puzzle.game === game))]),
  );
}

/**
 * Returns the first game whose daily is unfinished. The search starts at `from`, follows the tabs' order and wraps
 * around.
 */
export function nextDaily(
  day: Day,
  date: string,
  from: GameName,
  language: Language = "en",
): GameName | undefined {
  const start = DEALT_GAMES.indexOf(from);
  return [...DEALT_GAMES.slice(start), ...DEALT_GAMES.slice(0, start)].find(
    (game) => dailyGames(language, date).includes(game) && !day[game]?.finished,
  );
}

/**
 * Returns that game's records that can be resumed, apart from today's daily. Yesterday's daily comes first while it
 * can still count for the streak, and then those of `leftIds` in their order.
 */
export function unfinishedGames(
  records: GameRecord[],
  leftIds: string[],
  game: GameName,
  today: string,
  language: Language = "en",
): GameRecord[] {
  const dailyOf = (date: string, of = language): GameRecord | undefined => dayOf(records, date, of)[game];
  const [yesterdays, before] = [-1, -2].map((days) => dailyOf(addDays(today, days)));
  // A daily with no move is worth resuming only if the streak depends on it.
  const isUrgent =
    yesterdays &&
    mayCountLate(yesterdays, today) &&
    (isBegun(yesterdays) || (before && countsTowardStreak(outcomeOf(before))));
  const left = leftIds.flatMap((id) => records.find((record) => record.id === id) ?? []).filter(isBegun);
  return [...new Set([...(isUrgent ? [yesterdays] : []), ...left])].filter(
    ({ puzzle, finished, date }) =>
      puzzle.game === game &&
      !finished &&
      !(date === today && puzzle.language === dealtLanguage(game, language)) &&
      !(date && dailyOf(date, puzzle.language)?.finished),
  );
}
