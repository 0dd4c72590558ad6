import { DAY_MS } from "../../shared/dates.ts";
import type { WordList } from "../../shared/lists/list.ts";
import { type GroupTable, MAX_MEMBERS } from "../../shared/people/group.ts";
import { ProblemError } from "../http/problem.ts";
import {
  checkSeatExists,
  type Holder,
  hasLeft,
  heldSeats,
  seatOf,
  unauthorized,
  withNewcomer,
} from "../seats/roster.ts";
import { ListScores } from "./list-scores.ts";
import { DAY_PREFIX, type Day, type GroupRecord, RECORD_KEY } from "./record.ts";
import type { ScoredDaily, ScoredWord } from "./score.ts";
import { describeClass, describeGroup, firstKeptDate } from "./table.ts";

/** The rules of a group, and its rows. Its record and its dailies are read once, and kept while the object lives. */
export class Group {
  readonly #storage: SyncKvStorage;
  readonly #days = new Map<string, Day>();
  /** Set in a class, which has no days. */
  readonly #words: ListScores | undefined;
  #record: GroupRecord;

  constructor(storage: SyncKvStorage, record: GroupRecord) {
    this.#storage = storage;
    this.#record = record;
    this.#words = ListScores.load(storage);
    for (const [key, day] of storage.list<Day>({ prefix: DAY_PREFIX }))
      this.#days.set(key.slice(DAY_PREFIX.length), day);
  }

  get record(): GroupRecord {
    return this.#record;
  }

  get list(): WordList | undefined {
    return this.#words?.list;
  }

  get hasDailies(): boolean {
    return this.#days.size > 0;
  }

  table(date: string, token: string | undefined, now: number): GroupTable {
    const asked = { date, token, now };
    return this.#words
      ? describeClass(this.#record, this.#words, asked)
      : describeGroup(this.#record, this.#days, asked);
  }

  join(holder: Holder, now: number): number {
    const { seats, nextSeat } = this.#record;
    const known = seatOf(this.#record, holder.token);
    if (known) return known.seat;
    if (seats.length >= MAX_MEMBERS)
      throw new ProblemError("conflict", { code: "group-full", max: MAX_MEMBERS });
    this.#change(withNewcomer(this.#record, holder), now);
    return nextSeat;
  }

  /**
   * An owner who is forgotten hands the group to its oldest seat, but never a class, whose results no pupil may see.
   * Gives false if that leaves it with no owner.
   */
  leave(token: string | undefined, seat: number, forget: boolean, now: number): boolean {
    if (hasLeft(this.#record, seat, token)) return true;
    const isOwnSeat = seatOf(this.#record, token)?.seat === seat;
    if (!isOwnSeat) this.checkOwner(token);
    checkSeatExists(this.#record, seat);
    for (const [date, { [seat]: scores, ...others }] of this.#days) if (scores) this.#putDay(date, others);
    this.#words?.erase(seat);
    const seats = heldSeats(this.#record).filter((each) => each.seat !== seat);
    const { ownerToken } = this.#record;
    const heir = this.#words ? undefined : seats[0]?.player.token;
    const nextOwner = forget && isOwnSeat && token === ownerToken ? heir : ownerToken;
    this.#change({ seats, ownerToken: nextOwner ?? ownerToken }, now);
    return nextOwner !== undefined;
  }

  /** A member's first result for a puzzle stands. */
  addDailies(token: string | undefined, dailies: ScoredDaily[], now: number): void {
    const seat = this.authenticate(token);
    for (const { date, game, score } of dailies) {
      const day = this.#days.get(date) ?? {};
      if (!day[seat]?.[game]) this.#putDay(date, { ...day, [seat]: { ...day[seat], [game]: score } });
    }
    this.#noteActivity(now);
  }

  addWords(token: string | undefined, words: ScoredWord[], now: number): void {
    this.#words?.add(this.authenticate(token), words);
    this.#noteActivity(now);
  }

  authenticate(token: string | undefined): number {
    const found = seatOf(this.#record, token);
    if (found) return found.seat;
    if (token === this.#record.ownerToken) throw new ProblemError("forbidden", { code: "not-seated" });
    throw unauthorized(token);
  }

  checkOwner(token: string | undefined): void {
    if (token === this.#record.ownerToken) return;
    this.authenticate(token);
    throw new ProblemError("forbidden", { code: "not-owner" });
  }

  dropOldResults(now: number): void {
    const first = firstKeptDate(now);
    for (const date of this.#days.keys()) if (date < first) this.#putDay(date, {});
  }

  #noteActivity(now: number): void {
    if (now - this.#record.activeAt >= DAY_MS) this.#change({}, now);
  }

  #putDay(date: string, day: Day): void {
    if (Object.keys(day).length > 0) {
      this.#storage.put(DAY_PREFIX + date, day);
      this.#days.set(date, day);
    } else {
      this.#storage.delete(DAY_PREFIX + date);
      this.#days.delete(date);
    }
  }

  #change(fields: Partial<GroupRecord>, now: number): void {
    const record = { ...this.#record, ...fields, activeAt: now };
    this.#storage.put(RECORD_KEY, record);
    this.#record = record;
  }
}
