import "./shield.css";
import { signal } from "@preact/signals";
import type { VNode } from "preact";

/** Longer than the gap in a double tap. */
const SHIELD_MS = 350;

const place = signal<{ left: string; top: string } | undefined>(undefined);
let timer: ReturnType<typeof setTimeout> | undefined;

function shieldAt(x: number, y: number): void {
  place.value = { left: `${x}px`, top: `${y}px` };
  clearTimeout(timer);
  timer = setTimeout(() => {
    place.value = undefined;
  }, SHIELD_MS);
}

// A click whose target is a dialog is on its backdrop. Keys, tiles and steppers are meant to be tapped fast.
addEventListener(
  "click",
  ({ target, detail, clientX, clientY }) => {
    const isOneOff = (target as Element).matches("dialog, a, a *, button, button *");
    if (detail === 0 || !isOneOff || (target as Element).closest("[data-repeats]")) return;
    shieldAt(clientX, clientY);
  },
  true,
);

/** Cancelled, a touch makes no click, even if the shield has gone by the time that the finger lifts. */
function absorb(event: Event): void {
  if (event.cancelable) event.preventDefault();
}

const ABSORBING = { onTouchEnd: absorb, onMouseDown: absorb };

/** How many calls of `shieldScreen` are still in force. */
const screenShields = signal(0);

/** Ignores all taps for a while, so that one meant for the previous screen does not land on its replacement. */
export function shieldScreen(milliseconds: number): void {
  screenShields.value++;
  setTimeout(() => screenShields.value--, milliseconds);
}

export function ScreenShield(): VNode | null {
  return screenShields.value > 0 ? <i class="screen-shield" {...ABSORBING} /> : null;
}

/** Covers the spot that was just tapped, so that a double tap is one action, whatever has appeared there. */
export function Shield(): VNode | undefined {
  return place.value && <i class="shield" style={place.value} {...ABSORBING} />;
}
