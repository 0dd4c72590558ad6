import { addDays, dateAt } from "../../shared/dates.ts";
import { mondayOf, type PastWeek } from "../../shared/people/group.ts";
import { WEEK_PREFIX } from "./record.ts";

/** The last time zone is 12 hours behind UTC. */
const LAST_ZONE_MINUTES = -12 * 60;

export function isOverEverywhere(monday: string, now: number): boolean {
  return addDays(monday, 7) <= dateAt(now, LAST_ZONE_MINUTES);
}

/**
 * A past week's winners are worked out from its results, until a late result or someone's leaving is about to change
 * those. Then the week is frozen: its winners are stored as they were. So most weeks cost no row.
 */
export class FrozenWeeks {
  readonly #storage: SyncKvStorage;
  readonly #weeks = new Map<string, PastWeek>();

  constructor(storage: SyncKvStorage) {
    this.#storage = storage;
    for (const [, week] of storage.list<PastWeek>({ prefix: WEEK_PREFIX }))
      this.#weeks.set(week.monday, week);
  }

  /** The frozen weeks, by the date of their Monday. */
  get all(): ReadonlyMap<string, PastWeek> {
    return this.#weeks;
  }

  /** Call this before the results of that date change. */
  freeze(date: string, now: number, judge: (monday: string) => PastWeek): void {
    const monday = mondayOf(date);
    if (!isOverEverywhere(monday, now) || this.#weeks.has(monday)) return;
    const week = judge(monday);
    this.#storage.put(WEEK_PREFIX + monday, week);
    this.#weeks.set(monday, week);
  }

  dropBefore(date: string): void {
    for (const monday of this.#weeks.keys()) {
      if (monday >= date) continue;
      this.#storage.delete(WEEK_PREFIX + monday);
      this.#weeks.delete(monday);
    }
  }
}
