import type { ReadonlySignal } from "@preact/signals";
import { disk } from "../storage/disk.ts";
import { keepSeconds } from "../storage/seconds.ts";
import { Stored } from "../storage/stored.ts";
import type { OpenSession } from "./open-session.ts";

interface Time {
  id: string;
  seconds: number;
}

/** A page that is being unloaded does not live to finish a write to IndexedDB, so the next one makes it. */
const parting = new Stored<{ format: 1; time?: Time }>("-time", { format: 1 });

function timeOf(session: OpenSession | undefined): Time | undefined {
  const record = session?.record.peek();
  return session && record && !record.finished ? { id: record.id, seconds: session.seconds() } : undefined;
}

function keep(time: Time | undefined): void {
  // All that a failure loses is the time since the last move.
  if (time) keepSeconds(disk, time.id, time.seconds).catch(() => {});
}

/** A move stores its game's time. This stores the time since the last move, when the board leaves the screen. */
export function keepTime(shown: ReadonlySignal<OpenSession | undefined>): void {
  let session = shown.peek();
  const { time: left } = parting.peek();
  if (left && left.id === timeOf(session)?.id) session?.seconds(left.seconds);
  keep(left);

  shown.subscribe((next) => {
    if (next !== session) keep(timeOf(session));
    session = next;
  });
  const part = (): void => {
    const time = timeOf(session);
    if (time) parting.update((stored) => ({ ...stored, time }));
    keep(time);
  };
  document.addEventListener("visibilitychange", () => document.hidden && part());
  // Safari unloads a page without hiding it first.
  addEventListener("pagehide", part);
}
