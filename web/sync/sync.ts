import { signal } from "@preact/signals";
import type { Library } from "../storage/library.ts";
import { type Api, backoff } from "./api.ts";
import { exchange } from "./exchange.ts";

const MAX_BACKGROUND_REQUESTS = 4;
/** However long a reply asks for, since it may not be our server's. */
const MAX_PAUSE_MS = 300_000;

/** Decides when each open game is sent: one request at a time for each, the game on screen first. */
export class Sync {
  /** Whether the last request got no answer. */
  readonly away = signal(false);

  readonly #api: Api;
  readonly #library: Library;
  readonly #waiting = new Set<string>();
  readonly #inFlight = new Map<string, Promise<void>>();
  readonly #retries = new Map<string, { failures: number; timer: ReturnType<typeof setTimeout> }>();
  #suspended = false;
  #onScreen: string | undefined;
  #paused = false;

  constructor(api: Api, library: Library) {
    this.#api = api;
    this.#library = library;
    library.subscribe(({ written }) => {
      for (const { id, sync } of written) if (sync === "pending") this.#request(id);
    });
  }

  /** The game on screen is also synced when it has nothing to send, to learn of moves made elsewhere. */
  watch(id: string | undefined): void {
    this.#onScreen = id;
    if (id) this.#request(id);
  }

  /** For launch, `online` and becoming visible. */
  async wake(): Promise<void> {
    this.watch(this.#onScreen);
    for (const { id } of await this.#library.find({ pending: true })) this.#request(id);
  }

  /** Sends nothing until `resume`, and ends once no request is under way. */
  async suspend(): Promise<void> {
    this.#suspended = true;
    await Promise.allSettled(this.#inFlight.values());
  }

  resume(): void {
    this.#suspended = false;
    this.#startWaiting();
  }

  #request(id: string): void {
    this.#waiting.add(id);
    this.#startWaiting();
  }

  /** Retry-After speaks of this device and not of one game, so every game waits. */
  #pause(retryAfterMs: number): void {
    if (this.#paused) return;
    this.#paused = true;
    const resume = (): void => {
      this.#paused = false;
      this.#startWaiting();
    };
    setTimeout(resume, backoff(0, Math.min(retryAfterMs, MAX_PAUSE_MS)));
  }

  #startWaiting(): void {
    if (this.#paused || this.#suspended) return;
    for (const id of this.#waiting) {
      const hasTurn = id === this.#onScreen || this.#inFlight.size < MAX_BACKGROUND_REQUESTS;
      if (hasTurn && !this.#inFlight.has(id)) this.#inFlight.set(id, this.#run(id));
    }
  }

  async #run(id: string): Promise<void> {
    this.#waiting.delete(id);
    const { failures = 0, timer } = this.#retries.get(id) ?? {};
    clearTimeout(timer);
    this.#retries.delete(id);
    try {
      const record = await this.#library.get(id);
      if (record?.sync !== "pending" && !(record?.sync === "synced" && id === this.#onScreen)) return;
      const retry = await exchange(this.#api, this.#library, record);
      this.away.value = retry !== undefined;
      if (!retry) return;
      if (retry.retryAfterMs > 0) this.#pause(retry.retryAfterMs);
      // Only a wait that has run out lengthens the next, or a few quick moves would put it off for long.
      const next = setTimeout(
        () => {
          this.#retries.set(id, { failures: failures + 1, timer: next });
          this.#request(id);
        },
        backoff(failures, retry.retryAfterMs),
      );
      this.#retries.set(id, { failures, timer: next });
    } finally {
      this.#inFlight.delete(id);
      this.#startWaiting();
    }
  }
}
