import { type Card, MAX_OTHER_TOKENS, type Marks } from "../../shared/people/class.ts";
import { MAX_MEMBERS } from "../../shared/people/group.ts";
import { looksOf } from "../../shared/people/seat.ts";
import type { Group } from "../groups/group.ts";
import { passesOf, pupilsOf, revokeAll, withPlayer } from "../groups/members.ts";
import type { GroupRecord, GroupSeat, TeacherKey } from "../groups/record.ts";
import { ProblemError } from "../http/problem.ts";
import { newId } from "../random.ts";
import { checkSeatExists } from "../seats/roster.ts";
import type { Homework } from "./classroom.ts";
import { describeMarks } from "./table.ts";

/** What only a class's owner may do. Each change is safe to repeat. */
export class Teacher {
  readonly #group: Group;
  readonly #now: number;

  constructor(group: Group, token: string | undefined, now: number) {
    group.checkOwner(token);
    this.#group = group;
    this.#now = now;
  }

  get #record(): GroupRecord {
    return this.#group.record;
  }

  get #seats(): number[] {
    return this.#record.seats.map(({ seat }) => seat);
  }

  marks(): Marks {
    const { lists, book } = this.#group.checkClass();
    return describeMarks(this.#record, lists, book);
  }

  /** Gives true if the list is new. */
  putList(id: string, homework: Homework): boolean {
    const classroom = this.#group.becomeClass();
    const isNew = !classroom.lists.head(id);
    classroom.putList(id, homework, this.#seats, this.#now);
    this.#group.noteActivity(this.#now);
    return isNew;
  }

  deleteList(id: string): void {
    const classroom = this.#group.checkClass();
    const head = classroom.lists.head(id);
    if (head) classroom.deleteList(head, this.#seats);
  }

  /** How many codes `enrol` will take. */
  codesToEnrol(names: string[]): number {
    return this.#newcomers(names).length + pupilsOf(this.#record).filter(({ player }) => !player.code).length;
  }

  /** Seats the names that are new, and gives a code to each pupil who has none. */
  enrol(names: string[], codes: string[]): Card[] {
    const unused = [...codes];
    this.#group.becomeClass();
    const { seats, nextSeat, ownerToken } = this.#record;
    const added = this.#newcomers(names).map(
      (name, index): GroupSeat => ({ seat: nextSeat + index, player: { name, token: newId() } }),
    );
    const coded = [...seats, ...added].map(({ seat, player }) => ({
      seat,
      player: player.code || player.token === ownerToken ? player : { ...player, code: unused.pop() },
    }));
    if (codes.length > 0) this.#group.change({ seats: coded, nextSeat: nextSeat + added.length }, this.#now);
    return coded.flatMap(({ seat, player: { name, code } }) => (code ? { seat, name, code } : []));
  }

  rename(seat: number, name: string): void {
    const { player } = this.#held(seat);
    this.#group.change({ seats: withPlayer(this.#record, seat, { ...player, name }) }, this.#now);
  }

  /** The tokens and the codes of both go on working, as those of `into`. */
  merge(seat: number, into: number): void {
    const { player: stays } = this.#pupil(into);
    checkSeatExists(this.#record, seat);
    if (seat === into || !this.#seats.includes(seat)) return;
    const moved = passesOf(this.#pupil(seat).player).map((pass) => ({ formerSeat: seat, ...pass }));
    const others = [...(stays.others ?? []), ...moved];
    if (others.length > MAX_OTHER_TOKENS)
      throw new ProblemError("conflict", { code: "seat-full", max: MAX_OTHER_TOKENS });
    this.#group.checkClass().moveResults(seat, into);
    const seats = withPlayer(this.#record, into, { ...stays, others }).filter((each) => each.seat !== seat);
    this.#group.change({ seats }, this.#now);
  }

  /** The card that a request with this nonce has made already. */
  cardMadeBy(seat: number, nonce: string | undefined): Card | undefined {
    const { name, code, nonce: last } = this.#pupil(seat).player;
    return code && nonce && nonce === last ? { seat, name, code } : undefined;
  }

  /** Every device of the pupil is shut out, since there is no telling which of them is the pupil's own. */
  replaceCode(seat: number, nonce: string | undefined, code: string): Card {
    const { player } = this.#pupil(seat);
    const { name } = player;
    const seats = withPlayer(this.#record, seat, { name, token: newId(), code, nonce });
    this.#group.change({ seats, revoked: revokeAll(this.#record, passesOf(player), "replaced") }, this.#now);
    return { seat, name, code };
  }

  /** The key that a request with this nonce has made already. */
  keyMadeBy(nonce: string | undefined): TeacherKey | undefined {
    this.#group.checkClass();
    const { key } = this.#record;
    return nonce && nonce === key?.nonce ? key : undefined;
  }

  replaceKey(nonce: string | undefined, code: string): TeacherKey {
    const key = { code, made: new Date(this.#now).toISOString(), nonce };
    this.#group.change({ key }, this.#now);
    return key;
  }

  #newcomers(names: string[]): string[] {
    this.#group.checkMayBeClass();
    const taken = new Set(pupilsOf(this.#record).map(({ player }) => looksOf(player.name)));
    const newcomers = names.filter((name) => !taken.has(looksOf(name)) && taken.add(looksOf(name)));
    if (this.#seats.length + newcomers.length > MAX_MEMBERS)
      throw new ProblemError("conflict", { code: "group-full", max: MAX_MEMBERS });
    return newcomers;
  }

  #held(seat: number): GroupSeat {
    this.#group.checkClass();
    const held = this.#record.seats.find((each) => each.seat === seat);
    if (!held) throw new ProblemError("not-found", { code: "no-such-seat", seat });
    return held;
  }

  /** The owner's own seat has the owner's token, which no pupil's code may give. */
  #pupil(seat: number): GroupSeat {
    const held = this.#held(seat);
    if (held.player.token === this.#record.ownerToken)
      throw new ProblemError("conflict", { code: "not-a-pupil" });
    return held;
  }
}
