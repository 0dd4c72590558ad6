// This tab's database, wired to the browser.
import { onWake } from "../browser/wake.ts";
import { Database, type Disk, type Work } from "./database.ts";
import { Unreadable } from "./transaction.ts";

/** The disk's code is loaded on demand. A first visit has nothing stored, so its board does not wait for it. */
async function loadDisk(): Promise<Disk> {
  const { indexedDisk } = await import("./disk.ts").catch((cause) => {
    throw new Unreadable(undefined, { cause });
  });
  return indexedDisk;
}

export const database = new Database({
  read: async (work) => (await loadDisk()).read(work),
  write: async (work) => (await loadDisk()).write(work),
});

const tabs = new BroadcastChannel("pocketword-changes");
tabs.onmessage = ({ data: topics }) => database.announce({ topics });
database.subscribe(({ topics, transaction }) => {
  if (transaction && database.isDurable.peek()) tabs.postMessage(topics);
});
// A frozen tab misses other tabs' messages, so every query runs again on waking.
onWake(() => database.announce({}));

/** Writes a change that is only a convenience, and drops it if the database cannot be read. */
export function writeIfPossible(work: Work<unknown>): Promise<unknown> {
  return database.write(work, async () => {});
}
