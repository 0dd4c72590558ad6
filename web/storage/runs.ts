import { fnv128 } from "../../shared/hash.ts";
import type { Entry, ListGame, ListKind } from "../../shared/lists/list.ts";
import { countPlayed } from "../../shared/lists/ways.ts";
import { FIRST_LIST } from "../../shared/people/class.ts";
import type { Run, RunPupil } from "./records.ts";
import { Note, type Transaction } from "./transaction.ts";

/** The most that the stored runs may take, in characters of JSON. This is about 500 runs of 15 words. */
const MAX_LENGTH = 500_000;

/** The best time in the Quick five mode, in seconds. */
export const BEST_TIME = new Note<number | undefined>("best time", undefined);

export interface Step {
  /** The id of the word's game. */
  id: string;
  entry: Entry;
}

export function gameIdOf(word: string, seed: string): string {
  return fnv128(`${word} ${seed}`);
}

/** In a pupil's seed, this stands for the list in a round of practice. No list can have it as its id. */
export const PRACTICE = "*";

/**
 * Returns the seed of a pupil's first attempt at a list. A class's first list has the membership's key alone, as in
 * games that were stored when a class had only one list. A list whose game or language has changed needs new game
 * ids, so the caller then passes its `kind`.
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

/** Returns the words that the present attempt skips. */
export function creditedIn({ retry, pupil }: Run): NonNullable<RunPupil["credited"]> {
  return (!retry && pupil?.credited) || [];
}

function presentEntries(run: Run): Entry[] {
  const credited = creditedIn(run).map(({ word }) => word);
  return run.list.entries.filter(({ word }) => run.retry?.words.includes(word) ?? !credited.includes(word));
}

/** Returns the words of the present attempt. A class counts only the first attempt. */
export function presentSteps(run: Run): Step[] {
  return presentEntries(run).map((entry) => ({
    id: gameIdOf(entry.word, run.retry?.seed ?? run.seed),
    entry,
  }));
}

/** Returns the game that the run's words are played as, when they are played one by one. */
export function gameIn({ way, list }: Run): ListGame {
  return !way || way === "climb" ? list.game : way;
}

/** A run that is played as a climb has one game, with this id. */
export function climbIdOf({ seed }: Run): string {
  return fnv128(seed);
}

export function lengthOf(run: Run): number {
  return run.way === "climb" ? countPlayed(run.list, run.way) : presentEntries(run).length;
}

/** Returns the runs, the most recently opened first. */
export async function readRuns(transaction: Transaction): Promise<Run[]> {
  return (await transaction.find("runs")).sort((one, other) => (other.order ?? 0) - (one.order ?? 0));
}

/**
 * Stores the run as the most recent. The oldest runs are deleted to make room, except those of a pupil who is still
 * joining a class. Their games are kept.
 */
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

/**
 * Resumes the stored run of that id, or else stores this one. A pupil's run always replaces the stored one, since the
 * caller has brought it up to date.
 */
export async function openRun(transaction: Transaction, run: Run): Promise<void> {
  await putRun(transaction, (!run.pupil && (await transaction.get("runs", run.id))) || run);
}

export async function changeRun(transaction: Transaction, id: string, change: Partial<Run>): Promise<void> {
  const run = await transaction.get("runs", id);
  if (run) transaction.put("runs", id, { ...run, ...change });
}
