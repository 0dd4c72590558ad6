import { DAY_MS } from "../../shared/dates.ts";
import type { WordList } from "../../shared/lists/list.ts";
import { GROUP_IDLE_DAYS } from "../../shared/people/group.ts";
import { ClassLists } from "../classes/lists.ts";
import { heldCodes } from "../codes/held.ts";
import { type CodesEnv, clearRemains, reduceToRemains, releaseRemains } from "../codes/remains.ts";
import { ProblemError } from "../http/problem.ts";
import { armExpiry, isOverdue } from "../objects/expiry.ts";
import { withNewcomer } from "../seats/roster.ts";
import { Group } from "./group.ts";
import { type GroupPlan, type GroupRecord, RECORD_KEY, TOMBSTONE_KEY } from "./record.ts";
import type { Watchers } from "./watchers.ts";

/** How often a group that nobody visits drops its old results. */
const PRUNE_MS = 7 * DAY_MS;

/** Creates an object's group, keeps it in memory, and ends it when it expires or is deleted. */
export class Lifetime {
  readonly #state: DurableObjectState;
  readonly #watchers: Watchers;
  #group: Group | undefined;

  constructor(state: DurableObjectState, watchers: Watchers) {
    this.#state = state;
    this.#watchers = watchers;
  }

  /** The owner takes a seat if they have given a name. */
  begin(plan: GroupPlan, name: string | undefined, asClass: { list?: WordList } | undefined): GroupRecord {
    const { storage } = this.#state;
    const empty: GroupRecord = { format: 1, ...plan, seats: [], nextSeat: 0, activeAt: Date.now() };
    const record =
      name === undefined
        ? empty
        : { ...empty, ...withNewcomer(empty, { name, token: plan.ownerToken }), makerSeat: empty.nextSeat };
    storage.kv.put(RECORD_KEY, record);
    if (asClass) ClassLists.start(storage.kv, asClass.list);
    armExpiry(storage, record.activeAt, GROUP_IDLE_DAYS);
    return record;
  }

  load(): Group | undefined {
    const { kv } = this.#state.storage;
    const record = this.#group?.record ?? kv.get<GroupRecord>(RECORD_KEY);
    if (record && isOverdue(record.activeAt, GROUP_IDLE_DAYS)) this.#end(record);
    else this.#group ??= record && new Group(kv, record);
    this.#group?.dailies.dropOld(Date.now());
    return this.#group;
  }

  find(): Group {
    const group = this.load();
    if (group) return group;
    throw new ProblemError("not-found", {
      code: "group-not-found",
      deleted: this.deletedAt() ? true : undefined,
    });
  }

  /**
   * Leaves a tombstone for as long as the group could have lasted. Without it, a device would think that a restored
   * backup had lost the group, and create it again.
   */
  delete({ record }: Group): void {
    this.#end(record);
    this.#state.storage.kv.put(TOMBSTONE_KEY, Date.now());
  }

  deletedAt(): number | undefined {
    const time = this.#group ? undefined : this.#state.storage.kv.get<number>(TOMBSTONE_KEY);
    return time && !isOverdue(time, GROUP_IDLE_DAYS) ? time : undefined;
  }

  arm({ dailies, record }: Group): void {
    if (!dailies.isEmpty) void this.#state.storage.setAlarm(Date.now() + PRUNE_MS);
    else armExpiry(this.#state.storage, record.activeAt, GROUP_IDLE_DAYS);
  }

  async answerAlarm(env: CodesEnv): Promise<void> {
    const group = this.load();
    const deletedAt = this.deletedAt();
    if (group) this.arm(group);
    else if (deletedAt) {
      await releaseRemains(this.#state.storage, env);
      armExpiry(this.#state.storage, deletedAt, GROUP_IDLE_DAYS);
    } else await clearRemains(this.#state, env);
  }

  #end(record: GroupRecord): void {
    this.#group = undefined;
    this.#watchers.closeAll();
    reduceToRemains(this.#state, record, heldCodes(this.#state.storage.kv));
  }
}
