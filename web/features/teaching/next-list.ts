// What a class's next list is likely to be called, and when it is likely to open and be due.
import { addDays, dayNumber } from "../../../shared/dates.ts";
import { looksOf } from "../../../shared/people/seat.ts";
import { MONTH } from "./months.ts";

export interface Dates {
  opens?: string | undefined;
  due?: string | undefined;
}

const DATE = new RegExp(String.raw`\d[/.-]\d|\d{4}|(?<!\p{L})(${MONTH})(?!\p{L})`, "iu");

const LAST_NUMBER = /\d+(?=\D*$)/;

/**
 * "Week 12" is followed by "Week 13", or by one more than the highest week, since lists need not open in order.
 * A last title with a date, or with no number, has no successor.
 */
export function nextTitle(titles: string[]): string | undefined {
  const last = titles.at(-1) ?? "";
  if (DATE.test(last) || !LAST_NUMBER.test(last)) return undefined;
  const seriesOf = (title: string): string => looksOf(title.replace(LAST_NUMBER, "0"));
  const numbers = titles
    .filter((title) => seriesOf(title) === seriesOf(last))
    .map((title) => Number(LAST_NUMBER.exec(title)?.[0]));
  return last.replace(LAST_NUMBER, ({ length }) => `${Math.max(...numbers) + 1}`.padStart(length, "0"));
}

/**
 * Returns the dates on which the next list's are based. The list that opens last need not be the one that is
 * due last.
 */
export function latestDates(lists: Dates[]): Dates {
  return lists.reduce(
    (latest, each) => (latest.due && each.due && each.due > latest.due ? each : latest),
    lists.at(-1) ?? {},
  );
}

/** Suggests the same weekdays a week later. After a holiday, it skips to the first week that is not over. */
export function nextDates({ opens, due }: Dates, today: string): Dates {
  const end = due ?? (opens && addDays(opens, 7));
  if (!end) return {};
  const days = 7 * Math.max(1, Math.ceil((dayNumber(today) + 1 - dayNumber(end)) / 7));
  return { opens: opens && addDays(opens, days), due: due && addDays(due, days) };
}
