import { PAUSE_MS_A_PLAYER } from "./limits.ts";
import { statusOf } from "./record.ts";
import type { Rounds } from "./rounds.ts";
import type { Sockets } from "./sockets.ts";

interface Told {
  index: number;
  stage: string;
  /** The snapshot that was last sent, without its clock. It is unset when not every socket has had the same one. */
  news: string | undefined;
}

/**
 * Tells a race's sockets of each change. A party batches its changes until the round or its status changes, since
 * sending each move to each socket would grow with the square of the players.
 */
export class Announcer {
  readonly #rounds: Rounds;
  readonly #sockets: Sockets;
  #told: Told;
  #toldAt = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(rounds: Rounds, sockets: Sockets) {
    this.#rounds = rounds;
    this.#sockets = sockets;
    this.#told = this.#describe();
  }

  /** Call this whenever something may have changed. An unchanged snapshot is not sent. */
  announce(): void {
    const { isParty, seats } = this.#rounds.latest.record;
    if (!isParty || this.#stage() !== this.#told.stage) this.#tell();
    else if (this.#timer === undefined && this.#sockets.isAnyOpen()) {
      const wait = this.#toldAt + seats.length * PAUSE_MS_A_PLAYER - Date.now();
      this.#timer = setTimeout(() => this.#tell(), Math.max(0, wait));
    }
  }

  /**
   * Call this before greeting a new socket. Its greeting may hold a change that the others have not had, so the next
   * snapshot is sent even if it equals the last.
   */
  expectNewcomer(): void {
    const present = this.#describe();
    if (!this.#sockets.isAnyOpen()) this.#told = present;
    else if (present.news !== this.#told.news) this.#told.news = undefined;
  }

  stop(): void {
    if (this.#timer !== undefined) clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  #tell(): void {
    this.stop();
    const before = this.#told;
    this.#told = this.#describe();
    if (this.#told.news === before.news) return;
    this.#toldAt = Date.now();
    // The final snapshot of a round that has just ended is sent before that of the next round.
    for (const index of new Set([before.index, this.#told.index]))
      this.#sockets.broadcast(index, JSON.stringify(this.#rounds.snapshot(index, this.#toldAt)));
  }

  #stage(): string {
    const { record } = this.#rounds.latest;
    return `${record.index} ${statusOf(record)}`;
  }

  #describe(): Told {
    const { index } = this.#rounds.latest.record;
    return { index, stage: this.#stage(), news: JSON.stringify(this.#rounds.snapshot(index, 0)) };
  }
}
