// The runtime makes a database for every id that is asked for, and keeps it when the game is deleted. A database
// that lives on keeps the bytes of whatever was deleted from it.
import { existsSync, readFileSync, rmSync, statSync } from "node:fs";
import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { setImmediate, setTimeout } from "node:timers/promises";
import { Scrubber } from "./scrubber.ts";

const OBJECT_FILE = /[0-9a-f]{64}\.sqlite$/;
/** The runtime's list of alarms, which names their objects. It is open for as long as the runtime runs. */
const ALARMS_FILE = /metadata\.sqlite$/;
/** A game loses no row until it is erased, and that empties its file. */
const GAME_FILE = /-GameObject[\\/]/;
/** The rate limits' counts, by network address. */
const COUNTS_FOLDER = "ratelimit";
const PAGE_BYTES = 4096;
/** Where SQLite's header counts the pages. */
const PAGE_COUNT_OFFSET = 28;
/** Far longer than the runtime keeps an idle object. */
const CLOSED_AFTER_MS = 10 * 60_000;
/** What a start has not scrubbed by then is left to the sweep that follows it at once. */
const START_BUDGET_MS = 2000;
/** The runtime closes an object that has been idle for ten seconds. A sweep waits ten minutes for that. */
const REVISIT_MS = 2000;
const MAX_REVISITS = 300;

async function filesIn(dataDir: string, folder: string, pattern: RegExp): Promise<string[]> {
  const path = join(dataDir, folder);
  const names = existsSync(path) ? await readdir(path, { recursive: true }) : [];
  return names.filter((name) => pattern.test(name)).map((name) => join(path, name));
}

function sizeOf(file: string): number {
  return statSync(file, { throwIfNoEntry: false })?.size ?? 0;
}

/** The first page only lists the tables, so a database of one page has none, unless they are still in its log. */
function isEmpty(file: string): boolean {
  const size = sizeOf(file);
  if (size > PAGE_BYTES || sizeOf(`${file}-wal`) > 0) return false;
  return size === 0 || (size === PAGE_BYTES && readFileSync(file).readUInt32BE(PAGE_COUNT_OFFSET) === 1);
}

/** An open database has a log beside it, except just after its object was erased. */
function isClosed(file: string): boolean {
  return !existsSync(`${file}-wal`) && statSync(file).mtimeMs < Date.now() - CLOSED_AFTER_MS;
}

function remove(file: string): void {
  for (const suffix of ["-shm", "-wal", ""]) rmSync(file + suffix, { force: true });
}

function mayHoldLeftovers(file: string): boolean {
  return !GAME_FILE.test(file) && !isEmpty(file);
}

/** For when no runtime is using the folder. */
export async function sweepStopped(dataDir: string): Promise<void> {
  rmSync(join(dataDir, COUNTS_FOLDER), { recursive: true, force: true });
  const objects = await filesIn(dataDir, "do", OBJECT_FILE);
  for (const file of objects) if (isEmpty(file)) remove(file);
  const scrubber = new Scrubber(dataDir);
  for (const file of await filesIn(dataDir, "do", ALARMS_FILE)) scrubber.scrub(file);
  const deadline = performance.now() + START_BUDGET_MS;
  for (const file of scrubber.changedAmong(objects.filter(mayHoldLeftovers)))
    if (performance.now() < deadline) scrubber.scrub(file);
  scrubber.finish();
}

/**
 * A game made in a file as it was being removed would be lost, and a request would fail on a file that is being
 * scrubbed. So each is dealt with in one synchronous step, which `betweenRequests` runs while the runtime has no request.
 */
export async function sweepRunning(
  dataDir: string,
  betweenRequests: (step: () => void) => Promise<void>,
  signal?: AbortSignal,
): Promise<void> {
  const inTurn = async (step: () => void): Promise<void> => {
    await setImmediate(undefined, { signal });
    await betweenRequests(() => {
      if (!signal?.aborted) step();
    });
  };
  const objects = await filesIn(dataDir, "do", OBJECT_FILE);
  const counts = await filesIn(dataDir, COUNTS_FOLDER, OBJECT_FILE);
  const isSpent = (file: string): boolean => counts.includes(file) || isEmpty(file);
  for (const file of [...objects, ...counts]) {
    await setImmediate(undefined, { signal });
    if (isSpent(file)) await inTurn(() => isSpent(file) && isClosed(file) && remove(file));
  }

  signal?.throwIfAborted();
  const scrubber = new Scrubber(dataDir);
  const waiting = new Set(scrubber.changedAmong(objects.filter(mayHoldLeftovers)));
  for (let visit = 0; waiting.size > 0 && visit <= MAX_REVISITS; visit++) {
    if (visit > 0) await setTimeout(REVISIT_MS, undefined, { signal });
    for (const file of waiting)
      await inTurn(() => (isEmpty(file) || scrubber.scrub(file)) && waiting.delete(file));
  }
  signal?.throwIfAborted();
  scrubber.finish();
}
