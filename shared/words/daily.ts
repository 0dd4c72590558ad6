import { fail, type Result } from "../api/failure.ts";
import { excerpt } from "../api/quote.ts";
import { DATE_FORM, dateAt, isDate } from "../dates.ts";
import type { Puzzle } from "../engine/model.ts";
import { checkDealt, firstDailyOf } from "../games/dealers.ts";
import type { GameName } from "../games/registry.ts";
import type { Language } from "./alphabets.ts";
import { dailiesBefore } from "./word-source.ts";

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

export async function daily(
  game: GameName,
  date: string,
  now: number,
  language: Language = "en",
): Promise<Result<{ puzzle: Puzzle }>> {
  const dealt = checkDealt(game, language);
  if (!dealt.ok) return dealt;
  if (!DATE_FORM.test(date)) return fail("invalid-date", { code: "not-a-date", text: excerpt(date) });
  if (!isDate(date)) return fail("invalid-date", { code: "no-such-day", date });
  const first = firstDailyOf(game);
  if (date < first) return fail("invalid-date", { code: "before-first-daily", date, first });
  if (date > latestDate(now)) return fail("invalid-date", { code: "date-not-begun", date });
  return { ok: true, puzzle: await dealt.dealer.daily(dailiesBefore(date), language) };
}
