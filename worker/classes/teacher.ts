import { type Card, MAX_CLASS_LISTS, MAX_OTHER_TOKENS, type Marks } from "../../shared/people/class.ts";
import { MAX_MEMBERS } from "../../shared/people/group.ts";
import { looksOf } from "../../shared/people/seat.ts";
import type { ClassCodes } from "../codes/held.ts";
import type { Group } from "../groups/group.ts";
import { passesOf, pupilsOf, revokeAll, withPlayer } from "../groups/members.ts";
import type { GroupRecord, GroupSeat, TeacherKey } from "../groups/record.ts";
import { ProblemError } from "../http/problem.ts";
import { newId } from "../random.ts";
import { checkSeatExists } from "../seats/roster.ts";
import type { Homework } from "./classroom.ts";
import { describeMarks } from "./table.ts";

/**
 * How many deleted lists are remembered: enough for all of a class's lists to be deleted twice while one of the
 * teacher's devices is offline.
 */
const MAX_DELETED = 2 * MAX_CLASS_LISTS;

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

  /** Returns true if the list is new. */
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
    if (!head) return;
    classroom.deleteList(head, this.#seats);
    const earlier = this.#record.deletedLists?.filter((each) => each !== id) ?? [];
    this.#group.change({ deletedLists: [...earlier, id].slice(-MAX_DELETED) }, this.#now);
  }

  /** Seats the names that are new, and gives a code to each pupil who has none. */
  async enrol(names: string[], codes: ClassCodes): Promise<Card[]> {
    const newcomers = this.#newcomers(names);
    const needed = newcomers.length + pupilsOf(this.#record).filter(({ player }) => !player.code).length;
    const unused = await codes.claim("seat", needed);
    this.#group.becomeClass();
    const { seats, nextSeat, ownerToken } = this.#record;
    const added = newcomers.map(
      (name, index): GroupSeat => ({ seat: nextSeat + index, player: { name, token: newId() } }),
    );
    const coded = [...seats, ...added].map(({ seat, player }) => ({
      seat,
      player: player.code || player.token === ownerToken ? player : { ...player, code: unused.pop() },
    }));
    if (needed > 0) this.#group.change({ seats: coded, nextSeat: nextSeat + added.length }, this.#now);
    return coded.flatMap(({ seat, player: { name, code } }) => (code ? { seat, name, code } : []));
  }

  rename(seat: number, name: string): void {
    const { player } = this.#held(seat);
    this.#group.change({ seats: withPlayer(this.#record, seat, { ...player, name }) }, this.#now);
  }

  /** Merges two pupils. The tokens and codes of both go on working, and now lead to the seat `into`. */
  merge(seat: number, into: number): void {
    const { player: stays } = this.#pupil(into);
    checkSeatExists(this.#record, seat);
    if (seat === into || !this.#seats.includes(seat)) return;
    const { player: goes } = this.#pupil(seat);
    const moved = passesOf(goes).map((pass) => ({ formerSeat: seat, ...pass }));
    const others = [...(stays.others ?? []), ...moved];
    if (others.length > MAX_OTHER_TOKENS)
      throw new ProblemError("conflict", { code: "seat-full", max: MAX_OTHER_TOKENS });
    this.#group.checkClass().moveResults(seat, into);
    const merged = { ...stays, others, hasUsedCard: stays.hasUsedCard ?? goes.hasUsedCard };
    const seats = withPlayer(this.#record, into, merged).filter((each) => each.seat !== seat);
    this.#group.change({ seats }, this.#now);
  }

  /** Every device of the pupil is shut out, since there is no telling which of them is the pupil's own. */
  async replaceCode(seat: number, nonce: string | undefined, codes: ClassCodes): Promise<Card> {
    const { player } = this.#pupil(seat);
    const { name, hasUsedCard } = player;
    if (player.code && nonce && nonce === player.nonce) return { seat, name, code: player.code };
    const code = await codes.claimOne("seat");
    const seats = withPlayer(this.#record, seat, { name, token: newId(), code, nonce, hasUsedCard });
    this.#group.change({ seats, revoked: revokeAll(this.#record, passesOf(player), "replaced") }, this.#now);
    return { seat, name, code };
  }

  async replaceKey(nonce: string | undefined, codes: ClassCodes): Promise<TeacherKey> {
    this.#group.checkClass();
    const held = this.#record.key;
    if (nonce && nonce === held?.nonce) return held;
    const key = { code: await codes.claimOne("teacher"), made: new Date(this.#now).toISOString(), nonce };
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

  /**
   * Refuses the owner's own seat. Its token is the owner's, so a personal code for it would make a pupil the teacher.
   */
  #pupil(seat: number): GroupSeat {
    const held = this.#held(seat);
    if (held.player.token === this.#record.ownerToken)
      throw new ProblemError("conflict", { code: "not-a-pupil" });
    return held;
  }
}
