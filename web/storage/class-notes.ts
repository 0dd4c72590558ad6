// These notes cache what the server last said about a class's lists, and about each pupil's progress in them.
import type { WordList } from "../../shared/lists/list.ts";
import type { ListSummary, Schedule } from "../../shared/people/class.ts";
import type { Score } from "../../shared/people/group.ts";
import { Note, startingWith, type Transaction } from "./transaction.ts";

export interface KeptList extends Schedule {
  version: string;
  list: WordList;
  /** Words that have left the list. A result for one that was mended still earns its points. */
  former: string[];
}

/** A word that the class has a result for. */
export interface DoneWord {
  word: string;
  /** The date on which this device first heard of it. */
  on: string;
  /** This is missing on a device that joined by the pupil's name alone, since the class does not show it scores. */
  score?: Pick<Score, "status" | "mistakes" | "hints" | "mended"> | undefined;
}

/** The lists that have opened, the oldest first. */
export function openListsNote(classId: string): Note<ListSummary[]> {
  return new Note(`class ${classId} lists`, []);
}

export function keptListNote(classId: string, listId: string): Note<KeptList | undefined> {
  return new Note(`class ${classId} list ${listId}`, undefined);
}

export async function keptListIds(transaction: Transaction, classId: string): Promise<string[]> {
  const prefix = `class ${classId} list `;
  return (await transaction.keys("notes", startingWith(prefix))).map((key) => key.slice(prefix.length));
}

/** Each list's id, with how many of its words the class has the pupil's results for. */
export function countsNote(key: string): Note<[string, number][]> {
  return new Note(`pupil ${key} counts`, []);
}

export function doneNote(key: string, listId: string): Note<DoneWord[] | undefined> {
  return new Note(`pupil ${key} list ${listId}`, undefined);
}

/** The ids of the games that the pupil has been dealt for practice. */
export function practiceNote(key: string): Note<string[]> {
  return new Note(`pupil ${key} practice`, []);
}

/** `id` is a class's id, or the key of a pupil's membership. */
export async function forgetNotes(
  transaction: Transaction,
  of: "class" | "pupil",
  id: string,
): Promise<void> {
  for (const key of await transaction.keys("notes", startingWith(`${of} ${id} `)))
    transaction.delete("notes", key);
}
