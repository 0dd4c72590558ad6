import type { MakeScreen } from "../screen.ts";

/** The service worker reloads a tab by sending it here: see `service-worker/tabs.ts`. */
export function reopenRoute(): MakeScreen {
  history.back();
  return () => ({ view: <main /> });
}
