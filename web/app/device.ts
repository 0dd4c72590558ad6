import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { disk } from "../storage/database.ts";
import { Library } from "../storage/library.ts";

// This tab's storage, wired to the browser.
export const library = new Library(disk);

export const durable = signal(true);
/** One quiet line for the player, until they dismiss it or open another game. */
export const notice = signal<string | VNode | undefined>(undefined);

const tabs = new BroadcastChannel("pocketword");

library.subscribe((change) => {
  durable.value = change.durable;
  if (change.forks.length > 0) notice.value = "A game was played two ways. Both are kept.";
  tabs.postMessage(change.written.map(({ id }) => id));
});

/** Calls back with the ids of the games that another tab has written. */
export function onWrittenElsewhere(listener: (ids: string[]) => void): () => void {
  const stop = new AbortController();
  tabs.addEventListener("message", ({ data }) => listener(data), stop);
  return () => stop.abort();
}

/** Calls back when the network may have returned, or the player has. */
export function onWake(listener: () => void): () => void {
  const stop = new AbortController();
  addEventListener("online", listener, stop);
  document.addEventListener("visibilitychange", () => document.hidden || listener(), stop);
  return () => stop.abort();
}
