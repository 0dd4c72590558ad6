import { fnv128 } from "../../shared/hash.ts";
import type { Entry, ListGame } from "../../shared/lists/list.ts";
import { countPlayed } from "../../shared/lists/ways.ts";
import type { Run } from "./records.ts";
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

export function pupilRunId(key: string): string {
  return fnv128(key);
}

/** The words of the present go. A class counts only the first go. */
export function presentSteps({ list, seed, retry }: Run): Step[] {
  return list.entries
    .filter(({ word }) => !retry || retry.words.includes(word))
    .map((entry) => ({ id: gameIdOf(entry.word, retry?.seed ?? seed), entry }));
}

/** The game that its words are played as, one after another. */
export function gameIn({ way, list }: Run): ListGame {
  return !way || way === "climb" ? list.game : way;
}

/** A run that is a climb has this one game. */
export function climbIdOf({ seed }: Run): string {
  return fnv128(seed);
}

export function lengthOf({ retry, list, way = list.game }: Run): number {
  return retry?.words.length ?? countPlayed(list, way);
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
    if (length > MAX_LENGTH && (await transaction.get("memberships", other.seed))?.state !== "joining")
      transaction.delete("runs", other.id);
  }
}

/** Goes on with the stored run of that id, or else begins this one. */
export async function openRun(transaction: Transaction, run: Run): Promise<void> {
  await putRun(transaction, (await transaction.get("runs", run.id)) ?? run);
}

export async function changeRun(transaction: Transaction, id: string, change: Partial<Run>): Promise<void> {
  const run = await transaction.get("runs", id);
  if (run) transaction.put("runs", id, { ...run, ...change });
}
