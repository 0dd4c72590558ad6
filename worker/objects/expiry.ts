import { DAY_MS } from "../../shared/dates.ts";

/** For a game or a race. */
export const IDLE_DAYS = 30;
/** For a player, which people may come back to once a year. */
export const LONG_IDLE_DAYS = 400;

/** A day's alarms are spread over this part of the next day, so that they do not all ring at once. */
const EARLY_PART = 1 / 12;
/** The runtime gives up after six retries, which take about two minutes. */
const PATIENT_RETRIES = 3;

/** Soon after the next 00:00 UTC, when the free plan's daily quota is new and so an alarm can do its work. */
export function earlyAfter(time: number): number {
  return Math.ceil(time / DAY_MS) * DAY_MS + Math.floor((time % DAY_MS) * EARLY_PART);
}

/**
 * Call this when the object is created, and not on each move: setting an alarm is a row written.
 * It needs no `await`, and without one it is stored in the same transaction as the writes beside it.
 */
export function armExpiry(storage: DurableObjectStorage, activeAt: number, days = IDLE_DAYS): void {
  void storage.setAlarm(earlyAfter(activeAt + days * DAY_MS));
}

export function isOverdue(activeAt: number, days = IDLE_DAYS): boolean {
  return Date.now() >= activeAt + days * DAY_MS;
}

/**
 * Every alarm handler begins with this. An alarm that keeps failing is set for the next day before it tries again,
 * since a failure may reset the object. A handler that then succeeds sets its own alarm, or erases this one.
 */
export async function keepAlarm(storage: DurableObjectStorage, alarm?: AlarmInvocationInfo): Promise<void> {
  if (!alarm || alarm.retryCount < PATIENT_RETRIES) return;
  // Past the quota this write may be refused, while erasing, which writes no row, may still work.
  await storage.setAlarm(earlyAfter(Date.now() + 1)).catch(console.error);
}

/**
 * Deletes every row and the alarm. SQLite storage does that before the call returns, so a request that finds an object
 * overdue can go on as if there were none. A failure resets the object, which undoes what that request then wrote.
 */
export function eraseStorage(state: DurableObjectState): Promise<void> {
  const erased = state.storage.deleteAll();
  return state.blockConcurrencyWhile(() => erased);
}
