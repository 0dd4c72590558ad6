const FIRST_WAIT_MS = 500;
const LONGEST_WAIT_MS = 30_000;

/** An attempt that got no answer, or was told to come back later. */
export interface Away {
  retryAfterMs: number;
}

/** The wait doubles with each failure. The jitter keeps devices from all returning at once. */
export function backoff(failures: number, { retryAfterMs }: Away): number {
  return retryAfterMs + Math.min(LONGEST_WAIT_MS, FIRST_WAIT_MS * 2 ** failures) * (0.5 + Math.random() / 2);
}

/** Runs one attempt at a time, and retries with backoff until an attempt gets through. */
export class Retry {
  readonly #attempt: () => Promise<Away | undefined>;
  #state: "idle" | "trying" | "asked again" | "stopped" = "idle";
  #failures = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(attempt: () => Promise<Away | undefined>) {
    this.#attempt = attempt;
  }

  /** Tries at once, or straight after the attempt that is under way. */
  readonly now = (): void => {
    if (this.#state === "idle") void this.#try();
    else if (this.#state === "trying") this.#state = "asked again";
  };

  readonly stop = (): void => {
    this.#state = "stopped";
    clearTimeout(this.#timer);
  };

  async #try(): Promise<void> {
    clearTimeout(this.#timer);
    this.#state = "trying";
    this.#conclude(await this.#attempt());
  }

  #conclude(away: Away | undefined): void {
    if (this.#state === "stopped") return;
    const isAskedAgain = this.#state === "asked again";
    this.#state = "idle";
    if (!away) this.#failures = 0;
    if (isAskedAgain && !away?.retryAfterMs) this.now();
    else if (away) {
      // Only a wait that has run out lengthens the next one. Otherwise a few quick moves would delay the retry for
      // long.
      const again = (): void => {
        this.#failures++;
        this.now();
      };
      this.#timer = setTimeout(again, backoff(this.#failures, away));
    }
  }
}
