import type { Reason } from "../../shared/api/reasons.ts";
import { fnv128 } from "../../shared/hash.ts";
import type { Entry, WordList } from "../../shared/lists/list.ts";

/** Characters of JSON: some 500 runs of 15 words. */
const MAX_LENGTH = 500_000;

export interface Pupil {
  group: string;
  token: string;
  name: string;
  /** The words whose results the class has had. */
  sent: string[];
  /** Why the class takes no more. */
  refusal?: Reason | undefined;
}

/** Someone's way through a list. Each word is a game like any other, and the games are the progress. */
export interface Run {
  id: string;
  list: WordList;
  /** Its games' ids are made from this. */
  seed: string;
  /** A later go at some of the words. */
  retry?: { seed: string; words: string[] } | undefined;
  /** How many words of the present go were finished when it was last on screen. */
  done: number;
  pupil?: Pupil | undefined;
  /** Set in Quick five, with the best time from before it. */
  quick?: { toBeat?: number | undefined } | undefined;
}

export interface Runs {
  format: 1;
  /** The latest first. */
  runs: Run[];
  /** Quick five's. */
  bestSeconds?: number;
}

export const NO_RUNS: Runs = { format: 1, runs: [] };

export interface Step {
  /** The game's. */
  id: string;
  entry: Entry;
}

function stepsFrom(seed: string, entries: Entry[]): Step[] {
  return entries.map((entry) => ({ id: fnv128(`${entry.word} ${seed}`), entry }));
}

/** The first go, which is the one that a class counts. */
export function firstSteps({ seed, list }: Run): Step[] {
  return stepsFrom(seed, list.entries);
}

export function presentSteps(run: Run): Step[] {
  const { retry, list } = run;
  const retried = list.entries.filter(({ word }) => retry?.words.includes(word));
  return retry ? stepsFrom(retry.seed, retried) : firstSteps(run);
}

export function lengthOf({ retry, list }: Run): number {
  return (retry?.words ?? list.entries).length;
}

function owesResults({ pupil, retry, done, list }: Run): boolean {
  return !!pupil && !pupil.refusal && pupil.sent.length < (retry ? list.entries.length : done);
}

/** Puts it first. The oldest make room, but none whose class still waits for a result. Their games stay. */
export function withRun(stored: Runs, run: Run): Runs {
  let length = 0;
  const runs = [run, ...stored.runs.filter(({ id }) => id !== run.id)].filter((each) => {
    length += JSON.stringify(each).length;
    return length <= MAX_LENGTH || each === run || owesResults(each);
  });
  return { ...stored, runs };
}

export function withChange(stored: Runs, id: string, change: (run: Run) => Partial<Run>): Runs {
  return { ...stored, runs: stored.runs.map((run) => (run.id === id ? { ...run, ...change(run) } : run)) };
}
