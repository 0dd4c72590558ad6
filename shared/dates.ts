// A date is a calendar date, written 2026-03-09. It has no time zone, so daylight saving cannot move it.

export const DATE_FORM = /^\d{4}-\d\d-\d\d$/;

export const DAY_MS = 86_400_000;

/** The player's calendar date is kept beside the instant, since they may change time zone later. */
export interface Moment {
  date: string;
  at: string;
}

/**
 * Returns the earlier moment, or the one that is defined. The date breaks a tie, because two zones can date one
 * instant differently and every device has to choose alike.
 */
export function earlier<Known extends Moment | undefined>(one: Known, other: Known): Known {
  return !one || (other && other.at + other.date < one.at + one.date) ? other : one;
}

export function dayNumber(date: string): number {
  return Date.parse(date) / DAY_MS;
}

export function addDays(date: string, days: number): string {
  return dateAt(Date.parse(date) + days * DAY_MS, 0);
}

/** The date at an instant, in a zone this many minutes ahead of UTC. */
export function dateAt(instant: number, offsetMinutes: number): string {
  return new Date(instant + offsetMinutes * 60_000).toISOString().slice(0, 10);
}

export function localDate(time: Date): string {
  return dateAt(time.getTime(), -time.getTimezoneOffset());
}

export function isDate(input: string): boolean {
  return DATE_FORM.test(input) && !Number.isNaN(dayNumber(input)) && addDays(input, 0) === input;
}
