// Numbers and dates, in the interface's language. Catalogues and components format nothing themselves.
import type { Language } from "../../shared/words/alphabets.ts";

/** The page has chosen it before any script runs: see early.ts. */
export const LOCALE = (globalThis.document?.documentElement.lang ?? "en") as Language;

// `Intl` takes a slow phone tens of milliseconds to start, so the first board does without it. It uses only `count`,
// `figure` and `dateParts`.

/** "1 guess", "5 guesses". A language with more than two forms brings its own function. */
export function count(number: number, one: string, other: string): string {
  const isSingular = LOCALE === "fr" ? number < 2 : number === 1;
  return `${figure(number)} ${isSingular ? one : other}`;
}

export function figure(number: number): string {
  // Below a thousand no language groups digits.
  return number < 1000 ? `${number}` : number.toLocaleString(LOCALE);
}

/** "1.5", "2". */
export function decimal(number: number): string {
  return number.toLocaleString(LOCALE, { maximumFractionDigits: 1 });
}

/** A share from 0 to 1, as "60%". It has no space, so that it fits over a narrow bar. */
export function percent(share: number): string {
  return share.toLocaleString(LOCALE, { style: "percent" }).replace(/\s/g, "");
}

function isThisYear(date: string): boolean {
  return +date.slice(0, 4) === new Date().getFullYear();
}

/** The parts of a short date, given the months' names with spaces between them. The year is empty if it is this one. */
export function dateParts(date: string, months: string): { day: number; month: string; year: string } {
  return {
    day: +date.slice(8),
    month: months.split(" ")[+date.slice(5, 7) - 1] ?? "",
    year: isThisYear(date) ? "" : date.slice(0, 4),
  };
}

const dateFormats = new Map<string, Intl.DateTimeFormat>();

/** A calendar date, by default as "Mar 9", or "Mar 9, 2026" when that is not this year. */
export function dateName(
  date: string,
  parts: Intl.DateTimeFormatOptions = {
    month: "short",
    day: "numeric",
    year: isThisYear(date) ? undefined : "numeric",
  },
): string {
  const key = JSON.stringify(parts);
  const format = dateFormats.get(key) ?? new Intl.DateTimeFormat(LOCALE, { ...parts, timeZone: "UTC" });
  dateFormats.set(key, format);
  return format.format(new Date(date));
}

export function languageName(language: string, locale: string = LOCALE): string | undefined {
  return new Intl.DisplayNames(locale, { type: "language" }).of(language);
}

export function list(items: string[], type?: Intl.ListFormatType): string {
  return new Intl.ListFormat(LOCALE, { type }).format(items);
}

const UNITS = [
  ["hour", 3600, Infinity],
  ["minute", 60, 60],
  ["second", 1, 60],
] as const;

/** "48 sec", "2 min 5 sec", "1 hr 12 min". */
export function duration(seconds: number): string {
  const parts = UNITS.map(([unit, size, round]) => ({ unit, amount: Math.floor(seconds / size) % round }))
    .slice(0, seconds < 3600 ? 3 : 2)
    .filter(({ amount }) => amount > 0);
  // Nothing is solved in no time.
  return (parts.length > 0 ? parts : [{ unit: "second", amount: 1 }])
    .map(({ unit, amount }) => amount.toLocaleString(LOCALE, { style: "unit", unit }))
    .join(" ");
}

/** "41.25s". */
export function exactSeconds(seconds: number, decimals: number): string {
  return seconds.toLocaleString(LOCALE, {
    style: "unit",
    unit: "second",
    unitDisplay: "narrow",
    minimumFractionDigits: decimals,
  });
}

/** "0:48", "12:05". */
export function clockTime(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
}
