import { afterEach, expect, test, vi } from "vitest";
import { describe } from "../../shared/api/english.ts";
import { addDays, dayNumber, localDate } from "../../shared/dates.ts";
import { PACK_GAMES, sourceOf } from "../../shared/games/dealers.ts";
import { daily, latestDate, oldestCurrentDate } from "../../shared/words/daily.ts";

const HOUR = 3_600_000;
const FAR_FUTURE = Date.parse("2100-01-01");

afterEach(() => vi.unstubAllEnvs());

test.each([
  "Pacific/Pago_Pago",
  "America/Los_Angeles",
  "America/Santiago",
  "America/St_Johns",
  "Europe/London",
  "Asia/Kathmandu",
  "Australia/Lord_Howe",
  "Pacific/Chatham",
  "Pacific/Kiritimati",
])("at every hour of a year in %s, today is the date on the wall, and has begun", (timeZone) => {
  vi.stubEnv("TZ", timeZone);
  const wall = new Intl.DateTimeFormat("sv", { timeZone });
  const hours = Array.from({ length: 365 * 24 }, (_, hour) => Date.parse("2026-01-01") + hour * HOUR);
  const isWrong = (now) => {
    const today = localDate(new Date(now));
    return today !== wall.format(now) || today > latestDate(now) || today < oldestCurrentDate(now);
  };
  expect(hours.filter(isWrong)).toEqual([]);
});

test.each([
  ["2026-03-08", "2026-03-09"],
  ["2026-11-01", "2026-11-02"],
  ["2026-12-31", "2027-01-01"],
  ["2028-02-28", "2028-02-29"],
])("the day after %s is %s, daylight saving or not", (date, next) => {
  vi.stubEnv("TZ", "America/New_York");
  expect([addDays(date, 1), addDays(next, -1), dayNumber(next) - dayNumber(date)]).toEqual([next, date, 1]);
});

test("a date is playable from its first instant at UTC+14", async () => {
  const begins = Date.parse("2026-03-09T00:00+14:00");
  expect((await daily("jumble", "2026-03-09", begins)).ok).toBe(true);
  const early = await daily("jumble", "2026-03-09", begins - 1);
  expect(describe(early.reason)).toBe("2026-03-09 has not begun anywhere yet");
  expect(early).toEqual({
    ok: false,
    code: "invalid-date",
    reason: { code: "date-not-begun", date: "2026-03-09" },
  });
});

test.each([
  ["2025-12-31", "before the first daily"],
  ["2026-02-29", "no such day"],
  ["2026-04-31", "no such day"],
  ["2026-13-01", "no such day"],
  ["2026-00-00", "no such day"],
  ["2026-3-9", "of the form"],
  ["2026-03-09T00:00Z", "of the form"],
  ["2026-03-09\n", "of the form"],
  ["tomorrow", "of the form"],
  ["", "of the form"],
])("%j is refused: %s", async (date, cause) => {
  const { reason, ...failure } = await daily("jumble", date, FAR_FUTURE);
  expect(failure).toEqual({ ok: false, code: "invalid-date" });
  expect(describe(reason)).toContain(cause);
});

test.each(PACK_GAMES)("the table of %s repeats its last cycle when it runs out", async (game) => {
  const source = sourceOf(game);
  const dailies = await source.dailies();
  const restart = { jumble: 424, riddle: 58 }[game] ?? 0;
  const on = async (day) => (await daily(game, addDays("2026-01-01", day), FAR_FUTURE)).puzzle;
  expect(await on(dailies.length - 1)).toEqual(source.unpack(dailies.at(-1)));
  expect(await on(dailies.length)).toEqual(source.unpack(dailies[restart]));
  expect(await on(2 * dailies.length - restart)).toEqual(source.unpack(dailies[restart]));
});
