// What a class stores beside its group's record. The first list keeps the keys from when a class had only one, so that
// stored classes still open.
import type { Entry, ListKind } from "../../shared/lists/list.ts";
import { FIRST_LIST, type ListSummary, type Mark, type Schedule } from "../../shared/people/class.ts";
import type { StoredScore } from "../groups/first-finish.ts";

/** The row under the key `lists` has one for each list. A class that has only the list it was started with may lack it. */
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
 * One pupil's marks, so that nobody has to read a year's results to add them up. The mark of the list that the pupil
 * is working on is left to its results, so this row is written when they turn to another list, and not for each word.
 */
export interface Tally {
  current: string;
  others: [list: string, mark: Mark][];
}

export function tallyKey(seat: number): string {
  return `marks/${seat}`;
}
