import type { Language } from "../../shared/words/alphabets.ts";
import type { Holder, Roster } from "../seats/roster.ts";
import type { StoredScore } from "./first-finish.ts";
import type { Revoked } from "./revoked.ts";

/** What the Worker chooses for a new group. */
export interface GroupPlan {
  id: string;
  title: string;
  language: Language;
  code: string;
  ownerToken: string;
}

/** One of a seat's tokens. */
export interface Pass {
  token: string;
  /** The personal code that can be exchanged for this token. */
  code?: string;
  /** Set if the holder joined by typing an existing pupil's name, and so may send results but not see them. */
  isShared?: true;
  /**
   * The name that they typed, in the roster's spelling if it was the whole name. They are shown only this, even after
   * a renaming or a merge, since they may not see the roster.
   */
  typedName?: string;
  /** The token's seat before a merge. A device that has not heard of the merge asks to leave that seat. */
  formerSeat?: number;
}

export interface Player extends Holder, Pick<Pass, "code"> {
  /** The nonce of the request that last replaced the code, so that a repeat gets the same code. */
  nonce?: string;
  /**
   * Set once a personal code has been used, even if it was replaced since. Typing the pupil's name then no longer gives
   * their seat.
   */
  hasUsedCard?: true | undefined;
  /** A pupil's further tokens, from merges and from a shared name. */
  others?: Pass[];
}

export interface GroupSeat {
  seat: number;
  player: Player;
}

export interface TeacherKey {
  code: string;
  made: string;
  /** The nonce of the request that made the key, so that a repeat gets the same key. */
  nonce?: string;
}

/** The row under the key `group`. A class has further rows, in `worker/classes/rows.ts`. */
export interface GroupRecord extends GroupPlan, Roster {
  format: 1;
  seats: GroupSeat[];
  key?: TeacherKey;
  /**
   * The ids of deleted lists, oldest first. They let a teacher's device tell a deleted list from one that a restored
   * backup lacks.
   */
  deletedLists?: string[];
  /** Set if the maker took a seat in making the group. It stays when they leave. */
  makerSeat?: number;
  isClosed?: boolean;
  revoked?: Revoked;
  /** When the group was last used. To save writes, this may be up to a day behind. */
  activeAt: number;
}

export const RECORD_KEY = "group";

/** The only lasting row of a deleted group: when it was deleted. It stops a token from making that group again. */
export const TOMBSTONE_KEY = "deleted";

/** The row under the key `days/DATE`: that date's results, by seat and game. */
export type Day = Record<number, Record<string, StoredScore>>;

export const DAY_PREFIX = "days/";

/** The row under the key `weeks/MONDAY` is a `PastWeek` that has been frozen. */
export const WEEK_PREFIX = "weeks/";
