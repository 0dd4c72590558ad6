import { signal } from "@preact/signals";

/** Chromium's install event. It is caught here because it may fire before the rest of the app has loaded. */
export const installPrompt = signal<(Event & { prompt(): Promise<unknown> }) | undefined>(undefined);

addEventListener("beforeinstallprompt", (event) => {
  // This suppresses the browser's own banner, which would cover the keys.
  event.preventDefault();
  installPrompt.value = event as typeof installPrompt.value;
});
