import { computed, effect, signal, untracked } from "@preact/signals";
import { ID_PATTERN } from "../../../shared/engine/game.ts";
import type { GroupTable } from "../../../shared/people/group.ts";
import { today } from "../../browser/clock.ts";
import { isHidden, onWake } from "../../browser/wake.ts";
import { sync } from "../../session/network.ts";
import { groupTables, memberships } from "../../storage/queries.ts";
import { AWAY, reasonOf } from "../../sync/api.ts";
import { type Away, Retry } from "../../sync/retry.ts";
import { awayIfUnreadable } from "../../sync/sender.ts";
import { watchGroup } from "./watch.ts";

/**
 * One group as this tab shows it. The table is fetched on opening, on a new day, and on each change while the
 * page is visible.
 */
export class GroupVisit {
  readonly id: string;
  readonly connection = signal<"asking" | "here" | "away" | "gone" | "closed">("asking");
  readonly #stored = computed(() => groupTables.value.find(({ id }) => id === this.id));
  /** The last reply is also held here, since the device stores a group's table only for its members. */
  readonly #unstored = signal<GroupTable | undefined>(undefined);
  /** The most recent table that this device has fetched. It may be from an earlier day. */
  readonly latest = computed(() => this.#stored.value ?? this.#unstored.value);
  /** The teacher's view of a class, with its pupils and their results. It is never stored on the device. */
  readonly taught = computed(() => {
    const table = this.#unstored.value;
    return table?.you?.isOwner ? table : undefined;
  });
  /** The table of an earlier day, while the player is looking at that day. */
  readonly earlier = signal<GroupTable | undefined>(undefined);

  #wanted: string | undefined;
  readonly #reading = new Retry(() => this.#read());
  readonly #stops: (() => void)[];

  constructor(id: string) {
    this.id = id;
    // The stored table disappears when another request finds that the group is gone or the player was removed.
    const isStored = computed(() => !!this.#stored.value);
    const seen = isStored.subscribe(
      (stored) => !stored && this.connection.peek() === "here" && this.refresh(),
    );
    this.#stops = [
      seen,
      this.#watch(),
      this.#reading.stop,
      onWake(this.refresh),
      today.subscribe(this.refresh),
    ];
  }

  readonly refresh = this.#reading.now;

  /** The date that is shown or being fetched. */
  get date(): string {
    return this.#wanted ?? today.peek();
  }

  turnTo(date: string): void {
    this.#wanted = date < today.peek() ? date : undefined;
    if (!this.#wanted) this.earlier.value = undefined;
    this.refresh();
  }

  close(): void {
    for (const stop of this.#stops) stop();
  }

  #watch(): () => void {
    const { id, refresh: read } = this;
    // A membership can arrive from a linked device or a backup while the page is open, and gives access to more data.
    const rights = computed(() =>
      memberships.value.filter((each) => each.id === id && each.state === "active"),
    );
    const isTeacher = computed(() => rights.value.some(({ role }) => role === "owner"));
    const wantsResults = computed(() => !this.latest.value?.lists || isTeacher.value);
    const isThere = computed(() => !!this.latest.value);
    const count = computed(() => rights.value.length);
    const isAway = (): boolean => this.connection.peek() === "away";
    return effect(() => {
      if (isHidden.value) return undefined;
      if (isThere.value) return watchGroup({ id, wantsResults: wantsResults.value, read, isAway });
      if (count.value > 0 && this.connection.peek() === "closed") untracked(read);
      return undefined;
    });
  }

  /**
   * If the reply to a join was lost, the player shows as a stranger of the same name. Repeating the join
   * recovers the seat.
   */
  async #reclaimSeat({ members, you }: GroupTable): Promise<void> {
    const unanswered = memberships.value.find(
      ({ id, state, request }) =>
        id === this.id &&
        state === "joining" &&
        request?.operation === "joinGroup" &&
        members.some(({ name }) => name === request.body.name),
    );
    if (unanswered && !you && (await sync.repeatJoin(unanswered)).kind === "ok") this.refresh();
  }

  async #read(): Promise<Away | undefined> {
    // A hidden page fetches the table when it becomes visible again.
    if (isHidden.peek()) return undefined;
    const wanted = this.#wanted;
    const reply = ID_PATTERN.test(this.id) ? await sync.lookAtGroup(this.id, wanted) : undefined;
    if (reply?.kind === "ok") {
      // The table reaches the screen through the database.
      await groupTables.current().catch(() => {});
      if (wanted === this.#wanted) this.earlier.value = wanted ? reply.body : undefined;
      if (!wanted) this.#unstored.value = reply.body;
      this.connection.value = "here";
      this.#reclaimSeat(reply.body).catch(awayIfUnreadable);
      return undefined;
    }
    const refusal = reply ? reasonOf(reply)?.code : "group-not-found";
    const shut = refusal === "group-closed" ? "closed" : refusal === "group-not-found" ? "gone" : undefined;
    if (shut) this.#unstored.value = undefined;
    // After a failure the requested day is dropped, so that a retry does not change the day unexpectedly.
    if (wanted === this.#wanted) this.#wanted = this.earlier.peek()?.date;
    this.connection.value = shut ?? "away";
    return shut ? undefined : AWAY;
  }
}
