import { useEffect } from "preact/hooks";
import { isHidden } from "../../browser/wake.ts";

/**
 * Keeps the screen on while nobody has cause to touch it. A browser drops the lock whenever the page is hidden, and
 * Safari grants it only just after a tap or a key, so each of those asks again while none is held.
 */
export function useWakeLock(isWanted: boolean): void {
  const isDue = isWanted && !isHidden.value;
  useEffect(() => {
    if (!isDue) return undefined;
    const stop = new AbortController();
    let lock: Promise<WakeLockSentinel | undefined> = Promise.resolve(undefined);
    const hold = (): void => {
      // The API is missing over plain HTTP, and a device with a low battery may refuse.
      lock = lock.then((held) =>
        held && !held.released ? held : navigator.wakeLock?.request().catch(() => undefined),
      );
    };
    hold();
    for (const gesture of ["pointerup", "keydown"])
      addEventListener(gesture, hold, { capture: true, signal: stop.signal });
    return () => {
      stop.abort();
      void lock.then((held) => held?.release());
    };
  }, [isDue]);
}
