// What the games at hand say about the player's day.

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

/** The first game whose daily waits, in the tabs' order, going round from that one. */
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
 * The games of that kind to go back to, apart from today's daily. Yesterday's daily comes first while it can
 * count, and then those of `leftIds` in their order.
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
  // One that was only looked at is worth going back to if a streak hangs on it.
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
