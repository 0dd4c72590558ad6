import { DurableObject } from "cloudflare:workers";
import type { ResultInput } from "../../shared/api/operations.ts";
import { DAY_MS } from "../../shared/dates.ts";
import type { WordList } from "../../shared/lists/list.ts";
import type { GroupTable } from "../../shared/people/group.ts";
import type { CodeObject } from "../codes/object.ts";
import { ProblemError } from "../http/problem.ts";
import { armExpiry, dropRows, eraseStorage, isOverdue, LONG_IDLE_DAYS } from "../objects/expiry.ts";
import { type Outcome, outcomeOf, refused } from "../outcome.ts";
import type { Holder } from "../seats/roster.ts";
import { Group } from "./group.ts";
import { type GroupPlan, type GroupRecord, LIST_KEY, RECORD_KEY } from "./record.ts";
import { scoreDailies, scoreWords } from "./score.ts";

/** All that is left of a group that has gone, until its code has been released. */
type Remains = Pick<GroupRecord, "id" | "code">;
const REMAINS_KEY = "remains";

/** How often a group that nobody visits drops its old results. */
const PRUNE_MS = 7 * DAY_MS;

/** One group: it keeps a `Group`, and ends it. An unknown id stores nothing. */
export class GroupObject extends DurableObject<{ CODES: DurableObjectNamespace<CodeObject> }> {
  #group: Group | undefined;

  exists(): boolean {
    return this.#load() !== undefined;
  }

  /** Gives the owner's seat, if they have given a name. */
  create(plan: GroupPlan, name: string | undefined, list: WordList | undefined): Outcome<number | undefined> {
    if (!this.#load()) {
      const activeAt = Date.now();
      const record: GroupRecord = { format: 1, ...plan, seats: [], nextSeat: 0, activeAt };
      this.ctx.storage.kv.put(RECORD_KEY, record);
      if (list) this.ctx.storage.kv.put(LIST_KEY, list);
      armExpiry(this.ctx.storage, activeAt, LONG_IDLE_DAYS);
    }
    return name === undefined ? { value: undefined } : this.join({ name, token: plan.ownerToken });
  }

  read(token: string | undefined, date: string): Outcome<GroupTable> {
    return outcomeOf(() => this.#find().table(date, token, Date.now()));
  }

  join(holder: Holder): Outcome<number> {
    return outcomeOf(() => this.#find().join(holder, Date.now()));
  }

  leave(token: string | undefined, seat: number, forget: boolean): Outcome<void> {
    return outcomeOf(() => {
      const group = this.#find();
      if (!group.leave(token, seat, forget, Date.now())) this.#end(group.record);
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
      return this.read(token, date);
    } catch (error) {
      return refused(error);
    }
  }

  erase(token: string | undefined): Outcome<void> {
    return outcomeOf(() => {
      const group = this.#find();
      group.checkOwner(token);
      this.#end(group.record);
    });
  }

  override async alarm(): Promise<void> {
    const group = this.#load();
    if (group) return this.#arm(group);
    const remains = this.ctx.storage.kv.get<Remains>(REMAINS_KEY);
    if (remains) await this.env.CODES.getByName(remains.code).release(remains.id);
    await eraseStorage(this.ctx);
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
    else armExpiry(this.ctx.storage, record.activeAt, LONG_IDLE_DAYS);
  }

  /** The alarm, which rings at once, does the rest. */
  #end({ id, code }: GroupRecord): void {
    this.#group = undefined;
    dropRows(this.ctx.storage);
    this.ctx.storage.kv.put<Remains>(REMAINS_KEY, { id, code });
  }

  #find(): Group {
    const group = this.#load();
    if (group) return group;
    throw new ProblemError("not-found", { code: "group-not-found" });
  }

  #load(): Group | undefined {
    const record = this.#group?.record ?? this.ctx.storage.kv.get<GroupRecord>(RECORD_KEY);
    if (record && isOverdue(record.activeAt, LONG_IDLE_DAYS)) this.#end(record);
    else this.#group ??= record && new Group(this.ctx.storage.kv, record);
    this.#group?.dropOldResults(Date.now());
    return this.#group;
  }
}
