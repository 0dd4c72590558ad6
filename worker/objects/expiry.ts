export const IDLE_DAYS = 30;
const IDLE_MS = IDLE_DAYS * 24 * 60 * 60 * 1000;

/**
 * Call this when the object is created, and not on each move: setting an alarm is a row written.
 * It needs no `await`, and without one it is stored in the same transaction as the writes beside it.
 */
export function armExpiry(storage: DurableObjectStorage, activeAt: number): void {
  void storage.setAlarm(activeAt + IDLE_MS);
}

/** For `alarm()`: erases an idle object, and else sets the alarm again from its last activity. */
export async function expireIfIdle(
  storage: DurableObjectStorage,
  activeAt: number,
  erase: () => Promise<void>,
): Promise<void> {
  if (Date.now() >= activeAt + IDLE_MS) await erase();
  else armExpiry(storage, activeAt);
}

/** Deletes every row and the alarm. Other requests wait, so that what they create is not deleted too. */
export function eraseStorage(state: DurableObjectState): Promise<void> {
  return state.blockConcurrencyWhile(() => state.storage.deleteAll());
}
