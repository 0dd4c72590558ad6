import { deleteDB } from "idb";
import { mayBeWiped } from "../../browser/platform.ts";
import { go } from "../../navigation/navigation.ts";
import { api, sync } from "../../session/network.ts";
import { BACKUP, type Backup } from "../../storage/backup.ts";
import { Database } from "../../storage/database.ts";
import { database } from "../../storage/device.ts";
import { indexedDisk } from "../../storage/disk.ts";
import { forgetPreferences, isRefusal } from "../../storage/preferences.ts";
import { backup } from "../../storage/queries.ts";
import { DATABASE_NAME } from "../../storage/schema.ts";
import { Unreadable } from "../../storage/transaction.ts";
import { COOKIE } from "../../sync/cookie.ts";
import { eraseFromServer } from "../../sync/erasure.ts";

/** The reason why deletion did not finish. The device still has all its data. */
export type Setback = "unreached" | "refused" | "stopped" | "unreadable" | "kept";

type Step = "begun" | "stopped" | "done";
const tabs = new BroadcastChannel("pocketword-erase");
let resumeSync = (): void => {};

/** A game on screen would be stored and sent again, so every tab leaves its board while data is deleted. */
async function follow(step: Step): Promise<void> {
  if (step === "done") {
    history.replaceState(null, "", "/privacy#deleted");
    return location.reload();
  }
  resumeSync();
  if (step === "stopped") return;
  if (location.pathname !== "/privacy") go("/privacy");
  await sync.sender.pause(
    new Promise<void>((resolve) => {
      resumeSync = resolve;
    }),
  );
}

tabs.onmessage = ({ data }: MessageEvent<Step>) => follow(data);

function announce(step: Step): Promise<void> {
  tabs.postMessage(step);
  return follow(step);
}

async function clearServer(
  stop: AbortSignal,
  onProgress: (done: number, total: number) => void,
): Promise<Setback | undefined> {
  // A linked device may have games, seats and classes that this one has yet to hear of.
  await sync.catchUpOutOfTurn(stop);
  try {
    return await eraseFromServer(api, database, stop, onProgress);
  } catch (error) {
    if (error instanceof Unreadable) return "unreadable";
    throw error;
  }
}

/**
 * Records that the backup cookie must be ignored. Only the server can clear the cookie, and the next page
 * load asks it to. Until then the empty device must not restore from it. A new `Database` writes the note,
 * since this tab's own would also write back the data that it holds in memory.
 */
function disownCookie(choice: Backup["choice"]): Promise<void> {
  return new Database(indexedDisk).write((transaction) =>
    BACKUP.change(transaction, () => ({ isKnown: true, choice })),
  );
}

async function clearDevice(): Promise<Setback | undefined> {
  try {
    const { choice } = backup.value;
    await deleteDB(DATABASE_NAME).catch((error) => isRefusal(error) || Promise.reject(error));
    forgetPreferences();
    // The rows stay readable in the browser's files until it removes those, which only a server can ask for.
    await api("clearSiteData", {});
    if (mayBeWiped) await disownCookie(choice);
    return undefined;
  } catch {
    return "kept";
  }
}

let attempts = 0;

async function withTabsAside(work: () => Promise<Setback | undefined>): Promise<Setback | undefined> {
  const attempt = ++attempts;
  await announce("begun");
  // If this tab closed midway, the other tabs would stay paused for ever.
  const resumeOthers = (): void => tabs.postMessage("stopped" satisfies Step);
  addEventListener("pagehide", resumeOthers);
  const setback = await work().finally(() => removeEventListener("pagehide", resumeOthers));
  if (!setback) await announce("done");
  // A stopped attempt ends only with its last request. If another has begun by then, sync must stay paused.
  else if (attempt === attempts) await announce("stopped");
  return setback;
}

/** The server is cleared first, since that needs the ids on the device. The page reloads once everything is deleted. */
export async function eraseEverywhere(...how: Parameters<typeof clearServer>): Promise<Setback | undefined> {
  // If the browser has just wiped this device, it must first find its backup, so that the backup is deleted too.
  if (mayBeWiped && !backup.value.isKnown && (await sync.sender.drain(COOKIE))) return "unreached";
  return withTabsAside(async () => (await clearServer(...how)) ?? clearDevice());
}

export function eraseFromDevice(): Promise<Setback | undefined> {
  return withTabsAside(clearDevice);
}
