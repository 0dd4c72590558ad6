import { fnv128 } from "../../shared/hash.ts";
import type { WordList } from "../../shared/lists/list.ts";
import type { Way } from "../../shared/lists/ways.ts";
import { wayPath } from "../navigation/links.ts";
import { go, showGame } from "../navigation/navigation.ts";
import { database } from "../storage/device.ts";
import { runs } from "../storage/queries.ts";
import type { GameRecord, Run } from "../storage/records.ts";
import { climbIdOf, openRun, presentSteps } from "../storage/runs.ts";
import { randomId } from "./new-game.ts";

/** The change to a run that begins a retry of those words. */
export function goAgain(words: string[]): Partial<Run> {
  return { retry: { seed: randomId(), words }, done: 0 };
}

export function runPath(id: string): string {
  return `/run/${id}`;
}

/** A device has one run of each list for each way to play it, beside those of pupils. */
export function runIdOf(list: WordList, way: Way): string {
  return fnv128(JSON.stringify(list) + (way === list.game ? "" : way));
}

/** Goes on with the stored run of that id, or else begins this one. Its screen waits for the write, and reports a failure. */
export function showRun(run: Run): void {
  database.write((transaction) => openRun(transaction, run)).catch(() => {});
  go(runPath(run.id));
}

export function playList(list: WordList, way: Way): void {
  showRun({ id: runIdOf(list, way), list, ...(way !== list.game && { way }), seed: randomId(), done: 0 });
}

/** Opens a game, within its run if it is waiting in one. For a pupil's, the class first asks who is playing. */
export async function resumeGame(record: GameRecord): Promise<void> {
  const candidates = record.source === "list" && !record.finished ? await runs.current().catch(() => []) : [];
  const run = candidates.find(
    (each) => climbIdOf(each) === record.id || presentSteps(each).some(({ id }) => id === record.id),
  );
  if (run) go(run.pupil ? homeOf(run) : runPath(run.id));
  else showGame(record);
}

/** The page that a run was begun from, and can be taken up from. */
function homeOf({ quick, pupil, list, way }: Run): string {
  if (quick) return "/jumble";
  return pupil ? `/groups/${pupil.group}` : wayPath(list, way);
}

/** A pupil's run leaves the browser's history, or Back would show the next pupil its results and its answers. */
export function goHome(run: Run): void {
  go(homeOf(run), { replace: !!run.pupil });
}
