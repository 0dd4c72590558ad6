import type { GroupTable } from "../../shared/people/group.ts";
import { takesPlaceOf } from "./first-finish.ts";
import { DAY_PREFIX, type Day, type GroupRecord } from "./record.ts";
import type { ScoredDaily } from "./score.ts";
import { type Asked, describeGroup, firstKeptDate, judgeWeek } from "./table.ts";
import { FrozenWeeks } from "./weeks.ts";

/** A group's results on the dailies. They are read once, and kept while the object lives. */
export class Dailies {
  readonly #storage: SyncKvStorage;
  readonly #days = new Map<string, Day>();
  readonly #weeks: FrozenWeeks;

  constructor(storage: SyncKvStorage) {
    this.#storage = storage;
    this.#weeks = new FrozenWeeks(storage);
    for (const [key, day] of storage.list<Day>({ prefix: DAY_PREFIX }))
      this.#days.set(key.slice(DAY_PREFIX.length), day);
  }

  get isEmpty(): boolean {
    return this.#days.size + this.#weeks.all.size === 0;
  }

  table(record: GroupRecord, asked: Asked): GroupTable {
    return describeGroup(record, this.#days, this.#weeks.all, asked);
  }

  add(record: GroupRecord, seat: number, dailies: ScoredDaily[], now: number): void {
    for (const { date, game, score } of dailies) {
      const day = this.#days.get(date) ?? {};
      if (takesPlaceOf(score, day[seat]?.[game]))
        this.#change(record, date, { ...day, [seat]: { ...day[seat], [game]: score } }, now);
    }
  }

  erase(record: GroupRecord, seat: number, now: number): void {
    for (const [date, { [seat]: scores, ...others }] of this.#days)
      if (scores) this.#change(record, date, others, now);
  }

  dropOld(now: number): void {
    const first = firstKeptDate(now);
    for (const date of this.#days.keys()) if (date < first) this.#put(date, {});
    this.#weeks.dropBefore(first);
  }

  #change(record: GroupRecord, date: string, day: Day, now: number): void {
    this.#weeks.freeze(date, now, (monday) => judgeWeek(record, this.#days, monday));
    this.#put(date, day);
  }

  #put(date: string, day: Day): void {
    if (Object.keys(day).length > 0) {
      this.#storage.put(DAY_PREFIX + date, day);
      this.#days.set(date, day);
    } else {
      this.#storage.delete(DAY_PREFIX + date);
      this.#days.delete(date);
    }
  }
}
