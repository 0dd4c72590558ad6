import { DATE_FORM, dateAt, dayNumber, isDate } from "./dates.ts";
import type { Puzzle } from "./engine.ts";
import { fail, quote, type Result } from "./failure.ts";
import { type GameName, rulesOf } from "./registry.ts";

export const FIRST_DAILY = "2026-01-01";

/** UTC+14, where each date begins first. */
const EARLIEST_ZONE_MINUTES = 14 * 60;
/** UTC-12, where each date ends last. */
const LATEST_ZONE_MINUTES = -12 * 60;

/** The first date that has not ended everywhere on Earth. */
export function oldestCurrentDate(now: number): string {
  return dateAt(now, LATEST_ZONE_MINUTES);
}

/** The last date that has begun anywhere on Earth. */
export function latestDate(now: number): string {
  return dateAt(now, EARLIEST_ZONE_MINUTES);
}

export function dailiesBefore(date: string): number {
  return dayNumber(date) - dayNumber(FIRST_DAILY);
}

export async function daily(game: GameName, date: string, now: number): Promise<Result<{ puzzle: Puzzle }>> {
  if (!isDate(date)) {
    const cause = DATE_FORM.test(date) ? ": the calendar has no such day" : " of the form 2026-03-09";
    return fail("invalid-date", `${quote(date)} is not a date${cause}`);
  }
  if (date < FIRST_DAILY) return fail("invalid-date", `${date} is before the first daily, on ${FIRST_DAILY}`);
  if (date > latestDate(now)) return fail("invalid-date", `${date} has not begun anywhere yet`);
  const rules = rulesOf(game);
  const { dailies } = await rules.dailies();
  return { ok: true, puzzle: rules.unpack(dailies[dailiesBefore(date) % dailies.length] ?? "") };
}
