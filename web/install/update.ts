import { computed } from "@preact/signals";
import { Workbox } from "workbox-window";
import { isInProgress } from "../app/choose-game.ts";
import { durable, library, onWake } from "../app/device.ts";
import { sheets } from "../app/navigation.ts";
import { table } from "../play/table.ts";
import { drawNow } from "../ui/sketch.ts";

const HOUR = 3_600_000;

const shownId = computed(() => table.value?.record?.id);

/** Whether that game is on screen and untouched, and a reload would bring it back with nothing lost. */
async function isBetweenGames(id: string): Promise<boolean> {
  // A read waits for every write before it, so `durable` then speaks for them all.
  await library.get(id);
  // A move that is only sketched has not reached the table yet.
  drawNow();
  const record = table.peek()?.record;
  const untouched = record?.id === id && record.moves.length === 0 && isInProgress(record);
  return untouched && durable.peek() && sheets.peek().length === 0;
}

function reload(): void {
  // The page lives a moment longer, and must not take a move that it may have no time to store.
  document.body.inert = true;
  addEventListener("keydown", (event) => event.stopImmediatePropagation(), true);
  location.reload();
}

/** Fails where there are no service workers. A new build waits until a game starts, or the app opens on a fresh one. */
export async function startServiceWorker(): Promise<void> {
  const workers = navigator.serviceWorker;
  let controller = workers.controller;
  let isOutdated = false;
  /** The game at whose start this tab let the new build in. */
  let askedAt: string | undefined;

  const workbox = new Workbox("/sw.js");
  workers.addEventListener("controllerchange", async () => {
    // A first visit gains a controller too, but of its own build.
    isOutdated = controller !== null;
    controller = workers.controller;
    const id = askedAt;
    askedAt = undefined;
    if (id && (await isBetweenGames(id))) reload();
  });

  const registration = await workbox.register();
  shownId.subscribe(async (id) => {
    if (!id || !(isOutdated || registration?.waiting) || !(await isBetweenGames(id))) return;
    if (registration?.waiting) {
      askedAt = id;
      workbox.messageSkipWaiting();
    } else if (isOutdated) reload();
  });

  let checkedAt = Date.now();
  onWake(() => {
    // The clock may have been set back.
    if (Math.abs(Date.now() - checkedAt) < HOUR) return;
    checkedAt = Date.now();
    workbox.update().catch(() => {});
  });
}
