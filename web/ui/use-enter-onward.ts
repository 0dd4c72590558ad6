import { useRef } from "preact/hooks";
import { isControlFocused, useTyping } from "./input.ts";

/** Long enough for the twin of the last tap, or an Enter that follows a typed word out of habit. */
export const GUARD_MS = 500;

/** Lets Enter lead on from what is shown between two words, once the player has had time to see it. */
export function useEnterOnward(onward: () => unknown): void {
  const shownAt = useRef(performance.now()).current;
  useTyping((key) => {
    if (key !== "Enter" || isControlFocused()) return false;
    if (performance.now() - shownAt > GUARD_MS) onward();
    return true;
  });
}
