import { DurableObject } from "cloudflare:workers";
import type { BodyOf, ResultInput } from "../../shared/api/operations.ts";
import { DAY_MS } from "../../shared/dates.ts";
import type { WordList } from "../../shared/lists/list.ts";
import { GROUP_IDLE_DAYS, type GroupTable } from "../../shared/people/group.ts";
import { type CodesEnv, clearRemains, reduceToRemains, releaseCode } from "../codes/remains.ts";
import { ProblemError, problemResponse, refusalOf } from "../http/problem.ts";
import { armExpiry, isOverdue, keepAlarm } from "../objects/expiry.ts";
import { refuseMessage, release } from "../objects/sockets.ts";
import { type Outcome, outcomeOf, refused } from "../outcome.ts";
import { type Holder, unauthorized, withNewcomer } from "../seats/roster.ts";
import type { Answer, Receipt } from "../seats/ticket.ts";
import { Group } from "./group.ts";
import { type GroupPlan, type GroupRecord, LIST_KEY, RECORD_KEY, TOMBSTONE_KEY } from "./record.ts";
import { scoreDailies, scoreWords } from "./score.ts";
import { Watchers } from "./watchers.ts";

/** How often a group that nobody visits drops its old results. */
const PRUNE_MS = 7 * DAY_MS;

function receiptOf({ code, makerSeat }: GroupRecord): Receipt {
  return { code, seat: makerSeat };
}

/** One group: it keeps a `Group`, and ends it. An unknown id stores nothing. */
export class GroupObject extends DurableObject<CodesEnv> {
  readonly #watchers = new Watchers(this.ctx);
  #group: Group | undefined;

  exists(): boolean {
    return this.#load() !== undefined;
  }

  receipt(token: string): Answer | undefined {
    if (this.#deletedAt())
      return refused(new ProblemError("gone", { code: "group-not-found", deleted: true }));
    const group = this.#load();
    const why = group?.revocationOf(token);
    return why?.revoked === "replaced" ? refused(unauthorized(token, why)) : group && receiptOf(group.record);
  }

  /** Does nothing if this id has a group. The owner takes a seat if they have given a name. */
  async create(plan: GroupPlan, name: string | undefined, list: WordList | undefined): Promise<Answer> {
    if (!this.receipt(plan.ownerToken)) await clearRemains(this.ctx, this.env);
    const earlier = this.receipt(plan.ownerToken);
    if (earlier) return earlier;
    const empty: GroupRecord = { format: 1, ...plan, seats: [], nextSeat: 0, activeAt: Date.now() };
    const record =
      name === undefined
        ? empty
        : { ...empty, ...withNewcomer(empty, { name, token: plan.ownerToken }), makerSeat: empty.nextSeat };
    this.ctx.storage.kv.put(RECORD_KEY, record);
    if (list) this.ctx.storage.kv.put(LIST_KEY, list);
    armExpiry(this.ctx.storage, record.activeAt, GROUP_IDLE_DAYS);
    return receiptOf(record);
  }

  read(token: string | undefined, date: string): Outcome<GroupTable> {
    return outcomeOf(() => this.#find().table(date, token, Date.now()));
  }

  amend(token: string | undefined, change: BodyOf<"changeGroup">, date: string): Outcome<GroupTable> {
    return this.#change((group) => {
      group.amend(token, change, Date.now());
      return group.table(date, token, Date.now());
    });
  }

  replaceToken(token: string | undefined, next: string): Outcome<void> {
    return this.#change((group) => group.replaceToken(token, next, Date.now()));
  }

  join(holder: Holder): Outcome<number> {
    return this.#change((group) => group.join(holder, Date.now()));
  }

  leave(token: string | undefined, seat: number, forget: boolean): Outcome<void> {
    return this.#change((group) => {
      if (!group.leave(token, seat, forget, Date.now())) this.#delete(group.record);
    });
  }

  async addResults(
    token: string | undefined,
    results: ResultInput[],
    date: string,
  ): Promise<Outcome<GroupTable>> {
    try {
      this.#find().authenticate(token);
      const { list } = this.#find();
      await (list ? this.#addWords(token, results, list) : this.#addDailies(token, results));
      this.#watchers.tellOfResults();
      return this.read(token, date);
    } catch (error) {
      return refused(error);
    }
  }

  erase(token: string | undefined): Outcome<void> {
    return outcomeOf(() => {
      const group = this.#find();
      group.checkOwner(token);
      this.#delete(group.record);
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
    const group = this.#load();
    const deletedAt = this.#deletedAt();
    if (group) this.#arm(group);
    else if (deletedAt) {
      await releaseCode(this.ctx.storage, this.env);
      armExpiry(this.ctx.storage, deletedAt, GROUP_IDLE_DAYS);
    } else await clearRemains(this.ctx, this.env);
  }

  #change<Value>(act: (group: Group) => Value): Outcome<Value> {
    return outcomeOf(() => {
      const value = act(this.#find());
      this.#watchers.tellOfChange();
      return value;
    });
  }

  async #addDailies(token: string | undefined, results: ResultInput[]): Promise<void> {
    const dailies = await scoreDailies(results, this.#find().record.language, Date.now());
    // Found again, since other requests have had their turn meanwhile.
    const group = this.#find();
    const { hasDailies } = group;
    group.addDailies(token, dailies, Date.now());
    if (!hasDailies && group.hasDailies) this.#arm(group);
  }

  async #addWords(token: string | undefined, results: ResultInput[], list: WordList): Promise<void> {
    const words = await scoreWords(results, list);
    this.#find().addWords(token, words, Date.now());
  }

  #arm({ hasDailies, record }: Group): void {
    if (hasDailies) void this.ctx.storage.setAlarm(Date.now() + PRUNE_MS);
    else armExpiry(this.ctx.storage, record.activeAt, GROUP_IDLE_DAYS);
  }

  #end(record: GroupRecord): void {
    this.#group = undefined;
    this.#watchers.closeAll();
    reduceToRemains(this.ctx, record);
  }

  /** The tombstone lasts as long as the group could have, since until then a device may take its absence for a restored backup. */
  #delete(record: GroupRecord): void {
    this.#end(record);
    this.ctx.storage.kv.put(TOMBSTONE_KEY, Date.now());
  }

  #deletedAt(): number | undefined {
    const time = this.#group ? undefined : this.ctx.storage.kv.get<number>(TOMBSTONE_KEY);
    return time && !isOverdue(time, GROUP_IDLE_DAYS) ? time : undefined;
  }

  #find(): Group {
    const group = this.#load();
    if (group) return group;
    throw new ProblemError("not-found", {
      code: "group-not-found",
      deleted: this.#deletedAt() ? true : undefined,
    });
  }

  #load(): Group | undefined {
    const record = this.#group?.record ?? this.ctx.storage.kv.get<GroupRecord>(RECORD_KEY);
    if (record && isOverdue(record.activeAt, GROUP_IDLE_DAYS)) this.#end(record);
    else this.#group ??= record && new Group(this.ctx.storage.kv, record);
    this.#group?.dropOldResults(Date.now());
    return this.#group;
  }
}
