// What an open session needs of its tab, wired to the browser.
import { signal } from "@preact/signals";
import { isHidden } from "../browser/wake.ts";
import { database, saveGame } from "../storage/device.ts";
import { guardWrite, leftBoard } from "./leaving.ts";
import type { Device } from "./open-session.ts";

let inView = 0;
let readAt = 0;
let wasHidden = true;

/** It uses a monotonic clock, so setting the device's date cannot change a game's time. */
function timeInView(): number {
  const now = Math.floor(performance.now());
  if (!wasHidden) inView += now - readAt;
  readAt = now;
  wasHidden = isHidden.peek();
  return inView;
}
isHidden.subscribe(timeInView);

export const device: Device = {
  database,
  saveGame,
  shownId: signal(undefined),
  timeInView,
  leftBoard,
  guardWrite,
};
