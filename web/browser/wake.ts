import { signal } from "@preact/signals";

export const isHidden = signal(document.hidden);
document.addEventListener("visibilitychange", () => {
  isHidden.value = document.hidden;
});

/** Calls back when the network may have returned, or the player has. */
export function onWake(listener: () => void): () => void {
  const stop = new AbortController();
  addEventListener("online", listener, stop);
  document.addEventListener("visibilitychange", () => document.hidden || listener(), stop);
  return () => stop.abort();
}
