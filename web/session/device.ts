// What an open session needs of its tab, wired to the browser.
import { signal } from "@preact/signals";
import { database } from "../storage/device.ts";
import { preferences } from "../storage/preferences.ts";
import type { GameRecord } from "../storage/records.ts";
import { guardWrite } from "./last-move.ts";
import type { Device } from "./open-session.ts";

let inView = 0;
let readAt = 0;
let wasHidden = true;

/** It runs on a clock that cannot be set, so neither can a game's time. */
function timeInView(): number {
  const now = Math.floor(performance.now());
  if (!wasHidden) inView += now - readAt;
  readAt = now;
  wasHidden = document.hidden;
  return inView;
}
document.addEventListener("visibilitychange", timeInView);

function keptHand({ id, puzzle }: GameRecord): object | undefined {
  const kept = preferences.peek().hands?.[puzzle.game];
  return kept?.id === id ? kept.hand : undefined;
}

export const device: Device = { database, shownId: signal(undefined), timeInView, keptHand, guardWrite };
