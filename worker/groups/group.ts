import type { BodyOf } from "../../shared/api/operations.ts";
import type { Revocation } from "../../shared/api/reasons.ts";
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
import { takesPlaceOf } from "./first-finish.ts";
import { ListScores } from "./list-scores.ts";
import { DAY_PREFIX, type Day, type GroupRecord, RECORD_KEY } from "./record.ts";
import { causeIn, withRevoked } from "./revoked.ts";
import type { ScoredDaily, ScoredWord } from "./score.ts";
import { describeClass, describeGroup, firstKeptDate, judgeWeek } from "./table.ts";
import { FrozenWeeks } from "./weeks.ts";

/** The rules of a group, and its rows. Its record and its dailies are read once, and kept while the object lives. */
export class Group {
  readonly #storage: SyncKvStorage;
  readonly #days = new Map<string, Day>();
  readonly #weeks: FrozenWeeks;
  /** Set in a class, which has no days. */
  readonly #words: ListScores | undefined;
  #record: GroupRecord;

  constructor(storage: SyncKvStorage, record: GroupRecord) {
    this.#storage = storage;
    this.#record = record;
    this.#weeks = new FrozenWeeks(storage);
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
    return this.#days.size + this.#weeks.all.size > 0;
  }

  table(date: string, token: string | undefined, now: number): GroupTable {
    this.#checkOpenTo(token);
    const asked = { date, token, now };
    const table = this.#words
      ? describeClass(this.#record, this.#words, asked)
      : describeGroup(this.#record, this.#days, this.#weeks.all, asked);
    return { ...table, ...this.revocationOf(token) };
  }

  /** Empty unless the group has taken that token back. */
  revocationOf(token: string | undefined): { revoked?: Revocation } {
    const revoked = token && !this.#knows(token) && causeIn(this.#record.revoked, token);
    return revoked ? { revoked } : {};
  }

  amend(token: string | undefined, { title, open }: BodyOf<"changeGroup">, now: number): void {
    this.checkOwner(token);
    const record = this.#record;
    this.#change(
      { title: title ?? record.title, isClosed: open === undefined ? record.isClosed : !open },
      now,
    );
  }

  replaceToken(token: string | undefined, next: string, now: number): void {
    if (!token || !this.#knows(token)) {
      // A repeated request finds its work done.
      if (token && this.#knows(next)) return;
      throw this.#unauthorized(token);
    }
    if (next === token) return;
    if (this.#knows(next) || this.revocationOf(next).revoked)
      throw new ProblemError("conflict", { code: "token-taken" });
    const { ownerToken, revoked } = this.#record;
    const renew = (held: string): string => (held === token ? next : held);
    const seats = heldSeats(this.#record).map(({ seat, player }) => ({
      seat,
      player: { ...player, token: renew(player.token) },
    }));
    this.#change(
      { seats, ownerToken: renew(ownerToken), revoked: withRevoked(revoked, token, "replaced") },
      now,
    );
  }

  join(holder: Holder, now: number): number {
    const { seats, nextSeat } = this.#record;
    const known = seatOf(this.#record, holder.token);
    if (known) return known.seat;
    this.#checkOpenTo(holder.token);
    // A delayed copy of an earlier request must not bring back a name that has been erased.
    if (this.revocationOf(holder.token).revoked) throw this.#unauthorized(holder.token);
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
    for (const [date, { [seat]: scores, ...others }] of this.#days)
      if (scores) this.#changeDay(date, others, now);
    this.#words?.erase(seat);
    const seats = heldSeats(this.#record).filter((each) => each.seat !== seat);
    const { ownerToken } = this.#record;
    const heir = this.#words ? undefined : seats[0]?.player.token;
    const nextOwner = forget && isOwnSeat && token === ownerToken ? heir : ownerToken;
    const gone = heldSeats(this.#record).find((each) => each.seat === seat)?.player.token;
    const revoked =
      gone && gone !== nextOwner
        ? withRevoked(this.#record.revoked, gone, isOwnSeat ? "left" : "removed")
        : this.#record.revoked;
    this.#change({ seats, ownerToken: nextOwner ?? ownerToken, revoked }, now);
    return nextOwner !== undefined;
  }

  addDailies(token: string | undefined, dailies: ScoredDaily[], now: number): void {
    const seat = this.authenticate(token);
    for (const { date, game, score } of dailies) {
      const day = this.#days.get(date) ?? {};
      if (takesPlaceOf(score, day[seat]?.[game]))
        this.#changeDay(date, { ...day, [seat]: { ...day[seat], [game]: score } }, now);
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
    throw this.#unauthorized(token);
  }

  checkOwner(token: string | undefined): void {
    if (token === this.#record.ownerToken) return;
    this.authenticate(token);
    throw new ProblemError("forbidden", { code: "not-owner" });
  }

  dropOldResults(now: number): void {
    const first = firstKeptDate(now);
    for (const date of this.#days.keys()) if (date < first) this.#putDay(date, {});
    this.#weeks.dropBefore(first);
  }

  #knows(token: string | undefined): boolean {
    return token === this.#record.ownerToken || seatOf(this.#record, token) !== undefined;
  }

  #unauthorized(token: string | undefined): ProblemError {
    return unauthorized(token, this.revocationOf(token));
  }

  #checkOpenTo(token: string | undefined): void {
    if (this.#record.isClosed && !this.#knows(token))
      throw new ProblemError("forbidden", { code: "group-closed", ...this.revocationOf(token) });
  }

  #noteActivity(now: number): void {
    if (now - this.#record.activeAt >= DAY_MS) this.#change({}, now);
  }

  #changeDay(date: string, day: Day, now: number): void {
    this.#weeks.freeze(date, now, (monday) => judgeWeek(this.#record, this.#days, monday));
    this.#putDay(date, day);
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
