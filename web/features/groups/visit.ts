import { computed, signal } from "@preact/signals";
import { ID_PATTERN } from "../../../shared/engine/game.ts";
import type { GroupTable } from "../../../shared/people/group.ts";
import { today } from "../../browser/clock.ts";
import { onWake } from "../../browser/wake.ts";
import { sync } from "../../session/network.ts";
import { groupTables } from "../../storage/queries.ts";
import { AWAY } from "../../sync/api.ts";
import { type Away, Retry } from "../../sync/retry.ts";

/** This tab's look at one group. The table is read on opening, on waking and on a new day, and is never polled. */
export class GroupVisit {
  readonly id: string;
  readonly connection = signal<"asking" | "here" | "away" | "gone">("asking");
  /** The latest that this device has seen, as of its day. */
  readonly latest = computed(() => groupTables.value.find(({ id }) => id === this.id));
  /** An earlier day's, while the player has turned back to it. */
  readonly earlier = signal<GroupTable | undefined>(undefined);

  #wanted: string | undefined;
  readonly #reading = new Retry(() => this.#read());
  readonly #stops: (() => void)[];

  constructor(id: string) {
    this.id = id;
    const seen = this.latest.subscribe((table) => {
      if (table) return;
      // Another request has found that it has gone.
      if (this.connection.peek() === "here") this.connection.value = "gone";
    });
    this.#stops = [seen, this.#reading.stop, onWake(this.refresh), today.subscribe(this.refresh)];
  }

  readonly refresh = this.#reading.now;

  /** The date that is on screen, or on its way there. */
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

  async #read(): Promise<Away | undefined> {
    const wanted = this.#wanted;
    const reply = ID_PATTERN.test(this.id) ? await sync.lookAtGroup(this.id, wanted) : undefined;
    if (reply?.kind === "ok") {
      // The table reaches the screen through the database.
      await groupTables.current().catch(() => {});
      if (wanted === this.#wanted) this.earlier.value = wanted ? reply.body : undefined;
      this.connection.value = "here";
      return undefined;
    }
    const isGone = !reply || (reply.kind === "refused" && reply.problem.reason?.code === "group-not-found");
    // The next turn starts from the day on screen, and this one does not happen by surprise later.
    if (wanted === this.#wanted) this.#wanted = this.earlier.peek()?.date;
    this.connection.value = isGone ? "gone" : "away";
    return isGone ? undefined : AWAY;
  }
}
