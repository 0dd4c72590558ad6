import { messageSW, Workbox } from "workbox-window";
import type { Language } from "../../shared/words/alphabets.ts";
import { onWake } from "../browser/wake.ts";
import { isCurrent } from "../features/solo/choose-game.ts";
import { sheets } from "../navigation/navigation.ts";
import { device } from "../session/device.ts";
import { database } from "../storage/device.ts";
import { wordLanguage } from "../storage/preferences.ts";
import { LOCALE } from "../text/format.ts";
import { screen, shownRecord } from "./screen.ts";

const HOUR = 3_600_000;

/** Whether that game is on screen and untouched, and a reload would bring it back with nothing lost. */
async function isBetweenGames(id: string): Promise<boolean> {
  // `durable` then speaks for every write so far.
  await database.settled();
  const record = shownRecord.peek();
  const untouched = record?.id === id && record.moves.length === 0 && isCurrent(record);
  return untouched && database.isDurable.peek() && sheets.peek().length === 0;
}

function isAtDeadEnd(): boolean {
  return !!screen.peek()?.isRefusal && database.isDurable.peek() && sheets.peek().length === 0;
}

function workerAddress(words: Language): string {
  return LOCALE === "en" && words === "en" ? "/sw.js" : `/sw.js?text=${LOCALE}&words=${words}`;
}

/** A worker at another address may be this same build, with another language. */
async function isNewBuild(before: ServiceWorker | null, after: ServiceWorker | null): Promise<boolean> {
  // A first visit gains a controller too, but of its own build.
  if (!before || !after) return false;
  if (before.scriptURL === after.scriptURL) return true;
  return !(await messageSW(after, { type: "IS_OF_BUILD", url: import.meta.url }));
}

function reload(): void {
  // The page lives a moment longer, and must not take a move that it may have no time to store.
  document.body.inert = true;
  addEventListener("keydown", (event) => event.stopImmediatePropagation(), true);
  location.reload();
}

/**
 * Fails where there are no service workers. A new build waits until a game starts, the app opens on a fresh one, or
 * this build cannot show an address. `loadsEnded` waits for what that game loads in the background.
 */
export async function startServiceWorker(loadsEnded: () => Promise<void>): Promise<void> {
  const workers = navigator.serviceWorker;
  let controller = workers.controller;
  let isOutdated = false;
  /** The game at whose start this tab let the new build in. */
  let askedAt: string | undefined;

  const workbox = new Workbox(workerAddress(wordLanguage.peek()));
  workers.addEventListener("controllerchange", async () => {
    const [before, id] = [controller, askedAt];
    controller = workers.controller;
    askedAt = undefined;
    isOutdated = await isNewBuild(before, controller);
    if (isOutdated && (isAtDeadEnd() || (id && (await isBetweenGames(id))))) reload();
  });

  const registration = await workbox.register();
  // Another address is another worker, which fetches that language and takes over when a new build would.
  wordLanguage.subscribe((words) => void workers.register(workerAddress(words)).catch(() => {}));
  device.shownId.subscribe(async (id) => {
    if (!id || !(isOutdated || registration?.waiting) || !(await isBetweenGames(id))) return;
    if (registration?.waiting) {
      // A request that wakes the old worker just as Chromium stops it puts off the change for a long while.
      await loadsEnded();
      if (!(await isBetweenGames(id))) return;
      askedAt = id;
      workbox.messageSkipWaiting();
    } else if (isOutdated) reload();
  });

  const leaveDeadEnd = (): void => {
    if (!isAtDeadEnd()) return;
    if (registration?.waiting) workbox.messageSkipWaiting();
    else if (isOutdated) reload();
  };
  screen.subscribe(leaveDeadEnd);
  workbox.addEventListener("waiting", leaveDeadEnd);

  let checkedAt = Date.now();
  onWake(() => {
    // The clock may have been set back.
    if (Math.abs(Date.now() - checkedAt) < HOUR) return;
    checkedAt = Date.now();
    workbox.update().catch(() => {});
  });
}
