import { fnv128 } from "../../shared/hash.ts";
import type { Entry, ListGame, ListKind } from "../../shared/lists/list.ts";
import { countPlayed } from "../../shared/lists/ways.ts";
import { FIRST_LIST } from "../../shared/people/class.ts";
import type { Run, RunPupil } from "./records.ts";
import { Note, type Transaction } from "./transaction.ts";

/** Characters of JSON: some 500 runs of 15 words. */
const MAX_LENGTH = 500_000;

/** Quick five's, in seconds. */
export const BEST_TIME = new Note<number | undefined>("best time", undefined);

export interface Step {
  /** The game's. */
  id: string;
  entry: Entry;
}

export function gameIdOf(word: string, seed: string): string {
  return fnv128(`${word} ${seed}`);
}

/** In a pupil's seed, this stands for the list in a round of practice. No list can have it as its id. */
export const PRACTICE = "*";

/**
 * The seed of a pupil's first go at a list. The first list's is the membership's key alone, as it was when a class had
 * only that one. A list whose game or language has changed needs new games, and so gives its `kind`.
 */
export function homeworkSeed(key: string, listId: string, kind?: ListKind): string {
  if (kind) return `${key} ${listId} ${kind.game} ${kind.language}`;
  return listId === FIRST_LIST ? key : `${key} ${listId}`;
}

/** The membership and the list of a pupil's run. */
export function homeworkOf({ seed }: Run): { key: string; listId: string } {
  const [key = "", listId = FIRST_LIST] = seed.split(" ");
  return { key, listId };
}

export function pupilRunId(seed: string): string {
  return fnv128(seed);
}

export async function runsOfPupil(transaction: Transaction, key: string): Promise<Run[]> {
  return (await transaction.find("runs")).filter((run) => run.pupil && homeworkOf(run).key === key);
}

/** The words that the present go need not ask. */
export function creditedIn({ retry, pupil }: Run): NonNullable<RunPupil["credited"]> {
  return (!retry && pupil?.credited) || [];
}

function presentEntries(run: Run): Entry[] {
  const credited = creditedIn(run).map(({ word }) => word);
  return run.list.entries.filter(({ word }) => run.retry?.words.includes(word) ?? !credited.includes(word));
}

/** The words of the present go. A class counts only the first go. */
export function presentSteps(run: Run): Step[] {
  return presentEntries(run).map((entry) => ({
    id: gameIdOf(entry.word, run.retry?.seed ?? run.seed),
    entry,
  }));
}

/** The game that its words are played as, one after another. */
export function gameIn({ way, list }: Run): ListGame {
  return !way || way === "climb" ? list.game : way;
}

/** A run that is a climb has this one game. */
export function climbIdOf({ seed }: Run): string {
  return fnv128(seed);
}

export function lengthOf(run: Run): number {
  return run.way === "climb" ? countPlayed(run.list, run.way) : presentEntries(run).length;
}

/** The last opened first. */
export async function readRuns(transaction: Transaction): Promise<Run[]> {
  return (await transaction.find("runs")).sort((one, other) => (other.order ?? 0) - (one.order ?? 0));
}

/** Puts it first. The oldest make room, but none of a pupil who is still joining their class. Their games stay. */
export async function putRun(transaction: Transaction, run: Run): Promise<void> {
  const others = (await readRuns(transaction)).filter(({ id }) => id !== run.id);
  transaction.put("runs", run.id, { ...run, order: (others[0]?.order ?? 0) + 1 });
  let length = JSON.stringify(run).length;
  for (const other of others) {
    length += JSON.stringify(other).length;
    if (
      length > MAX_LENGTH &&
      (await transaction.get("memberships", homeworkOf(other).key))?.state !== "joining"
    )
      transaction.delete("runs", other.id);
  }
}

/** Goes on with the stored run of that id, or else begins this one. A pupil's comes up to date already. */
export async function openRun(transaction: Transaction, run: Run): Promise<void> {
  await putRun(transaction, (!run.pupil && (await transaction.get("runs", run.id))) || run);
}

export async function changeRun(transaction: Transaction, id: string, change: Partial<Run>): Promise<void> {
  const run = await transaction.get("runs", id);
  if (run) transaction.put("runs", id, { ...run, ...change });
}
