import { computed, signal } from "@preact/signals";
import { localDate } from "../../shared/dates.ts";
import { onWake } from "./wake.ts";

/** The current time. It is updated each second and on waking, since a phone's timers stop while it sleeps. */
export const now = signal(new Date());

/** The device's date. */
export const today = computed(() => localDate(now.value));

function readClock(): void {
  now.value = new Date();
}
setInterval(readClock, 1000);
onWake(readClock);

/** Counts to the calendar's next midnight, so a day on which the clocks change has its 23 or 25 hours. */
export function timeUntilTomorrow(time: Date): string {
  const midnight = new Date(time.getFullYear(), time.getMonth(), time.getDate() + 1);
  const seconds = Math.ceil((midnight.getTime() - time.getTime()) / 1000);
  return [seconds / 3600, (seconds / 60) % 60, seconds % 60]
    .map((part) => `${Math.floor(part)}`.padStart(2, "0"))
    .join(":");
}
