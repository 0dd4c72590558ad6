import type { ReadonlySignal } from "@preact/signals";
import type { Database } from "../storage/database.ts";
import { waitingDestinations } from "../storage/outbox.ts";
import type { Destination, DestinationKind, OutboxEntry } from "../storage/records.ts";
import { Unreadable } from "../storage/transaction.ts";
import { AWAY } from "./api.ts";
import { type Away, backoff, Retry } from "./retry.ts";

/** Each request that brings moves writes a row on the server, so what is due `soon` goes at most this often. */
const REST_MS = 30_000;
const MAX_BACKGROUND_REQUESTS = 4;
/** However long a reply asks for, since it may not be our server's. */
const MAX_HOLD_MS = 300_000;

export type Step = Away | "again" | "done";

/** Takes what waits for one destination there, and clears the entries that have arrived. May throw `Unreadable`. */
export type Courier = (id: string) => Promise<Step>;

export interface SenderOptions {
  database: Database;
  couriers: Record<DestinationKind, Courier>;
  /** Whether nothing may be held back: the page is hidden, or a linked device is awake. */
  hurry: ReadonlySignal<boolean>;
  /** Whether it has to let others go first, as every game does but the one on screen. */
  isBackground(to: Destination): boolean;
}

interface Lane {
  retry: Retry;
  /** Set for a while after each request. */
  rest?: ReturnType<typeof setTimeout> | undefined;
  /** The most urgent entry that has been written since the last request, and not sent. */
  held?: OutboxEntry["due"] | undefined;
  isWaitingForTurn?: boolean;
}

interface Turn {
  to: Destination;
  start(): void;
}

/** Storage that cannot be read now may be readable soon, as a server may be back. */
export function awayIfUnreadable(error: unknown): typeof AWAY {
  if (error instanceof Unreadable) return AWAY;
  throw error;
}

/** The one loop that drains the outbox. Each destination has one request at a time, and is retried by itself. */
export class Sender {
  readonly #options: SenderOptions;
  readonly #lanes = new Map<Destination, Lane>();
  readonly #waiting = new Set<Turn>();
  readonly #inFlight = new Map<Destination, Promise<unknown>>();
  /** The kinds of destination that have answered with Retry-After. */
  readonly #onHold = new Set<string>();
  readonly #backlog = new Retry(() => this.#sendBacklog().catch(awayIfUnreadable));
  #pauses = 0;

  constructor(options: SenderOptions) {
    this.#options = options;
    options.database.subscribe(({ transaction }) => {
      for (const entry of transaction?.written("outbox") ?? []) this.#offer(entry);
    });
    options.hurry.subscribe((isHurried) => {
      for (const [to, { held }] of this.#lanes) if (isHurried && held) this.send(to);
    });
  }

  /** Sends all that waits, whichever tab has left it. For launch, `online` and becoming visible. */
  readonly wake = this.#backlog.now;

  /** Runs that destination's courier now, even with nothing to send, and again until it gets through. */
  send(to: Destination): void {
    const lane = this.#laneOf(to);
    // It may have come on screen, and so to the front.
    if (lane.isWaitingForTurn) this.#giveTurns();
    else lane.retry.now();
  }

  /** Tries once. Gives what stopped it, if anything did. */
  async drain(to: Destination): Promise<Away | undefined> {
    const lane = this.#laneOf(to);
    const [kind = "", id = ""] = to.split("/");
    for (;;) {
      lane.isWaitingForTurn = true;
      const step = await this.inTurn(to, async () => {
        lane.isWaitingForTurn = false;
        if (this.#onHold.has(kind)) return AWAY;
        this.#beginRest(to, lane);
        const step = await this.#options.couriers[kind as DestinationKind](id).catch(awayIfUnreadable);
        // Within the turn, or the next request would be on its way before the hold.
        if (typeof step === "object" && step.retryAfterMs > 0) this.#hold(kind, step.retryAfterMs);
        return step;
      });
      if (step !== "again") return step === "done" ? undefined : AWAY;
    }
  }

  /** For a request that must not overlap that destination's others. */
  inTurn<Outcome>(to: Destination, work: () => Promise<Outcome>): Promise<Outcome> {
    return new Promise((resolve) => {
      const start = (): void => {
        // Not at once, since the work may ask for another turn before this one has been noted.
        const working = Promise.resolve()
          .then(work)
          .finally(() => {
            this.#inFlight.delete(to);
            this.#giveTurns();
          });
        this.#inFlight.set(to, working);
        resolve(working);
      };
      this.#waiting.add({ to, start });
      this.#giveTurns();
    });
  }

  /** Sends nothing until `until` has settled. It ends once no request is under way. */
  async pause(until: Promise<unknown>): Promise<void> {
    this.#pauses++;
    void Promise.allSettled([until]).then(() => {
      this.#pauses--;
      this.#giveTurns();
    });
    await Promise.allSettled(this.#inFlight.values());
  }

  async #sendBacklog(): Promise<undefined> {
    for (const to of await this.#options.database.read(waitingDestinations)) this.send(to);
  }

  #offer({ to, due }: OutboxEntry): void {
    const lane = this.#laneOf(to);
    if (due === "now" || (due === "soon" && (!lane.rest || this.#options.hurry.peek()))) this.send(to);
    else if (lane.held !== "soon") lane.held = due;
  }

  #laneOf(to: Destination): Lane {
    const lane = this.#lanes.get(to) ?? { retry: new Retry(() => this.drain(to)) };
    this.#lanes.set(to, lane);
    return lane;
  }

  #beginRest(to: Destination, lane: Lane): void {
    clearTimeout(lane.rest);
    lane.held = undefined;
    lane.rest = setTimeout(() => {
      lane.rest = undefined;
      if (lane.held === "soon") this.send(to);
    }, REST_MS);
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
      if (isCrowded || this.#inFlight.has(turn.to)) continue;
      this.#waiting.delete(turn);
      turn.start();
    }
  }
}
