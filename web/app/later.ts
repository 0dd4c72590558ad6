import { Workbox } from "workbox-window";
import { prefer, preferences } from "../storage/preferences.ts";
import { library, onWake, sync } from "./device.ts";

export { LinkedGame } from "../play/linked-game.tsx";
export { NextSteps } from "../play/next-steps.tsx";
export { openChallenge } from "../sharing/open-challenge.ts";
export { Sheets } from "../sheets/index.tsx";

export function startBackgroundWork(): void {
  void sync.wake();
  onWake(() => sync.wake());
  library.subscribe(({ written }) => {
    // Not before: Firefox asks the player, who by now has something to keep.
    if (preferences.peek().askedToPersist || !written.some(({ finished }) => finished)) return;
    prefer({ askedToPersist: true });
    navigator.storage?.persist?.().catch(() => {});
  });
  if ("serviceWorker" in navigator && import.meta.env.PROD) void new Workbox("/sw.js").register();
}
