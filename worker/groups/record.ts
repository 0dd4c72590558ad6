import type { Language } from "../../shared/words/alphabets.ts";
import type { Roster } from "../seats/roster.ts";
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

/** The row under the key `group`. */
export interface GroupRecord extends GroupPlan, Roster {
  format: 1;
  /** Set if the maker took a seat in making the group. It stays when they leave. */
  makerSeat?: number;
  isClosed?: boolean;
  revoked?: Revoked;
  /** To the day. */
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

/** Only a class has this row, a `WordList`. It is apart from the record, which each newcomer writes again. */
export const LIST_KEY = "list";

/** A class's row under the key `words/SEAT`: that member's results, by word. */
export type WordScores = Record<string, StoredScore>;

export const WORDS_PREFIX = "words/";
