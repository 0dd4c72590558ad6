import type { MakeScreen } from "../screen.ts";

/** The wait is short, since the service worker soon checks whether the tab has reloaded. */
const MAX_WAIT_MS = 1000;

/** The service worker reloads a tab by sending it here: see `service-worker/tabs.ts`. */
export async function reopenRoute(): Promise<MakeScreen> {
  // WebKit would restore the old page from its back/forward cache, which this reply's `Clear-Site-Data` empties.
  await fetch("/clear-cache.txt", { cache: "no-store", signal: AbortSignal.timeout(MAX_WAIT_MS) }).catch(
    () => {},
  );
  history.back();
  return () => ({ view: <main /> });
}
