import { offerToBringIn } from "../install/bring-in.tsx";
import { prepareForOffline } from "../install/offline.ts";
import { startHaptics } from "../play/haptics.ts";
import { prefer, preferences } from "../storage/preferences.ts";
import { keepFocus } from "../ui/focus.ts";
import { matchBrowserColour } from "./browser-colour.ts";
import { dealAhead } from "./dealing.ts";
import { library, onWake } from "./device.ts";
import { sync } from "./network.ts";

export { LinkedGame } from "../play/linked-game.tsx";
export { NextSteps } from "../play/next-steps.tsx";
export { Privacy } from "../privacy/privacy.tsx";
export { openChallenge } from "../sharing/open-challenge.ts";
export { Sheets } from "../sheets/index.tsx";
export { dealUnseen } from "./dealing.ts";
export { sync } from "./network.ts";

export function startBackgroundWork(): void {
  keepFocus();
  startHaptics();
  matchBrowserColour();
  void sync.wake();
  onWake(() => sync.wake());
  library.subscribe(({ written }) => {
    const ended = new Set(written.filter(({ finished }) => finished).map(({ puzzle }) => puzzle.game));
    // If the pack cannot be loaded now, it is tried again when the game is asked for.
    for (const game of ended) dealAhead(game).catch(() => {});
    if (ended.size > 0) askToPersist();
  });
  prepareForOffline();
  void offerToBringIn();
}

/** Not before a game has ended: Firefox asks the player, who by then has something to keep. */
function askToPersist(): void {
  if (preferences.peek().askedToPersist) return;
  prefer({ askedToPersist: true });
  navigator.storage?.persist?.().catch(() => {});
}
