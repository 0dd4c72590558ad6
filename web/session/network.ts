// This tab's requests and its sync, wired to the browser.
import { today } from "../browser/clock.ts";
import { isHidden, onWake } from "../browser/wake.ts";
import { database } from "../storage/device.ts";
import { createApi } from "../sync/api.ts";
import { Sync } from "../sync/sync.ts";
import { device } from "./device.ts";
import { randomId } from "./new-game.ts";
import type { Connection } from "./sealed-session.ts";

/** A browser allows 64 KiB in all for `keepalive` requests, which outlive their page. */
const MAX_PARTING_LENGTH = 16_000;

export const api = createApi((input, init) =>
  fetch(input, { ...init, keepalive: isHidden.peek() && `${init?.body}`.length < MAX_PARTING_LENGTH }),
);

export const connection: Connection = { api, database, onWake };

export const sync = new Sync({
  api,
  database,
  isHidden,
  shownId: device.shownId,
  today: () => today.peek(),
  randomId,
});
onWake(sync.wake);
