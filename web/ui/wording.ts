import type { Language } from "../../shared/alphabets.ts";

/** Letters as tiles show them: one capital for each, so `ß` is not `SS`, and Turkish `i` keeps its dot. */
export function capitals(letters: string, language: Language): string {
  return (language === "tr" ? letters.replaceAll("i", "İ") : letters).replaceAll("ß", "ẞ").toUpperCase();
}

export function count(number: number, one: string, many = `${one}s`): string {
  return `${number} ${number === 1 ? one : many}`;
}

export function sentenceCase(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A word with gaps, for a screen reader. */
export function spell(letters: (string | null)[]): string {
  return letters.map((letter) => letter ?? "blank").join(", ");
}

/** "Mar 9", or "Mar 9, 2026". `Intl` takes a slow phone too long to start for the first screen. */
export function dateName(date: string, withYear = false): string {
  const [, day, month, year] = new Date(date).toUTCString().split(" ");
  return `${month} ${Number(day)}${withYear ? `, ${year}` : ""}`;
}

/** What an empty place holds. It has the browser load the tiles' font before the first letter needs it. */
export const EMPTY = "\u00a0";
