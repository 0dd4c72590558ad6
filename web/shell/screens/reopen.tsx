import type { MakeScreen } from "../screen.ts";

/** The worker soon looks whether the old page has come back. */
const MAX_WAIT_MS = 1000;

/** The service worker reloads a tab by sending it here: see `service-worker/tabs.ts`. */
export async function reopenRoute(): Promise<MakeScreen> {
  // WebKit would bring the old page back as it was, but it discards it for this reply's `Clear-Site-Data`.
  await fetch("/clear-cache.txt", { cache: "no-store", signal: AbortSignal.timeout(MAX_WAIT_MS) }).catch(
    () => {},
  );
  history.back();
  return () => ({ view: <main /> });
}
