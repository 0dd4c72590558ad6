import { computed } from "@preact/signals";
import { DEALT_GAMES, dealtLanguage, PACK_GAMES, sourceOf } from "../../shared/games/dealers.ts";
import type { Language } from "../../shared/words/alphabets.ts";
import { loadBoard } from "../boards/load.ts";
import { keepLanguage } from "../offline/keep-language.ts";
import { fetchMeanings } from "../session/meanings.ts";
import { showQuietLine } from "../session/notices.ts";
import { prefer, preferences, wordLanguage } from "../storage/preferences.ts";
import { LOCALE } from "../text/format.ts";
import { menu as text } from "../text/messages.ts";
import { shownGame } from "./screen.ts";
import { followUpdates } from "./update.ts";

const MAX_IDLE_WAIT_MS = 500;

/** Fails where there are no service workers. */
async function startServiceWorker(): Promise<void> {
  const keep = (language: Language | undefined): Promise<void> | undefined =>
    language && keepLanguage(language).catch(() => {});
  // These come first, so that the worker's install covers them.
  await Promise.all([LOCALE, wordLanguage.peek()].map(keep));
  followUpdates(await navigator.serviceWorker.register("/sw.js"));
  wordLanguage.subscribe(keep);
  computed(() => shownGame.value?.language).subscribe(keep);
}

/** Prepares for play offline. Without a service worker, that lasts only as long as this tab. */
export function prepareForOffline(): void {
  if (!isSecureContext && !preferences.peek().toldAboutHttps)
    showQuietLine(text.needsHttps, () => prefer({ toldAboutHttps: true }));
  // A part that fails to load says so when it is asked for.
  if (import.meta.env.PROD)
    startServiceWorker()
      .catch(loadEveryGame)
      .catch(() => {});
}

async function loadEveryGame(): Promise<void> {
  const language = wordLanguage.peek();
  for (const game of DEALT_GAMES.filter((each) => dealtLanguage(each, language) === language)) {
    const { pack, dailies } = PACK_GAMES.includes(game) ? sourceOf(game, language) : {};
    for (const load of [() => loadBoard(game), dailies, pack]) {
      await idle();
      await load?.();
    }
  }
  await idle();
  await fetchMeanings(language);
}

export function idle(): Promise<unknown> {
  return new Promise((resolve) => {
    // Safari has no `requestIdleCallback`. After a tap, Chromium may not call it until something is drawn.
    if (typeof requestIdleCallback === "function")
      requestIdleCallback(resolve, { timeout: MAX_IDLE_WAIT_MS });
    else setTimeout(resolve);
  });
}
