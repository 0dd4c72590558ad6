import { signal } from "@preact/signals";
import { onWake } from "../browser/wake.ts";
import { disk } from "../storage/disk.ts";
import { type Change, Library } from "../storage/library.ts";
import type { Device } from "./open-session.ts";

// This tab's storage, wired to the browser.
export const library = new Library(disk);

/** False while games are held in memory only. */
export const durable = signal(true);

const tabs = new BroadcastChannel("pocketword");

const unheard: Change[] = [];
let hear = (change: Change): unknown => unheard.push(change);

library.subscribe((change) => {
  durable.value = change.durable;
  hear(change);
  if (change.durable) tabs.postMessage(change.written.map(({ id }) => id));
});

/** For the one listener that loads late, and must not miss what was written before. */
export function hearEveryChange(listener: (change: Change) => void): void {
  hear = listener;
  for (const change of unheard.splice(0)) listener(change);
}

/** Calls back with the ids of the games that another tab has written. */
export function onWrittenElsewhere(listener: (ids: string[]) => void): () => void {
  const stop = new AbortController();
  tabs.addEventListener("message", ({ data }) => listener(data), stop);
  return () => stop.abort();
}

let inView = 0;
let readAt = 0;
let wasHidden = true;

/** It runs on a clock that cannot be set, so neither can a game's time. */
function timeInView(): number {
  const now = Math.floor(performance.now());
  if (!wasHidden) inView += now - readAt;
  readAt = now;
  wasHidden = document.hidden;
  return inView;
}
document.addEventListener("visibilitychange", timeInView);

export const device: Device = { library, shownId: signal(undefined), timeInView, onWake, onWrittenElsewhere };
