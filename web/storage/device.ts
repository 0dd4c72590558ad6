// This tab's database, wired to the browser.
import { onWake } from "../browser/wake.ts";
import { Database, type Work } from "./database.ts";
import { indexedDisk } from "./disk.ts";

export const database = new Database(indexedDisk);

const tabs = new BroadcastChannel("pocketword-changes");
tabs.onmessage = ({ data: topics }) => database.announce({ topics });
database.subscribe(({ topics, transaction }) => {
  if (transaction && database.isDurable.peek()) tabs.postMessage(topics);
});
// A tab that was frozen has heard nothing.
onWake(() => database.announce({}));

/** For a change that only saves trouble later, and may be dropped while the database cannot be read. */
export function writeIfPossible(work: Work<unknown>): Promise<unknown> {
  return database.write(work, async () => {});
}
