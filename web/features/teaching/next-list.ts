// What a class's next list is likely to be called, and when it is likely to open and be due.
import { addDays, dayNumber } from "../../../shared/dates.ts";
import { MONTH } from "./months.ts";

export interface Dates {
  opens?: string | undefined;
  due?: string | undefined;
}

const DATE = new RegExp(String.raw`\d[/.-]\d|\d{4}|(?<!\p{L})(${MONTH})(?!\p{L})`, "iu");

/** "Week 12" is followed by "Week 13". A title with a date, or with no number, has no successor. */
export function nextTitle(title: string): string | undefined {
  if (DATE.test(title)) return undefined;
  const next = title.replace(/\d+(?=\D*$)/, (number) => `${Number(number) + 1}`.padStart(number.length, "0"));
  return next === title ? undefined : next;
}

/** The same weekdays a week later, or after a holiday, in the first week that is not over. */
export function nextDates({ opens, due }: Dates, today: string): Dates {
  const end = due ?? (opens && addDays(opens, 7));
  if (!end) return {};
  const days = 7 * Math.max(1, Math.ceil((dayNumber(today) + 1 - dayNumber(end)) / 7));
  return { opens: opens && addDays(opens, days), due: due && addDays(due, days) };
}
