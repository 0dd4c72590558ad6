// Running totals give the stats of a long history without reading all of it. A game that no other record can replace
// is added to them when it ends.
import { countMistakes } from "../../shared/engine/game.ts";
import { countHints } from "../../shared/engine/hints.ts";
import type { JudgedMove, Puzzle } from "../../shared/engine/model.ts";
import { restore } from "../../shared/engine/referee.ts";
import type { GameName } from "../../shared/games/registry.ts";
import type { Language } from "../../shared/words/alphabets.ts";
import type { GameRecord } from "./records.ts";
import { hasRivals, statsKey } from "./schema.ts";
import { Note, type Transaction } from "./transaction.ts";

export interface Outcome {
  record: GameRecord;
  game: GameName;
  won: boolean;
  moves: JudgedMove[];
  /** Only a climb has one. */
  height: Height | undefined;
}

/** A climb's score: the words solved, and then the lives left. */
export interface Height {
  words: number;
  lives: number;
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
  const { position, status } = state;
  const won = status === "won";
  const height =
    "climbed" in position ? { words: position.climbed.length, lives: position.lives } : undefined;
  const outcome = { record, won, game: record.puzzle.game, moves, height };
  outcomes.set(record, outcome);
  return outcome;
}

/** Adds a finished game to the totals, or subtracts it if `times` is -1. */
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

/** Only the app's own climbs have a best, since a link can bring a ladder of any length. */
export type ClimbKind = "daily" | "practice";

export function climbKindOf({ date, source }: GameRecord): ClimbKind | undefined {
  return date ? "daily" : source === "dealt" ? "practice" : undefined;
}

export interface BestClimb extends Height {
  /** When the climb ended. Of two equal climbs, the earlier is kept. */
  at: string;
  /** When the first climb with a solved word ended. If that was before `at`, the best has beaten another. */
  firstAt: string;
}

/** The finished climb with the most words, and then the most lives. There is none until a word has been solved. */
export function bestClimbOf(language: Language, kind: ClimbKind): Note<BestClimb | undefined> {
  return new Note(`best climb ${language} ${kind}`, undefined);
}

async function countInBest(transaction: Transaction, record: GameRecord): Promise<void> {
  const { puzzle, finished } = record;
  const kind = climbKindOf(record);
  const height = puzzle.game === "climb" && finished && outcomeOf(record).height;
  if (!kind || !height || height.words === 0) return;
  const { words } = height;
  const { at } = finished;
  // The lives of a climb that was given up must not rank it over one that was played out.
  const lives = outcomeOf(record).won ? height.lives : 0;
  await bestClimbOf(puzzle.language, kind).change(transaction, (best) => ({
    ...(best && (best.words - words || best.lives - lives || +(best.at <= at)) > 0
      ? best
      : { words, lives, at }),
    firstAt: best && best.firstAt < at ? best.firstAt : at,
  }));
}

export async function countInTotals(
  transaction: Transaction,
  before: GameRecord | undefined,
  after: GameRecord,
): Promise<void> {
  await countInBest(transaction, after);
  for (const [record, times] of [
    [before, -1],
    [after, 1],
  ] as const)
    if (record && isAddedUp(record))
      await totalsOf(record.puzzle).change(transaction, (totals) =>
        withGame(totals, outcomeOf(record), times),
      );
}
