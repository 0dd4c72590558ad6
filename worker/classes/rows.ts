// What a class stores beside its group's record. The first list keeps the keys from when a class had only one, so that
// stored classes still open.
import type { Entry, ListKind } from "../../shared/lists/list.ts";
import { FIRST_LIST, type ListSummary, type Mark, type Schedule } from "../../shared/people/class.ts";
import type { StoredScore } from "../groups/first-finish.ts";

/**
 * A list without its words. The row under `HEADS_KEY` is an array of these. A class that has only the list it was
 * started with may lack that row.
 */
export interface ListHead extends Omit<ListSummary, "done">, Schedule {
  /** The date on which it was added. The list that the class was started with has none. */
  added?: string;
}

export const HEADS_KEY = "lists";

/** The row under this key is a `WordList`. */
export function listKey(list: string): string {
  return list === FIRST_LIST ? "list" : `lists/${list}`;
}

/** An entry that a list no longer has in this form, though a device that was offline may still send its result. */
export interface FormerEntry extends ListKind, Omit<Entry, "clue"> {
  /** The word that it was mended to. */
  to?: string;
}

/** The row under this key has a list's former entries, with the latest last. */
export function formerKey(list: string): string {
  return `former/${list}`;
}

/** One pupil's results on one list, by word. */
export type WordScores = Record<string, StoredScore>;

export function scoresKey(seat: number, list: string): string {
  return list === FIRST_LIST ? `words/${seat}` : `words/${seat}/${list}`;
}

/**
 * One pupil's totals for each list, which save reading a year's results. The total for `current`, the list whose
 * results changed last, is not stored but added up when needed. So this row is written only when the list changes.
 */
export interface Tally {
  current: string;
  others: [list: string, mark: Mark][];
}

export function tallyKey(seat: number): string {
  return `marks/${seat}`;
}
