import type { Database } from "../storage/database.ts";
import { DELETION, dequeue, PLAYER, waitingDestinations } from "../storage/outbox.ts";
import type { Destination, DestinationKind, OutboxEntry } from "../storage/records.ts";
import { Unreadable } from "../storage/transaction.ts";
import { AWAY, type Reply } from "./api.ts";
import { type Away, backoff, Retry } from "./retry.ts";

const MAX_BACKGROUND_REQUESTS = 4;
/** A longer Retry-After is cut to this, since the reply may not be our server's. */
const MAX_HOLD_MS = 300_000;

export type Step = Away | "again" | "done";

/** Sends what is queued for one destination, and clears the entries that have arrived. May throw `Unreadable`. */
export type Courier = (id: string) => Promise<Step>;

export interface SenderOptions {
  database: Database;
  couriers: Record<DestinationKind, Courier>;
  /** Whether the destination is sent each move of a game, and not only the first and the last. */
  wantsEachMove(to: Destination): boolean;
  /** Whether the destination has low priority, as every game has but the one on screen. */
  isBackground(to: Destination): boolean;
}

interface Lane {
  retry: Retry;
  isWaitingForTurn?: boolean;
}

interface Turn {
  to: Destination;
  start(): void;
}

/** Unreadable storage may recover, so it is retried like a server that does not answer. */
export function awayIfUnreadable(error: unknown): typeof AWAY {
  if (error instanceof Unreadable) return AWAY;
  throw error;
}

/** Clears a queued deletion. Only a 204 counts, since other devices keep their access until the deletion is real. */
export async function settleDeletion(
  database: Database,
  to: Destination,
  reply: Reply<unknown>,
): Promise<Step> {
  if (reply.kind === "away") return reply;
  if (reply.status !== 204) return AWAY;
  await database.write(async (transaction) => dequeue(transaction, to, DELETION));
  return "again";
}

/** The one loop that drains the outbox. Each destination has one request at a time, and is retried by itself. */
export class Sender {
  readonly #options: SenderOptions;
  readonly #lanes = new Map<Destination, Lane>();
  readonly #waiting = new Set<Turn>();
  readonly #inFlight = new Map<Promise<unknown>, Destination>();
  /** The kinds of destination that have answered with Retry-After. */
  readonly #onHold = new Set<string>();
  readonly #backlog = new Retry(() => this.#sendBacklog().catch(awayIfUnreadable));
  #pauses = 0;

  constructor(options: SenderOptions) {
    this.#options = options;
    options.database.subscribe(({ transaction }) => {
      for (const entry of transaction?.written("outbox") ?? []) this.#offer(entry);
    });
  }

  /**
   * Sends all that is queued, by any tab. It is called at launch, on `online`, and when the page becomes visible or
   * hidden.
   */
  readonly wake = this.#backlog.now;

  /** Runs that destination's courier now, even with nothing to send, and again until it gets through. */
  send(to: Destination): void {
    const lane = this.#laneOf(to);
    // A waiting game may have come on screen, and so have gained priority.
    if (lane.isWaitingForTurn) this.#giveTurns();
    else lane.retry.now();
  }

  /** Runs the destination's courier until it is done or fails, with no retry. Returns the failure, if there was one. */
  async drain(to: Destination): Promise<Away | undefined> {
    const lane = this.#laneOf(to);
    const [kind, id = ""] = to.split("/");
    for (;;) {
      lane.isWaitingForTurn = true;
      const step = await this.inTurn(to, () => {
        lane.isWaitingForTurn = false;
        return this.#attempt(to, () => this.#options.couriers[kind as DestinationKind](id));
      });
      if (step !== "again") return step === "done" ? undefined : AWAY;
    }
  }

  /** Runs `work` when the destination has no other request in flight. */
  inTurn<Outcome>(to: Destination, work: () => Promise<Outcome>): Promise<Outcome> {
    return new Promise((resolve) => {
      this.#waiting.add({ to, start: () => resolve(this.#start(to, work)) });
      this.#giveTurns();
    });
  }

  /** Sends at once, for a page that may be closing and so cannot wait for its turn. */
  async outOfTurn(to: Destination, request: () => Promise<Step>): Promise<void> {
    if (this.#pauses === 0) await this.#start(to, () => this.#attempt(to, request));
  }

  /**
   * Sends nothing until `until` has settled. It resolves once no request in flight could bring back data that the
   * caller is about to delete.
   */
  async pause(until: Promise<unknown>): Promise<void> {
    this.#pauses++;
    void Promise.allSettled([until]).then(() => {
      this.#pauses--;
      this.#giveTurns();
    });
    // A sync with the player need not be awaited, since a deleted player refuses it.
    await Promise.allSettled([...this.#inFlight].flatMap(([working, to]) => (to === PLAYER ? [] : working)));
  }

  async #sendBacklog(): Promise<undefined> {
    for (const to of await this.#options.database.read(waitingDestinations)) this.send(to);
  }

  #offer({ to, due }: OutboxEntry): void {
    if (due === "now" || (due === "soon" && this.#options.wantsEachMove(to))) this.send(to);
  }

  #laneOf(to: Destination): Lane {
    const lane = this.#lanes.get(to) ?? { retry: new Retry(() => this.drain(to)) };
    this.#lanes.set(to, lane);
    return lane;
  }

  #start<Outcome>(to: Destination, work: () => Promise<Outcome>): Promise<Outcome> {
    // The work starts in a microtask, since it may ask for another turn before this one is recorded.
    const working = Promise.resolve()
      .then(work)
      .finally(() => {
        this.#inFlight.delete(working);
        this.#giveTurns();
      });
    this.#inFlight.set(working, to);
    return working;
  }

  async #attempt(to: Destination, request: () => Promise<Step>): Promise<Step> {
    const [kind = ""] = to.split("/");
    if (this.#onHold.has(kind)) return AWAY;
    const step = await request().catch(awayIfUnreadable);
    // The hold is set before the turn ends, or the next request would already be on its way.
    if (typeof step === "object" && step.retryAfterMs > 0) this.#hold(kind, step.retryAfterMs);
    return step;
  }

  #hold(kind: string, retryAfterMs: number): void {
    this.#onHold.add(kind);
    const wait = backoff(0, { retryAfterMs: Math.min(retryAfterMs, MAX_HOLD_MS) });
    setTimeout(() => {
      this.#onHold.delete(kind);
      this.wake();
    }, wait);
  }

  #giveTurns(): void {
    if (this.#pauses > 0) return;
    for (const turn of this.#waiting) {
      const isCrowded = this.#inFlight.size >= MAX_BACKGROUND_REQUESTS && this.#options.isBackground(turn.to);
      if (isCrowded || [...this.#inFlight.values()].includes(turn.to)) continue;
      this.#waiting.delete(turn);
      turn.start();
    }
  }
}
