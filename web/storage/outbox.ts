import { sameJson } from "../../shared/json.ts";
import { savedFields } from "../../shared/saved/fields.ts";
import type { SavedGame } from "../../shared/saved/game.ts";
import type { GameRecord } from "./record.ts";

/** How far the device has got with a player. */
export interface Bookmark {
  player: string;
  cursor?: string | undefined;
  /** A hash of the seats that the player has been sent. */
  seats?: string | undefined;
  /** A mark for each list and place that needs no sending as it now is. */
  settled?: string[] | undefined;
}

/**
 * The games that have changed since the player last had them, so that a sync never reads the whole history. While
 * there is a bookmark, the disk marks a game in the transaction that changes it. Each method throws `Unreadable`.
 */
export interface Outbox {
  bookmark(): Promise<Bookmark | undefined>;
  /** Starts from nothing with that player: every game is marked. */
  begin(player: string): Promise<Bookmark>;
  next(limit: number): Promise<{ records: GameRecord[]; waiting: number }>;
  /**
   * Moves the bookmark, and unmarks those of the games that have not changed since. It gives false and does nothing
   * if the bookmark is no longer `from`: another tab may have found meanwhile that the player was forgotten.
   */
  advance(from: Bookmark, to: Bookmark, settled: SavedGame[]): Promise<boolean>;
  end(): Promise<void>;
}

export function isSameGame(one: SavedGame | undefined, other: SavedGame): boolean {
  return one !== undefined && sameJson(savedFields(one), savedFields(other));
}

/** Whether that write gives the player something to learn. */
export function isNews(before: GameRecord | undefined, after: GameRecord): boolean {
  return after.moves.length > 0 && !isSameGame(before, after);
}
