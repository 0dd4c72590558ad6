import { DurableObject } from "cloudflare:workers";
import type { BodyOf, ResultInput } from "../../shared/api/operations.ts";
import { dateAt } from "../../shared/dates.ts";
import type { WordList } from "../../shared/lists/list.ts";
import type { Card, IfNameTaken, Marks } from "../../shared/people/class.ts";
import type { Homework } from "../classes/classroom.ts";
import { hasOpened } from "../classes/lists.ts";
import { Teacher } from "../classes/teacher.ts";
import { ClassCodes } from "../codes/held.ts";
import { type CodesEnv, clearRemains } from "../codes/remains.ts";
import { ProblemError, problemResponse, refusalOf } from "../http/problem.ts";
import { keepAlarm } from "../objects/expiry.ts";
import { refuseMessage, release } from "../objects/sockets.ts";
import { type Outcome, outcomeOf, refused } from "../outcome.ts";
import { type Holder, unauthorized } from "../seats/roster.ts";
import type { Answer, Receipt } from "../seats/ticket.ts";
import type { Group } from "./group.ts";
import { Lifetime } from "./lifetime.ts";
import { tokensByCode } from "./members.ts";
import type { GroupPlan, GroupRecord, TeacherKey } from "./record.ts";
import { scoreDailies } from "./score.ts";
import { Watchers } from "./watchers.ts";

/** Which table a request asks for. */
export interface Wanted {
  date: string;
  list?: string;
}

/** A table leaves the object as text, since a Worker has far less CPU time in which to copy and write out a large one. */
export type TableJson = string;

function receiptOf({ code, makerSeat }: GroupRecord): Receipt {
  return { code, seat: makerSeat };
}

/**
 * The Durable Object of one group. It passes each request to its `Group`, and tells the sockets of changes. A request
 * for an unknown id stores nothing.
 */
export class GroupObject extends DurableObject<CodesEnv> {
  readonly #watchers = new Watchers(this.ctx);
  readonly #lifetime = new Lifetime(this.ctx, this.#watchers);

  exists(): boolean {
    return this.#lifetime.load() !== undefined;
  }

  redeem(code: string): string | undefined {
    return this.#lifetime.load()?.redeem(code, Date.now());
  }

  receipt(token: string): Answer | undefined {
    if (this.#lifetime.deletedAt())
      return refused(new ProblemError("gone", { code: "group-not-found", deleted: true }));
    const group = this.#lifetime.load();
    const why = group?.revocationOf(token);
    return why?.revoked === "replaced" ? refused(unauthorized(token, why)) : group && receiptOf(group.record);
  }

  /** Does nothing if this id has a group. */
  async create(
    plan: GroupPlan,
    name: string | undefined,
    asClass: { list?: WordList } | undefined,
  ): Promise<Answer> {
    if (!this.receipt(plan.ownerToken)) await clearRemains(this.ctx, this.env);
    const earlier = this.receipt(plan.ownerToken);
    if (earlier) return earlier;
    return receiptOf(this.#lifetime.begin(plan, name, asClass));
  }

  read(token: string | undefined, wanted: Wanted): Outcome<TableJson> {
    return outcomeOf(() => this.#table(token, wanted));
  }

  amend(token: string | undefined, change: BodyOf<"changeGroup">, wanted: Wanted): Outcome<TableJson> {
    return this.#change((group) => {
      group.amend(token, change, Date.now(), wanted.list);
      return this.#table(token, wanted);
    });
  }

  replaceToken(token: string | undefined, next: string): Outcome<void> {
    return this.#change((group) => group.replaceToken(token, next, Date.now()));
  }

  join(holder: Holder, ifNameTaken?: IfNameTaken): Outcome<number> {
    return this.#change((group) => group.join(holder, Date.now(), ifNameTaken));
  }

  async leave(token: string | undefined, seat: number, forget: boolean): Promise<Outcome<void>> {
    const outcome = this.#change((group) => {
      if (!group.leave(token, seat, forget, Date.now())) this.#lifetime.delete(group);
    });
    if (!outcome.refusal) await this.ctx.blockConcurrencyWhile(() => this.#releaseUnused());
    return outcome;
  }

