// This tab's database, wired to the browser.
import { afterNextFrame } from "../browser/frame.ts";
import { onWake } from "../browser/wake.ts";
import { Database, type Disk, type Work } from "./database.ts";
import { holdGame } from "./hold-game.ts";
import type { GameRecord } from "./records.ts";
import { Unreadable } from "./transaction.ts";

let games: typeof import("./games.ts") | undefined;

/** Loads IndexedDB's code and the code that stores a game. A first visit has nothing stored, so its board waits for neither. */
async function loadDisk(): Promise<Disk> {
  const [{ indexedDisk }, loaded] = await Promise.all([import("./disk.ts"), import("./games.ts")]).catch(
    (cause) => {
      throw new Unreadable(undefined, { cause });
    },
  );
  games = loaded;
  return indexedDisk;
}

/** A transaction cannot wait for a download, but the disk has loaded this by the time that it opens one. */
function loadedGames(): NonNullable<typeof games> {
  if (!games) throw new Unreadable();
  return games;
}

export const database = new Database({
  read: async (work) => (await loadDisk()).read(work),
  async write(work) {
    // A first visit's first write stores the board that is being drawn, and starting a download would hold that up.
    if (!games) await afterNextFrame();
    return (await loadDisk()).write(work);
  },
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

/** Stores a game that is being played. It never fails. */
export function saveGame(record: GameRecord): Promise<GameRecord> {
  return database.write(
    async (transaction) => loadedGames().addPlayedGame(transaction, record),
    holdGame(record),
  );
}

/** Raises the time of a stored game. A move stores it too, so a failure loses only the time since the last move. */
export function saveSeconds(id: string, seconds: number): void {
  void writeIfPossible(async (transaction) => loadedGames().keepSeconds(transaction, id, seconds));
}
