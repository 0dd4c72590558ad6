import type { BodyOf, ResultInput } from "../../shared/api/operations.ts";
import type { Revocation } from "../../shared/api/reasons.ts";
import { DAY_MS } from "../../shared/dates.ts";
import { type IfNameTaken, MAX_OTHER_TOKENS } from "../../shared/people/class.ts";
import { type GroupTable, MAX_MEMBERS } from "../../shared/people/group.ts";
import { looksOf } from "../../shared/people/seat.ts";
import { Classroom } from "../classes/classroom.ts";
import { ClassLists } from "../classes/lists.ts";
import { describeClass } from "../classes/table.ts";
import { ProblemError } from "../http/problem.ts";
import { type Holder, hasLeft, unauthorized, withNewcomer } from "../seats/roster.ts";
import { Dailies } from "./dailies.ts";
import {
  passesOf,
  pupilNamed,
  pupilsOf,
  type Right,
  revokeAll,
  rightOf,
  tokensByCode,
  withPlayer,
  withToken,
} from "./members.ts";
import { type GroupRecord, type GroupSeat, RECORD_KEY } from "./record.ts";
import { causeIn, withRevoked } from "./revoked.ts";
import type { ScoredDaily } from "./score.ts";

/** Who is in a group, and what each token may do. Its record is read once, and kept while the object lives. */
export class Group {
  readonly dailies: Dailies;
  readonly #storage: SyncKvStorage;
  #classroom: Classroom | undefined;
  #record: GroupRecord;

  constructor(storage: SyncKvStorage, record: GroupRecord) {
    this.#storage = storage;
    this.#record = record;
    this.dailies = new Dailies(storage);
    const lists = ClassLists.load(storage);
    this.#classroom = lists && new Classroom(storage, lists);
  }

  get record(): GroupRecord {
    return this.#record;
  }

  /** Set in a class, which has no dailies. */
  get classroom(): Classroom | undefined {
    return this.#classroom;
  }