  async addResults(
    token: string | undefined,
    results: ResultInput[],
    wanted: Wanted,
  ): Promise<Outcome<TableJson>> {
    try {
      const group = this.#lifetime.find();
      group.authenticate(token);
      if (group.classroom) group.addWords(token, results, Date.now(), wanted.list);
      else await this.#addDailies(token, results);
      if (!group.classroom || wanted.list === undefined || this.#isShown(wanted.list))
        this.#watchers.tellOfResults();
      return this.read(token, wanted);
    } catch (error) {
      return refused(error);
    }
  }

  marks(token: string | undefined): Outcome<Marks> {
    return outcomeOf(() => this.#teacher(token).marks());
  }

  putList(
    token: string | undefined,
    list: string,
    homework: Homework,
  ): Outcome<{ table: TableJson; isNew: boolean }> {
    return this.#changeList(list, () => {
      const isNew = this.#teacher(token).putList(list, homework);
      return { table: this.#table(token, { date: dateAt(Date.now(), 0), list }), isNew };
    });
  }

  deleteList(token: string | undefined, list: string): Outcome<void> {
    return this.#changeList(list, () => this.#teacher(token).deleteList(list));
  }

  enrol(token: string | undefined, names: string[]): Promise<Outcome<Card[]>> {
    return this.#changeCodes(token, (teacher, codes) => teacher.enrol(names, codes));
  }

  rename(token: string | undefined, seat: number, name: string): Outcome<void> {
    return this.#change(() => this.#teacher(token).rename(seat, name));
  }

  merge(token: string | undefined, seat: number, into: number): Outcome<void> {
    return this.#change(() => this.#teacher(token).merge(seat, into));
  }

  replaceCode(token: string | undefined, seat: number, nonce: string | undefined): Promise<Outcome<Card>> {
    return this.#changeCodes(token, (teacher, codes) => teacher.replaceCode(seat, nonce, codes));
  }

  replaceKey(token: string | undefined, nonce: string | undefined): Promise<Outcome<TeacherKey>> {
    return this.#changeCodes(token, (teacher, codes) => teacher.replaceKey(nonce, codes));
  }

  erase(token: string | undefined): Outcome<void> {
    return outcomeOf(() => {
      const group = this.#lifetime.find();
      group.checkOwner(token);
      this.#lifetime.delete(group);
    });
  }

  override fetch({ url }: Request): Response {
    if (!this.exists()) return problemResponse(refusalOf("not-found", { code: "group-not-found" }));
    const webSocket = this.#watchers.accept(new URL(url).searchParams.get("results") !== "false", Date.now());
    return new Response(null, { status: 101, webSocket });
  }

  override webSocketMessage(socket: WebSocket): void {
    refuseMessage(socket);
  }

  override webSocketClose(socket: WebSocket): void {
    release(socket);
  }

  override async alarm(alarm?: AlarmInvocationInfo): Promise<void> {
    await keepAlarm(this.ctx.storage, alarm);
    await this.#lifetime.answerAlarm(this.env);
  }

  #change<Value>(act: (group: Group) => Value): Outcome<Value> {
    return outcomeOf(() => {
      const value = act(this.#lifetime.find());
      this.#watchers.tellOfChange();
      return value;
    });
  }

  async #addDailies(token: string | undefined, results: ResultInput[]): Promise<void> {
    const dailies = await scoreDailies(results, this.#lifetime.find().record.language, Date.now());
    // The group is looked up again, since another request may have changed or deleted it during the wait.
    const group = this.#lifetime.find();
    const wasEmpty = group.dailies.isEmpty;
    group.addDailies(token, dailies, Date.now());
    if (wasEmpty && !group.dailies.isEmpty) this.#lifetime.arm(group);
  }

  #table(token: string | undefined, { date, list }: Wanted): TableJson {
    return JSON.stringify(this.#lifetime.find().table(date, token, Date.now(), list));
  }

  #teacher(token: string | undefined): Teacher {
    return new Teacher(this.#lifetime.find(), token, Date.now());
  }

  #isShown(list: string): boolean {
    const head = this.#lifetime.find().classroom?.lists.head(list);
    return head !== undefined && hasOpened(head, Date.now());
  }

  /** A socket has no token, so it hears nothing of a list that has not opened. */
  #changeList<Value>(list: string, act: () => Value): Outcome<Value> {
    return outcomeOf(() => {
      const wasShown = this.#isShown(list);
      const value = act();
      if (wasShown || this.#isShown(list)) this.#watchers.tellOfChange();
      return value;
    });
  }

  /** Claiming a code is a call to another object. Other requests wait meanwhile, so earlier checks still hold. */
  #changeCodes<Value>(
    token: string | undefined,
    act: (teacher: Teacher, codes: ClassCodes) => Promise<Value>,
  ): Promise<Outcome<Value>> {
    return this.ctx.blockConcurrencyWhile(async () => {
      try {
        const { record } = this.#lifetime.find();
        const value = await act(this.#teacher(token), this.#codes(record));
        // Sockets are told only of a real change. A page reads the roster whenever it is told, and would otherwise
        // loop.
        if (this.#lifetime.find().record !== record) this.#watchers.tellOfChange();
        await this.#releaseUnused();
        return { value };
      } catch (error) {
        return refused(error);
      }
    });
  }

  #codes({ id }: GroupRecord): ClassCodes {
    return new ClassCodes(this.ctx.storage.kv, this.env.CODES, id);
  }

  async #releaseUnused(): Promise<void> {
    const record = this.#lifetime.load()?.record;
    if (record) await this.#codes(record).releaseAllBut([...tokensByCode(record).keys()]);
  }
}
