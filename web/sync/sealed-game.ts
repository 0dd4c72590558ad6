import { signal } from "@preact/signals";
import type { Move } from "../../shared/engine.ts";
import type { Game } from "../../shared/game.ts";
import { AWAY, backoff, type Reply } from "./api.ts";

/** The last that the device saw of a sealed game, and the one move that waits for an answer. */
export interface SealedRecord {
  format: 1;
  game: Game;
  pending?: { base: number; moves: [Move] };
}

export interface SealedLine {
  read(): Promise<Reply<Game>>;
  send(batch: NonNullable<SealedRecord["pending"]>): Promise<Reply<Game>>;
  store(record: SealedRecord): Promise<unknown>;
}

/** A game that only the server can judge. It holds one pending move, and resends it until it is answered. */
export class SealedGame {
  readonly record;
  readonly connection = signal<"here" | "away" | "expired">("here");
  /** Why the last move was dropped. */
  readonly refusal = signal<string | undefined>(undefined);

  readonly #line: SealedLine;
  #busy = false;
  #closed = false;
  #failures = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(line: SealedLine, record: SealedRecord) {
    this.#line = line;
    this.record = signal(record);
  }

  play(move: Move): undefined {
    const record = this.record.peek();
    if (record.pending || this.connection.peek() === "expired") return;
    this.refusal.value = undefined;
    this.#keep({ ...record, pending: { base: record.game.moves.length, moves: [move] } });
    void this.look();
  }

  /** Sends the pending move, or else asks whether the game has moved on. */
  async look(): Promise<void> {
    if (this.#busy || this.#closed) return;
    clearTimeout(this.#timer);
    this.#busy = true;
    const { pending } = this.record.peek();
    const reply = await (pending ? this.#line.send(pending) : this.#line.read());
    this.#busy = false;
    // The game may have been opened again since, and storing this reply would erase its pending move.
    if (this.#closed) return;
    if (reply.kind === "away" || (reply.kind === "ok" && !reply.body.view)) {
      this.connection.value = "away";
      const { retryAfterMs } = reply.kind === "away" ? reply : AWAY;
      this.#timer = setTimeout(() => this.look(), backoff(this.#failures++, retryAfterMs));
      return;
    }
    this.#failures = 0;
    this.connection.value = reply.kind === "refused" && reply.status === 404 ? "expired" : "here";
    if (pending && reply.kind === "refused") {
      this.refusal.value =
        reply.status === 409
          ? "This game moved on elsewhere, so that move was not played."
          : reply.problem.detail;
    }
    const latest = this.record.peek();
    // A move made while we were only reading has not been sent yet.
    const unsent = pending ? undefined : latest.pending;
    this.#keep({
      format: 1,
      game: (reply.kind === "ok" ? reply.body : reply.problem.game) ?? latest.game,
      pending: unsent,
    });
    if (unsent) await this.look();
  }

  close(): void {
    this.#closed = true;
    clearTimeout(this.#timer);
  }

  #keep(record: SealedRecord): void {
    this.record.value = record;
    void this.#line.store(record);
  }
}
