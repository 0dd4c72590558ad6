// The stats of a long history without reading all of it. Games that count by themselves are added up as they end.
import { countMistakes } from "../../shared/engine/game.ts";
import { countHints } from "../../shared/engine/hints.ts";
import type { JudgedMove, Puzzle } from "../../shared/engine/model.ts";
import { restore } from "../../shared/engine/referee.ts";
import type { GameName } from "../../shared/games/registry.ts";
import type { GameRecord } from "./records.ts";
import { hasRivals, statsKey } from "./schema.ts";
import { Note, type Transaction } from "./transaction.ts";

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

export type Subject = Pick<Puzzle, "game" | "language">;

export function totalsOf(subject: Subject): Note<Totals> {
  return new Note(`totals ${statsKey(subject)}`, NO_GAMES);
}

export function isAddedUp(record: GameRecord): boolean {
  return record.finished !== undefined && !hasRivals(record);
}

export async function countInTotals(
  transaction: Transaction,
  before: GameRecord | undefined,
  after: GameRecord,
): Promise<void> {
  for (const [record, times] of [
    [before, -1],
    [after, 1],
  ] as const)
    if (record && isAddedUp(record))
      await totalsOf(record.puzzle).change(transaction, (totals) =>
        withGame(totals, outcomeOf(record), times),
      );
}
