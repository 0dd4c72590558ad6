import type { ReadonlySignal } from "@preact/signals";
import { writeIfPossible } from "../storage/device.ts";
import { keepSeconds } from "../storage/games.ts";
import type { Preferences } from "../storage/preferences.ts";
import { prefer, preferences } from "../storage/preferences.ts";
import type { OpenSession } from "./open-session.ts";

type Time = Preferences["lastTime"];

function timeOf(session: OpenSession | undefined): Time {
  const record = session?.record.peek();
  return session && record && !record.finished ? { id: record.id, seconds: session.seconds() } : undefined;
}

function keep(time: Time): void {
  // All that a failure loses is the time since the last move.
  if (time) void writeIfPossible((transaction) => keepSeconds(transaction, time.id, time.seconds));
}

/** A move stores its game's time. This stores the time since the last move, when the board leaves the screen. */
export function keepTime(shown: ReadonlySignal<OpenSession | undefined>): void {
  let session = shown.peek();
  const { lastTime: left } = preferences.peek();
  if (left && left.id === timeOf(session)?.id) session?.seconds(left.seconds);
  keep(left);

  shown.subscribe((next) => {
    if (next !== session) keep(timeOf(session));
    session = next;
  });
  const part = (): void => {
    const time = timeOf(session);
    if (time) prefer({ lastTime: time });
    keep(time);
  };
  document.addEventListener("visibilitychange", () => document.hidden && part());
  // Safari unloads a page without hiding it first.
  addEventListener("pagehide", part);
}
