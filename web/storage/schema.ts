import type { Puzzle } from "../../shared/engine/model.ts";
import { fnv128 } from "../../shared/hash.ts";
import type { SavedList } from "../../shared/lists/saved.ts";
import type { SavedPuzzle } from "../../shared/saved/puzzle.ts";
import type { GameRecord, Membership, OutboxEntry, Run, SealedRecord } from "./records.ts";

export const DATABASE_NAME = "pocketword";
export const DATABASE_VERSION = 2;

/** What each table holds. Every key is a string. */
export interface Rows {
  games: GameRecord;
  /** The key is the solution of a puzzle that the device has had, so that dealing can avoid it. */
  solutions: true;
  /** The key is the game's path in the API. */
  sealed: SealedRecord;
  lists: SavedList;
  puzzles: SavedPuzzle;
  runs: Run;
  memberships: Membership;
  outbox: OutboxEntry;
  /** Single values, such as the link. Each `Note` knows the type of its own. */
  notes: unknown;
}

export type Table = keyof Rows;

/** Each language of a game has stats of its own. */
export function statsKey({ game, language }: Pick<Puzzle, "game" | "language">): string {
  return `${game} ${language}`;
}

export function challengeKey(puzzle: Puzzle): string {
  return fnv128(JSON.stringify(puzzle));
}

/**
 * Whether another record may count in the stats instead of this one. That holds for a daily, a fork, and a game from
 * a link, which may prove to be a daily.
 */
export function hasRivals({ date, forkOf, source }: GameRecord): boolean {
  return !!date || !!forkOf || source === "link";
}

/** The Progress screen keeps the stats of the two categories apart. */
export type Category = "dailies" | "others";

export function categoryOf({ date }: GameRecord): Category {
  return date ? "dailies" : "others";
}

/** Each table's indexes. A row is left out of an index that gives it no key. */
export const INDEXES: { [Name in Table]: Record<string, (row: Rows[Name]) => string | false | undefined> } = {
  games: {
    daily: ({ puzzle, date }) => date && `${puzzle.game} ${date}`,
    // Queries over many games run again only when an index key changes. So this key must change when a game ends,
    // even if its start and end have the same time.
    played: (record) =>
      record.moves.length > 0 &&
      `${categoryOf(record)} ${record.finished ? `finished ${record.finished.at}` : `begun ${record.started.at}`}`,
    challenge: ({ source, puzzle }) => source === "challenge" && challengeKey(puzzle),
    rivals: (record) => hasRivals(record) && statsKey(record.puzzle),
  },
  solutions: {},
  sealed: {},
  lists: {},
  puzzles: {},
  runs: {},
  memberships: {},
  outbox: {},
  notes: {},
};

export const TABLES = Object.keys(INDEXES) as Table[];
