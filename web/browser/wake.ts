import { signal } from "@preact/signals";

export const isHidden = signal(document.hidden);
// Safari unloads a page without hiding it first.
for (const type of ["visibilitychange", "pagehide", "pageshow"])
  addEventListener(type, () => (isHidden.value = type === "pagehide" || document.hidden), true);

/**
 * Calls the listener when the browser goes online or the page becomes visible. Returns a function that unsubscribes.
 */
export function onWake(listener: () => void): () => void {
  const stop = new AbortController();
  addEventListener("online", listener, stop);
  document.addEventListener("visibilitychange", () => document.hidden || listener(), stop);
  return () => stop.abort();
}
