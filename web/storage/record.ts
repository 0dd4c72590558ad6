import { localDate, type Moment } from "../../shared/dates.ts";
import type { Game } from "../../shared/engine/game.ts";
import type { Move, Puzzle } from "../../shared/engine/model.ts";
import type { SavedGame } from "../../shared/saved/game.ts";

/**
 * How it stands with its own object on the server.
 * - `unsent`: no move yet, so there is nothing to send.
 * - `pending`: the server has not acknowledged all of it.
 * - `synced`: it has.
 * - `local`: never sent, because the server refused it or it came here finished.
 */
export type SyncState = "unsent" | "pending" | "synced" | "local";

/** An open game as the device keeps it. */
export interface GameRecord extends SavedGame {
  format: 1;
  sync: SyncState;
  /** The server has had this id, so sending can skip the request that creates it. */
  onServer?: true;
  /** The date on which the server last answered about it, which tells when it will have been forgotten. */
  heardOn?: string;
  /** Another device, which is not linked, has this id too. So each move is sent at once. */
  isShared?: true;
  /** How many of its moves the player is known to hold under this id. */
  heldByPlayer?: number;
}

/** The last that the device saw of a sealed game, and what waits to be played in it. */
export interface SealedRecord {
  format: 1;
  game: Game;
  /** Set once this device has sent a move, and so is not just watching. */
  isPlayed?: boolean;
  /** The one move that has been sent. */
  pending?: { base: number; moves: [Move] } | undefined;
  /** That move by name, the input behind it, and the hand that will read it. The last two are in the board's forms. */
  queue?: { sent: string[]; hand: object; inputs: object[] } | undefined;
}

export type Origin = Pick<GameRecord, "source" | "date" | "level">;

export function momentOf(time: Date): Moment {
  return { date: localDate(time), at: time.toISOString() };
}

export function newRecord(id: string, puzzle: Puzzle, origin: Origin, now: Date): GameRecord {
  return { format: 1, id, puzzle, moves: [], ...origin, started: momentOf(now), sync: "unsent" };
}

/** A game from a file or a link. One that is finished is never uploaded. */
export function recordOf(game: SavedGame): GameRecord {
  return { format: 1, ...game, sync: game.finished ? "local" : "pending" };
}

/** Whether it would be missed: it has a move, or its word came from someone. The app deals the others unasked. */
export function isBegun({ moves, source }: GameRecord): boolean {
  return moves.length > 0 || (source !== "daily" && source !== "dealt");
}

/** The sync state of a record that has gained something the server lacks. */
export function unacknowledged(sync: SyncState): SyncState {
  return sync === "local" ? "local" : "pending";
}

export function firstFinished(records: GameRecord[]): GameRecord | undefined {
  // The id breaks a tie, so that every device picks the same one.
  const order = ({ finished, id }: GameRecord): string => `${finished?.at} ${id}`;
  return records
    .filter(({ finished }) => finished)
    .sort((one, other) => (order(one) < order(other) ? -1 : 1))[0];
}

/** Of the games of one daily: the one that counts, else the furthest played. */
export function standingDaily(records: GameRecord[]): GameRecord | undefined {
  return firstFinished(records) ?? records.toSorted((one, other) => other.moves.length - one.moves.length)[0];
}
