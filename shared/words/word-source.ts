import { dayNumber } from "../dates.ts";
import type { Level } from "../engine/rules.ts";

export const FIRST_DAILY = "2026-01-01";

export function dailiesBefore(date: string): number {
  return dayNumber(date) - dayNumber(FIRST_DAILY);
}

/** A table has one entry for each day from the first daily's date. */
export interface DailyTable {
  /** The whole table. */
  dailies(): Promise<string[]>;
  /**
   * Loads only the module that holds that day. `day` counts from 0, and past its end the table repeats its last
   * cycle.
   */
  dailyOn(day: number): Promise<string>;
}

/** Where a game's dealt puzzles come from. An entry is one line of a pack, which loads on demand. */
export interface WordSource<Puzzle> extends DailyTable {
  pack(): Promise<Record<Level, string[]>>;
  /** Set when the pack holds nothing but dailies, so that dealing has to spare the ones still to come. */
  packIsDailies?: true;
  unpack(entry: string): Puzzle;
}

/**
 * A table of `days` entries, kept in modules of equal length. After that its last `cycle` entries repeat for ever, so
 * that earlier ones can stay as they were released.
 */
export function dailyTable(
  days: number,
  parts: (() => Promise<{ dailies: string[] }>)[],
  cycle: number = days,
): DailyTable {
  const partDays = Math.ceil(days / parts.length);
  return {
    dailies: async () => (await Promise.all(parts.map((load) => load()))).flatMap(({ dailies }) => dailies),
    async dailyOn(day) {
      const line = day < days ? day : days - cycle + ((day - days) % cycle);
      return (await parts[Math.floor(line / partDays)]?.())?.dailies[line % partDays] ?? "";
    },
  };
}
