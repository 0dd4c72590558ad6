import { fnv128 } from "../../shared/hash.ts";
import type { WordList } from "../../shared/lists/list.ts";
import { go, showGame } from "../navigation/navigation.ts";
import type { GameRecord } from "../storage/record.ts";
import { NO_RUNS, presentSteps, type Run, withChange, withRun } from "../storage/runs.ts";
import { Stored } from "../storage/stored.ts";
import { randomId } from "./new-game.ts";

export const runs = new Stored("-runs", NO_RUNS);

/** A component that asks follows it. */
export function findRun(id: string): Run | undefined {
  return runs.value.runs.find((run) => run.id === id);
}

export function keepRun(run: Run): void {
  runs.update((stored) => withRun(stored, run));
}

export function dropRun(id: string): void {
  runs.update((stored) => ({ ...stored, runs: stored.runs.filter((run) => run.id !== id) }));
}

export function changeRun(id: string, change: (run: Run) => Partial<Run>): void {
  runs.update((stored) => withChange(stored, id, change));
}

/** The change that begins a later go at those words. */
export function goAgain(words: string[]): Partial<Run> {
  return { retry: { seed: randomId(), words }, done: 0 };
}

export function runPath(id: string): string {
  return `/run/${id}`;
}

/** A device has one run of each list, beside those of pupils. */
export function runIdOf(list: WordList): string {
  return fnv128(JSON.stringify(list));
}

/** Goes on with that list, or begins it. */
export function playList(list: WordList): void {
  const id = runIdOf(list);
  keepRun(findRun(id) ?? { id, list, seed: randomId(), done: 0 });
  go(runPath(id));
}

/** Opens a game, within its run if it is waiting in one. */
export function resumeGame(record: GameRecord): void {
  const isInRun = (run: Run): boolean => presentSteps(run).some(({ id }) => id === record.id);
  const run = record.source === "list" && !record.finished && runs.peek().runs.find(isInRun);
  if (run) go(runPath(run.id));
  else showGame(record);
}
