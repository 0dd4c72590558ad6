import type { ReadonlySignal } from "@preact/signals";
import { addDays } from "../../shared/dates.ts";
import { sameJson } from "../../shared/json.ts";
import { today } from "../browser/clock.ts";
import { database } from "../storage/device.ts";
import { prefer, preferences } from "../storage/preferences.ts";
import { firstFinished, type GameRecord } from "../storage/records.ts";
import type { OpenSession } from "./open-session.ts";

/** Whether it is another version of the finished game `shown`, and counts in its place. */
function countsInPlaceOf(record: GameRecord, shown: GameRecord): boolean {
  const isSameDaily = !!shown.date && record.date === shown.date && sameJson(record.puzzle, shown.puzzle);
  const isRival = isSameDaily || record.forkOf === shown.id || record.id === shown.forkOf;
  return isRival && record.id !== shown.id && !!shown.finished && firstFinished([record, shown]) === record;
}

/** Makes `record` the game that the player comes back to, if it counts in place of the present one. */
async function replaceCurrent(record: GameRecord): Promise<void> {
  const { game } = record.puzzle;
  const id = preferences.peek().current[game];
  if (!id || id === record.id) return;
  const left = await database.read((transaction) => transaction.get("games", id)).catch(() => undefined);
  const { current } = preferences.peek();
  if (left && current[game] === id && countsInPlaceOf(record, left))
    prefer({ current: { ...current, [game]: record.id } });
}

/** When a version that finished earlier arrives from another device, the board turns to it. */
export function followFirstFinish(shown: ReadonlySignal<OpenSession | undefined>): void {
  database.subscribe(({ transaction }) => {
    const session = shown.peek();
    // An import or a first sync brings many games, and only a recent one can be a rival of the player's last.
    const since = addDays(today.peek(), -1);
    for (const record of transaction?.written("games") ?? []) {
      // Only a new ending counts, so a later version that was opened from the history stays on screen.
      const before = transaction?.before.get(`games/${record.id}`)?.value as GameRecord | undefined;
      if (!record.finished || before?.finished) continue;
      if (session && countsInPlaceOf(record, session.record.peek())) session.showRecord(record);
      else if (record.finished.date >= since) void replaceCurrent(record);
    }
  });
}
