import type { Language } from "../../shared/words/alphabets.ts";
import { NOTES_CACHE, type WorkerMessage } from "./protocol.ts";

/**
 * Tells the service workers of this build and every later one to cache that language's text and words for offline
 * play.
 */
export async function keepLanguage(language: Language): Promise<void> {
  const notes = await caches.open(NOTES_CACHE);
  await notes.put(`/assets/${language}/`, new Response());
  const registration = await navigator.serviceWorker.getRegistration();
  for (const worker of [navigator.serviceWorker.controller, registration?.waiting, registration?.installing])
    worker?.postMessage({ type: "KEEP_LANGUAGES" } satisfies WorkerMessage);
}
