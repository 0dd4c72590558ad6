// A tab can store nothing once the database has been raised past its build's version. So the first worker of each
// version reloads the tabs of earlier builds as it takes over.
import { NOTES_CACHE, OLD_TABS_LOCK, REOPEN_PATH } from "../offline/protocol.ts";
import { DATABASE_NAME, DATABASE_VERSION } from "../storage/schema.ts";

declare const self: ServiceWorkerGlobalScope;

/** A note of the database version of the worker that last took over. */
const VERSION_NOTE = "/database-version";
const ANSWER_WAIT_MS = 5000;
/** Time for a tab to go away, wait a second there, and come back. */
const RETRY_MS = 3000;

export function isAppAddress(path: string): boolean {
  return !/^\/(api|assets|embed|icons|previews|screenshots)(\/|$)|^\/(llms|notices)\.txt$/.test(path);
}

export async function bringsNewDatabase(): Promise<boolean> {
  const note = await caches.match(VERSION_NOTE, { cacheName: NOTES_CACHE });
  return (await note?.json()) !== DATABASE_VERSION;
}

/** Whether a page has upgraded the database ahead of this worker, as after a hard reload. */
export async function isActiveBuildLockedOut(): Promise<boolean> {
  if (!(await bringsNewDatabase())) return false;
  const databases = await indexedDB.databases();
  return databases.some(({ name, version }) => name === DATABASE_NAME && version === DATABASE_VERSION);
}

/** A tab answers any message with its version, unless its build is too old to. */
function databaseVersionOf(tab: WindowClient): Promise<number | undefined> {
  const { port1, port2 } = new MessageChannel();
  tab.postMessage("database version", [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
    setTimeout(resolve, ANSWER_WAIT_MS);
  });
}

/**
 * A worker has no way to reload a tab, and knows only the address at which it was first opened. So it sends
 * the tab to a page that goes back, which restores the present address and the state that names the game.
 */
async function sendAwayAndBack(tab: WindowClient): Promise<void> {
  await tab.navigate(REOPEN_PATH);
  // Chromium would bring the old page back as it was, but it discards a page that has missed a message.
  tab.postMessage("discard");
}

/** The last resort, for WebKit, which brings the old page back while it is offline. The tab may then show another screen. */
async function sendToFirstAddress(tab: WindowClient): Promise<void> {
  const url = new URL(tab.url);
  // A navigation that changes only the fragment would not reload the page.
  if (url.hash) url.search = "reloaded";
  await tab.navigate(url);
}

async function reloadIfOld(tab: WindowClient, isKnownToBeOld: boolean): Promise<void> {
  if (!isAppAddress(new URL(tab.url).pathname)) return;
  if (!isKnownToBeOld && (await databaseVersionOf(tab)) === DATABASE_VERSION) return;
  // A page that changes its own address at that moment calls the navigation off, so it is tried twice.
  for (const send of [sendAwayAndBack, sendAwayAndBack, sendToFirstAddress]) {
    const stillThere = await self.clients.get(tab.id);
    if (!stillThere) return;
    await send(stillThere as WindowClient).catch(() => {});
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}

/** Takes control of every tab, so that even a first visit is served from the cache without a reload. */
export async function takeOverTabs(): Promise<void> {
  // The previous worker served these tabs. Any other tab came straight from the server, and may be of any build.
  const served = (await self.clients.matchAll()).map(({ id }) => id);
  if (!(await bringsNewDatabase())) return self.clients.claim();
  // The lock comes first, so a page that this worker controls can rely on it.
  const unlock = await new Promise<() => void>((locked) =>
    navigator.locks.request(OLD_TABS_LOCK, () => new Promise<void>(locked)),
  );
  await self.clients.claim();
  const tabs = await self.clients.matchAll({ type: "window" });
  // A reloading tab waits for this worker to activate, so activation must not wait for the reloads.
  void Promise.allSettled(tabs.map((tab) => reloadIfOld(tab, served.includes(tab.id)))).then(unlock);
  await (await caches.open(NOTES_CACHE)).put(VERSION_NOTE, new Response(`${DATABASE_VERSION}`));
}
