import { addDays } from "../../shared/dates.ts";
import type { JudgedMove } from "../../shared/engine.ts";
import { countMistakes } from "../../shared/game.ts";
import { countHints } from "../../shared/hints.ts";
import { restore } from "../../shared/log.ts";
import type { GameName } from "../../shared/registry.ts";
import { firstFinished, type GameRecord } from "../storage/record.ts";

export interface Outcome {
  record: GameRecord;
  game: GameName;
  won: boolean;
  moves: JudgedMove[];
}

export interface Stats {
  played: number;
  won: number;
  hints: number;
  wonWithoutHints: number;
  currentStreak: number;
  bestStreak: number;
  /** Wins by their number of mistakes. The last entry also holds all with more. */
  winsByMistakes: number[];
}

const CHART_ROWS = 6;

export function outcomeOf(record: GameRecord): Outcome {
  const { state, moves } = restore(record.puzzle, record.moves);
  return { record, won: state.status === "won", game: record.puzzle.game, moves };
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

/** Won by the end of its date, or started by then and won the next day. */
export function countsTowardStreak({ won, record: { date, started, finished } }: Outcome): boolean {
  if (!won || !date || !finished) return false;
  return finished.date <= date || (started.date <= date && finished.date === addDays(date, 1));
}

/** Derived from the records each time, so that an import or a fork can never leave a count wrong. */
export function statsOf(records: GameRecord[], game: GameName, today: string): Stats {
  const outcomes = countedGames(records, game);
  const wins = outcomes.filter(({ won }) => won);
  const runs = new Map<string, number>();
  const streakDates = wins.filter(countsTowardStreak).flatMap(({ record }) => record.date ?? []);
  for (const date of streakDates.sort()) runs.set(date, (runs.get(addDays(date, -1)) ?? 0) + 1);

  const isDecided = (date: string): boolean => outcomes.some(({ record }) => record.date === date);
  const yesterday = addDays(today, -1);
  const mayStillWinYesterday =
    !isDecided(yesterday) &&
    records.some(
      ({ puzzle, date, started, moves }) =>
        puzzle.game === game && date === yesterday && started.date <= date && moves.length > 0,
    );
  // The streak runs up to the last day that can no longer change. Tomorrow's may have been won early, by link.
  const lastDay =
    [addDays(today, 1), today].find((date) => isDecided(date) && isDecided(today)) ??
    (mayStillWinYesterday ? addDays(today, -2) : yesterday);

  return {
    played: outcomes.length,
    won: wins.length,
    hints: outcomes.reduce((sum, { moves }) => sum + countHints(moves), 0),
    wonWithoutHints: wins.filter(({ moves }) => countHints(moves) === 0).length,
    currentStreak: runs.get(lastDay) ?? 0,
    bestStreak: Math.max(0, ...runs.values()),
    winsByMistakes: Array.from(
      { length: CHART_ROWS },
      (_, row) =>
        wins.filter(({ moves }) => Math.min(countMistakes(game, moves), CHART_ROWS - 1) === row).length,
    ),
  };
}
