import { addDays } from "../../shared/dates.ts";
import { countMistakes } from "../../shared/engine/game.ts";
import { countHints } from "../../shared/engine/hints.ts";
import type { JudgedMove } from "../../shared/engine/model.ts";
import { restore } from "../../shared/engine/referee.ts";
import type { GameName } from "../../shared/games/registry.ts";
import { firstFinished, type GameRecord } from "./records.ts";

export interface Outcome {
  record: GameRecord;
  game: GameName;
  won: boolean;
  moves: JudgedMove[];
}

/** What can be added up game by game. */
export interface Totals {
  played: number;
  won: number;
  hints: number;
  wonWithoutHints: number;
  /** Wins by their number of mistakes. The last entry also holds all with more. */
  winsByMistakes: number[];
}

export interface Streaks {
  currentStreak: number;
  bestStreak: number;
}

export type Stats = Totals & Streaks;

const CHART_ROWS = 6;

export const NO_GAMES: Totals = {
  played: 0,
  won: 0,
  hints: 0,
  wonWithoutHints: 0,
  winsByMistakes: Array(CHART_ROWS).fill(0),
};

/** A record never changes in place, so it is replayed once. */
const outcomes = new WeakMap<GameRecord, Outcome>();

export function outcomeOf(record: GameRecord): Outcome {
  const known = outcomes.get(record);
  if (known) return known;
  const { state, moves } = restore(record.puzzle, record.moves);
  const outcome = { record, won: state.status === "won", game: record.puzzle.game, moves };
  outcomes.set(record, outcome);
  return outcome;
}

/** One finished record for each daily, and for each other game together with its forks: the first to finish. */
export function countedGames(records: GameRecord[], game: GameName): Outcome[] {
  const ofGame = new Map(
    records.filter(({ puzzle }) => puzzle.game === game).map((record) => [record.id, record]),
  );
  const families = new Map<string, GameRecord[]>();
  for (const record of ofGame.values()) {
    const line = new Set<string>();
    for (let id: string | undefined = record.id; id && !line.has(id); id = ofGame.get(id)?.forkOf)
      line.add(id);
    const family = record.date ?? [...line].at(-1) ?? record.id;
    families.set(family, [...(families.get(family) ?? []), record]);
  }
  return [...families.values()].flatMap((family) => firstFinished(family) ?? []).map(outcomeOf);
}

/** The totals with one more finished game, or with `times` at -1, one fewer. */
export function withGame(totals: Totals = NO_GAMES, { game, won, moves }: Outcome, times = 1): Totals {
  const hints = countHints(moves);
  const row = won && Math.min(countMistakes(game, moves), CHART_ROWS - 1);
  return {
    played: totals.played + times,
    won: totals.won + (won ? times : 0),
    hints: totals.hints + hints * times,
    wonWithoutHints: totals.wonWithoutHints + (won && hints === 0 ? times : 0),
    winsByMistakes: totals.winsByMistakes.map((wins, mistakes) => wins + (mistakes === row ? times : 0)),
  };
}

/** Finished by the end of its date, or started by then and finished the next day. */
export function isOnTime({ date, started, finished }: GameRecord): boolean {
  if (!date || !finished) return false;
  return finished.date <= date || (started.date <= date && finished.date === addDays(date, 1));
}

export function countsTowardStreak({ won, record }: Outcome): boolean {
  return won && isOnTime(record);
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
  // It passes over a yesterday that can still count, unless a loss has ended it since.
  const passesYesterday =
    mayStillWinYesterday && (lastDay === yesterday || (runs.has(today) && runs.has(lastDay)));
  const currentStreak =
    (runs.get(lastDay) ?? 0) + (passesYesterday ? (runs.get(addDays(today, -2)) ?? 0) : 0);
  return { currentStreak, bestStreak: Math.max(currentStreak, ...runs.values()) };
}

/** `earlier` are the totals of games that are not among the records. */
export function statsOf(records: GameRecord[], game: GameName, today: string, earlier = NO_GAMES): Stats {
  return {
    ...countedGames(records, game).reduce((totals, outcome) => withGame(totals, outcome), earlier),
    ...streaksOf(records, game, today),
  };
}
