import { GAME_NAMES, rulesOf } from "../../shared/registry.ts";
import { loadBoard } from "../boards/index.ts";
import { loadMeanings } from "../play/meanings.ts";
import { prefer, preferences } from "../storage/preferences.ts";
import { showQuietLine } from "./quiet-line.ts";
import { startServiceWorker } from "./update.ts";

/** Makes play outlast the server: for good with a service worker, else for as long as this tab is open. */
export function prepareForOffline(): void {
  if (!isSecureContext && !preferences.peek().toldAboutHttps)
    showQuietLine("Offline play needs HTTPS.", () => prefer({ toldAboutHttps: true }));
  // A part that fails to load says so when it is asked for.
  if (import.meta.env.PROD)
    startServiceWorker()
      .catch(loadEveryGame)
      .catch(() => {});
}

async function loadEveryGame(): Promise<void> {
  for (const game of GAME_NAMES) {
    const { pack, dailies } = rulesOf(game);
    for (const load of [() => loadBoard(game), dailies, pack]) {
      await idle();
      await load();
    }
  }
  await idle();
  await loadMeanings();
}

function idle(): Promise<unknown> {
  // Safari has no `requestIdleCallback`.
  return new Promise((resolve) => (window.requestIdleCallback ?? setTimeout)(resolve));
}
