import { addDays } from "../../shared/dates.ts";
import type { GameName } from "../../shared/games/registry.ts";
import { findDailies } from "./find-games.ts";
import { firstFinished, type GameRecord, isOnTime } from "./records.ts";
import { type Category, categoryOf, hasRivals, statsKey } from "./schema.ts";
import {
  isAddedUp,
  NO_GAMES,
  type Outcome,
  outcomeOf,
  type Subject,
  type Totals,
  totalsOf,
  withGame,
} from "./totals.ts";
import type { Transaction } from "./transaction.ts";

export interface Streaks {
  currentStreak: number;
  bestStreak: number;
}

export type Stats = Totals & Streaks;

/**
 * Groups the records into families: all games of one daily, or another game with its forks. Only the first of a
 * family to finish counts in the stats.
 */
export function familiesOf(records: GameRecord[]): GameRecord[][] {
  const byId = new Map(records.map((record) => [record.id, record]));
  const families = new Map<string, GameRecord[]>();
  for (const record of byId.values()) {
    const line = new Set<string>();
    for (let id: string | undefined = record.id; id && !line.has(id); id = byId.get(id)?.forkOf) line.add(id);
    const family = `${statsKey(record.puzzle)} ${record.date ?? [...line].at(-1)}`;
    families.set(family, [...(families.get(family) ?? []), record]);
  }
  return [...families.values()];
}

export function countedGames(records: GameRecord[], game: GameName): Outcome[] {
  return familiesOf(records.filter(({ puzzle }) => puzzle.game === game))
    .flatMap((family) => firstFinished(family) ?? [])
    .map(outcomeOf);
}

/** Most climbs end below the top, so one solved word is enough there. */
export function countsTowardStreak({ won, height, record }: Outcome): boolean {
  return (height ? height.words > 0 : won) && isOnTime(record);
}

/** Whether it is yesterday's daily, opened in time for a win today to count. */
export function mayCountLate({ date, started }: GameRecord, today: string): boolean {
  return date === addDays(today, -1) && started.date <= date;
}

export function streaksOf(records: GameRecord[], game: GameName, today: string): Streaks {
  const counted = countedGames(records, game);
  const runs = new Map<string, number>();
  const streakDates = counted.filter(countsTowardStreak).flatMap(({ record }) => record.date ?? []);
  for (const date of streakDates.sort()) runs.set(date, (runs.get(addDays(date, -1)) ?? 0) + 1);

  const isDecided = (date: string): boolean => counted.some(({ record }) => record.date === date);
  const yesterday = addDays(today, -1);
  const mayStillWinYesterday =
    !isDecided(yesterday) &&
    records.some((record) => record.puzzle.game === game && mayCountLate(record, today));
  // The streak runs up to the last day that has been decided. Tomorrow's may have been won early, by link.
  const lastDay = [addDays(today, 1), today].find((date) => isDecided(date) && isDecided(today)) ?? yesterday;
  // The streak skips yesterday while that daily can still be won, unless a later loss has ended the streak.
  const passesYesterday =
    mayStillWinYesterday && (lastDay === yesterday || (runs.has(today) && runs.has(lastDay)));
  const currentStreak =
    (runs.get(lastDay) ?? 0) + (passesYesterday ? (runs.get(addDays(today, -2)) ?? 0) : 0);
  // The best streak skips no day, or it would fall again if yesterday's daily were never won.
  return { currentStreak, bestStreak: Math.max(0, ...runs.values()) };
}

/** Returns the recent dailies, reading back only as far as the streak could reach. */
export async function readRecent(
  transaction: Transaction,
  { game, language }: Subject,
  date: string,
): Promise<GameRecord[]> {
  for (let days = 16; ; days *= 4) {
    const dailies = await findDailies(transaction, {
      game,
      language,
      from: addDays(date, -days),
      to: addDays(date, 2),
    });
    // A streak that fills the range may end the day before yesterday, since the two later dailies can still be won.
    if (streaksOf(dailies, game, date).bestStreak < days - 1) return dailies;
  }
}

/** `earlier` are the totals of games that are not among the records. */
export function statsOf(records: GameRecord[], game: GameName, today: string, earlier = NO_GAMES): Stats {
  return {
    ...countedGames(records, game).reduce((totals, outcome) => withGame(totals, outcome), earlier),
    ...streaksOf(records, game, today),
  };
}

export async function readStats(
  transaction: Transaction,
  subject: Subject,
  today: string,
): Promise<Record<Category, Stats>> {
  const key = statsKey(subject);
  const rivals = await transaction.find("games", { index: "rivals", from: key, to: key });
  const parentIds = [...new Set(rivals.flatMap(({ forkOf }) => forkOf ?? []))];
  const parents = (await transaction.getMany("games", parentIds)).filter(
    (parent) => !hasRivals(parent) && statsKey(parent.puzzle) === key,
  );
  // A game that has a fork is counted with its family, so it is subtracted from the running totals.
  const others = parents
    .filter(isAddedUp)
    .reduce(
      (totals, parent) => withGame(totals, outcomeOf(parent), -1),
      await totalsOf(subject).read(transaction),
    );
  const records = (category: Category): GameRecord[] =>
    [...rivals, ...parents].filter((record) => categoryOf(record) === category);
  return {
    dailies: statsOf(records("dailies"), subject.game, today),
    others: statsOf(records("others"), subject.game, today, others),
  };
}