  table(date: string, token: string | undefined, now: number, list?: string): GroupTable {
    this.#checkOpenTo(token);
    const asked = { date, token, now, list };
    const table = this.#classroom
      ? describeClass(this.#record, this.#classroom.lists, this.#classroom.book, asked)
      : this.dailies.table(this.#record, asked);
    return { ...table, ...this.revocationOf(token) };
  }

  /** Why that token was revoked, or an empty object if it was not. */
  revocationOf(token: string | undefined): { revoked?: Revocation } {
    const revoked = token && !this.#knows(token) && causeIn(this.#record.revoked, token);
    return revoked ? { revoked } : {};
  }

  /** `list` is the one whose table the request asks for, which has to exist before anything changes. */
  amend(token: string | undefined, { title, open }: BodyOf<"changeGroup">, now: number, list?: string): void {
    this.checkOwner(token);
    this.#classroom?.lists.choose(list, true, now);
    const record = this.#record;
    this.change(
      { title: title ?? record.title, isClosed: open === undefined ? record.isClosed : !open },
      now,
    );
  }

  /** Returns the token for a pupil's code or the teacher's key, and notes that the pupil has used their card. */
  redeem(code: string, now: number): string | undefined {
    const token = tokensByCode(this.#record).get(code);
    const held = pupilsOf(this.#record).find(({ player }) =>
      passesOf(player).some((pass) => pass.code === code),
    );
    if (held && !held.player.hasUsedCard)
      this.change({ seats: withPlayer(this.#record, held.seat, { ...held.player, hasUsedCard: true }) }, now);
    return token;
  }

  replaceToken(token: string | undefined, next: string, now: number): void {
    if (!token || !this.#knows(token)) {
      // The request is a repeat, and the token has been replaced already.
      if (token && this.#knows(next)) return;
      throw this.#unauthorized(token);
    }
    if (next === token) return;
    if (this.#knows(next) || this.revocationOf(next).revoked)
      throw new ProblemError("conflict", { code: "token-taken" });
    const { ownerToken, revoked } = this.#record;
    this.change(
      {
        seats: withToken(this.#record, token, next),
        ownerToken: token === ownerToken ? next : ownerToken,
        revoked: withRevoked(revoked, token, "replaced"),
      },
      now,
    );
  }

  join({ name, token }: Holder, now: number, ifNameTaken?: IfNameTaken): number {
    const { seats, nextSeat, ownerToken } = this.#record;
    const known = rightOf(this.#record, token);
    if (known) return known.seat;
    this.#checkOpenTo(token);
    // A delayed copy of an earlier request must not bring back a name that has been erased.
    if (this.revocationOf(token).revoked) throw this.#unauthorized(token);
    const namesake = ifNameTaken && this.#classroom && token !== ownerToken && pupilNamed(this.#record, name);
    if (namesake && ifNameTaken === "share") return this.#share(namesake, { name, token }, now);
    if (namesake) throw new ProblemError("conflict", { code: "name-taken" });
    if (seats.length >= MAX_MEMBERS)
      throw new ProblemError("conflict", { code: "group-full", max: MAX_MEMBERS });
    this.change(withNewcomer(this.#record, { name, token }), now);
    return nextSeat;
  }

  /**
   * An owner who leaves with `forget` hands the group to its oldest seat. A class is never handed on, since no pupil
   * may see its results. Returns false if nobody owns the group afterwards, and the caller must then delete it.
   */
  leave(token: string | undefined, asked: number, forget: boolean, now: number): boolean {
    const record = this.#record;
    const right = rightOf(record, token);
    const seat = right?.formerSeat === asked ? right.seat : asked;
    if (hasLeft(record, seat, token)) return true;
    const isOwnSeat = right?.seat === seat;
    const gone = record.seats.find((each) => each.seat === seat);
    // A repeated request from a token that shared the name finds the seat still there.
    if (gone?.player.others && this.revocationOf(token).revoked === "left") return true;
    if (!isOwnSeat) this.checkOwner(token);
    if (!gone) throw new ProblemError("not-found", { code: "no-such-seat", seat });
    if (right?.isShared) {
      this.#unshare(gone, token as string, now);
      return true;
    }
    this.dailies.erase(record, seat, now);
    this.#classroom?.book.erase(seat);
    const seats = record.seats.filter((each) => each !== gone);
    const heir = this.#classroom ? undefined : seats[0]?.player.token;
    const nextOwner = forget && isOwnSeat && token === record.ownerToken ? heir : record.ownerToken;
    const lost = passesOf(gone.player).filter((pass) => pass.token !== nextOwner);
    const revoked = revokeAll(record, lost, isOwnSeat ? "left" : "removed");
    this.change({ seats, ownerToken: nextOwner ?? record.ownerToken, revoked }, now);
    return nextOwner !== undefined;
  }

  addDailies(token: string | undefined, dailies: ScoredDaily[], now: number): void {
    const { seat } = this.authenticate(token);
    // The group may have become a class while the results were being scored.
    if (this.#classroom) throw new ProblemError("invalid-request", { code: "not-in-list" });
    this.dailies.add(this.#record, seat, dailies, now);
    this.noteActivity(now);
  }

  addWords(token: string | undefined, results: ResultInput[], now: number, list?: string): void {
    const right = this.authenticate(token);
    const classroom = this.checkClass();
    const head = classroom.lists.choose(list, token === this.#record.ownerToken, now);
    if (head) classroom.addResults(right, head, results);
    else if (results.length > 0) throw new ProblemError("not-found", { code: "no-such-list" });
    this.noteActivity(now);
  }

  authenticate(token: string | undefined): Right {
    const right = rightOf(this.#record, token);
    if (right) return right;
    if (token === this.#record.ownerToken) throw new ProblemError("forbidden", { code: "not-seated" });
    throw this.#unauthorized(token);
  }

  checkOwner(token: string | undefined): void {
    if (token === this.#record.ownerToken) return;
    this.authenticate(token);
    throw new ProblemError("forbidden", { code: "not-owner" });
  }

  checkClass(): Classroom {
    if (!this.#classroom) throw new ProblemError("conflict", { code: "not-a-class" });
    return this.#classroom;
  }

  /** A group of dailies may become a class only while it has no results, and no member but its owner. */
  checkMayBeClass(): void {
    if (!this.dailies.isEmpty || pupilsOf(this.#record).length > 0) this.checkClass();
  }

  becomeClass(): Classroom {
    this.checkMayBeClass();
    this.#classroom ??= new Classroom(this.#storage, ClassLists.start(this.#storage));
    return this.#classroom;
  }

  noteActivity(now: number): void {
    if (now - this.#record.activeAt >= DAY_MS) this.change({}, now);
  }

  change(fields: Partial<GroupRecord>, now: number): void {
    const record = { ...this.#record, ...fields, activeAt: now };
    this.#storage.put(RECORD_KEY, record);
    this.#record = record;
  }

  #share({ seat, player }: GroupSeat, { name, token }: Holder, now: number): number {
    if (player.hasUsedCard) throw new ProblemError("conflict", { code: "card-needed" });
    const typedName = looksOf(name) === looksOf(player.name) ? player.name : name;
    const others = [...(player.others ?? []), { token, isShared: true as const, typedName }];
    if (others.length > MAX_OTHER_TOKENS)
      throw new ProblemError("conflict", { code: "seat-full", max: MAX_OTHER_TOKENS });
    this.change({ seats: withPlayer(this.#record, seat, { ...player, others }) }, now);
    return seat;
  }

  /** Someone who only typed a pupil's name leaves. The pupil's seat and results stay. */
  #unshare({ seat, player }: GroupSeat, token: string, now: number): void {
    const others = player.others?.filter((pass) => pass.token !== token);
    const revoked = withRevoked(this.#record.revoked, token, "left");
    this.change({ seats: withPlayer(this.#record, seat, { ...player, others }), revoked }, now);
  }

  #knows(token: string | undefined): boolean {
    return token === this.#record.ownerToken || rightOf(this.#record, token) !== undefined;
  }

  #unauthorized(token: string | undefined): ProblemError {
    return unauthorized(token, this.revocationOf(token));
  }

  #checkOpenTo(token: string | undefined): void {
    if (this.#record.isClosed && !this.#knows(token))
      throw new ProblemError("forbidden", { code: "group-closed", ...this.revocationOf(token) });
  }
}
