import { LOCALE } from "./format.ts";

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
