import { useEffect } from "preact/hooks";
import { isHidden } from "../../browser/wake.ts";

/** Keeps the screen on while nobody has cause to touch it. A browser drops the lock whenever the page is hidden. */
export function useWakeLock(isWanted: boolean): void {
  const isDue = isWanted && !isHidden.value;
  useEffect(() => {
    // Plain HTTP has none, and a low battery may refuse.
    const lock = isDue ? navigator.wakeLock?.request().catch(() => undefined) : undefined;
    return () => void lock?.then((held) => held?.release());
  }, [isDue]);
}
