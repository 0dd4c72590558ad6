// A class is a group that follows its owner's lists, and not the dailies.
import type { ListGame } from "../lists/list.ts";

export const MAX_CLASS_LISTS = 60;
export const LIST_ID = /^[\w-]{1,64}$/;
/** The id of the list that a class was started with. */
export const FIRST_LIST = "1";
/** How many tokens a pupil may gain from merges and from a shared name. */
export const MAX_OTHER_TOKENS = 30;

export interface Schedule {
  /** Until this date begins, the list is the owner's alone. */
  opens?: string;
  /** Results are still taken after it. */
  due?: string;
  /** The minutes by which the class's clocks are ahead of UTC, which decide when `opens` begins. 0 if left out. */
  utcOffset?: number;
}

/** One of a class's lists, without its words. */
export interface ListSummary extends Omit<Schedule, "utcOffset"> {
  id: string;
  title: string;
  game: ListGame;
  /** How many words it has. */
  words: number;
  /** This changes whenever the list's content does, but not when only its dates do. */
  version: string;
  /** With a seat's token: how many of the words that pupil has done. */
  done?: number;
}

/** A mistyped entry and its correction, each by its `word`. They are equal if only a Spell entry's `written` changes. */
export interface Mend {
  from: string;
  to: string;
}

export interface Mark {
  /** How many words have a result. */
  done: number;
  points: number;
}

/** Every member, with their totals, and a mark for each of `lists`, in that order. */
export interface Marks {
  lists: ListSummary[];
  members: (Mark & { seat: number; name: string; marks: Mark[] })[];
}

/** A pupil with their personal code. */
export interface Card {
  seat: number;
  name: string;
  code: string;
}

/** What joining does in a class that already has a pupil of that name. By default it makes another seat. */
export const IF_NAME_TAKEN = ["refuse", "share"] as const;
export type IfNameTaken = (typeof IF_NAME_TAKEN)[number];
