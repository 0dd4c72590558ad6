import { batch, signal } from "@preact/signals";
import type { Move } from "../../shared/engine/model.ts";
import { sameJson } from "../../shared/json.ts";
import { capitals } from "../../shared/words/alphabets.ts";
import type { Database } from "../storage/database.ts";
import type { SealedRecord } from "../storage/records.ts";
import type { Transaction } from "../storage/transaction.ts";
import type { Api } from "../sync/api.ts";
import { type Away, Retry } from "../sync/retry.ts";
import { askSealed, keyOf, type SealedAddress, type SealedAnswer } from "../sync/sealed-game.ts";
import { sealed as text } from "../text/messages.ts";
import { explainProblem } from "../text/reasons.ts";
import { type Controls, isAction, Session } from "./session.ts";

/** How long a move may wait before the board stops taking input. */
const PATIENCE_MS = 2000;
const MAX_QUEUED = 100;

const GIVE_UP = { action: "give-up" };

/** What a sealed session needs of its tab. */
export interface Connection {
  api: Api;
  database: Database;
  onWake(listener: () => void): () => void;
}

/**
 * A game that only the server can judge. One move is sent at a time, and again until it is answered. Input waits
 * behind it as it was meant, so the same keys and taps give the same log at any latency.
 */
export class SealedSession extends Session {
  readonly connection = signal<"here" | "away" | "expired">("here");
  readonly pending = signal<SealedRecord["pending"]>(undefined);
  /** While the board is locked, the input that waits for the server, by name. */
  readonly locked = signal<string[] | undefined>(undefined);
  /** Whether this device has sent a move, now or before a reload. */
  isPlayed: boolean;

  readonly #connection: Connection;
  readonly #address: SealedAddress;
  /** A move does not wait for a read that is under way. */
  readonly #reading = new Retry(async () => (this.pending.peek() ? undefined : this.#ask(undefined)));
  readonly #sending = new Retry(async () => this.pending.peek() && this.#ask(this.pending.peek()));
  readonly #stopWaking: () => void;
  /** The hand after the last input that was played. The hand on screen also reflects the queued input. */
  #hand: object;
  #queue: object[];
  /** The input that the pending move came from, by name. */
  #sent: string[];
  /** The input that came too late for the game, by name. */
  #tooLate: string[] = [];
  #patience: ReturnType<typeof setTimeout> | undefined;
  /** It stays set until the queue is empty. A board that unlocked between two answers would take half a word. */
  #isStalled = false;
  #movesSent = 0;
  #isClosed = false;

  constructor(connection: Connection, controls: Controls, address: SealedAddress, record: SealedRecord) {
    super(controls, record.game, record.queue?.hand);
    this.isPlayed = record.isPlayed ?? false;
    this.#connection = connection;
    this.#address = address;
    this.#hand = this.hand.peek();
    this.#queue = record.queue?.inputs ?? [];
    this.#sent = record.queue?.sent ?? [text.aMove];
    this.#stopWaking = connection.onWake(this.look);
    if (record.pending) this.#send(record.pending.moves[0], record.pending.base);
    else this.look();
    this.#publish();
  }

  /** Sends the pending move now, or else asks whether the game has moved on. */
  readonly look = (): void => (this.pending.peek() ? this.#sending : this.#reading).now();

  close(): void {
    this.#isClosed = true;
    this.#reading.stop();
    this.#sending.stop();
    this.#stopWaking();
    clearTimeout(this.#patience);
  }

  protected take(input: object): void {
    if (this.connection.peek() === "expired") return;
    const isGivingUp = sameJson(input, GIVE_UP);
    if (isGivingUp && this.#isGivingUp()) return;
    if (this.locked.peek() && !isGivingUp) {
      this.remark.value = text.notTaken;
      return;
    }
    this.#queue = [...this.#queue, input];
    this.#isStalled ||= this.#queue.length >= MAX_QUEUED;
    this.#advance(false);
  }

  #isGivingUp(): boolean {
    return [this.pending.peek()?.moves[0], ...this.#queue].some((input) => sameJson(input, GIVE_UP));
  }

  /** Gives waiting input its turn, until one comes to a move. */
  #advance(wasAnswered: boolean): void {
    if (this.game.peek().status !== "playing") this.#dropTooLate();
    for (let [input] = this.#queue; input && !this.pending.peek(); [input] = this.#queue) {
      this.#queue = this.#queue.slice(1);
      const { hand = this.#hand, move, remark } = this.read(this.#hand, input);
      this.#sent = this.#names([input]);
      this.#hand = hand;
      if (remark) this.remark.value = remark;
      if (move) this.#send(move, this.game.peek().moves.length);
    }
    const pending = this.pending.peek();
    if (!pending) this.#isStalled = false;
    this.#publish();
    const record: SealedRecord = {
      game: this.game.peek(),
      ...(this.isPlayed && { isPlayed: true }),
      pending,
      // An empty queue is stored too, so that a reload keeps the row and the cursor at any latency.
      queue: { sent: this.#sent, hand: this.#hand, inputs: this.#queue },
      unplayed: [...this.#tooLate, ...this.#names(this.#queue)],
    };
    const key = keyOf(this.#address);
    const keep = async (transaction: Transaction): Promise<void> => {
      // When this tab has played nothing, what waits in storage is another tab's.
      if (pending || wasAnswered || !(await transaction.get("sealed", key))?.pending)
        transaction.put("sealed", key, record);
    };
    // The server has the game, and the session has what waits. A failure costs only what a reload would restore.
    this.#connection.database.write(keep).catch(() => {});
  }

  #send(move: Move, base: number): void {
    this.pending.value = { base, moves: [move] };
    this.#movesSent++;
    this.isPlayed = true;
    this.#patience = setTimeout(() => {
      this.#isStalled = true;
      this.#publish();
    }, PATIENCE_MS);
    this.look();
  }

  #publish(): void {
    this.locked.value = this.#isStalled ? [...this.#sent, ...this.#names(this.#queue)] : undefined;
    // The cursor moves at once, although its turn is still to come.
    this.hand.value = this.#queue.reduce((hand, input) => this.read(hand, input).hand ?? hand, this.#hand);
  }

  async #ask(pending: SealedRecord["pending"]): Promise<Away | undefined> {
    const movesSent = this.#movesSent;
    const answer = await askSealed(this.#connection.api, this.#address, pending);
    // The game may have been opened again since, and storing this answer would erase what waits there.
    if (this.#isClosed) return undefined;
    // A move has overtaken this read, and its answer is the newer.
    if (movesSent !== this.#movesSent) return undefined;
    if ("retryAfterMs" in answer) {
      this.connection.value = "away";
      return answer;
    }
    batch(() => this.#adopt(answer, pending !== undefined));
    return undefined;
  }

  #adopt({ game, refusal }: SealedAnswer, wasMove: boolean): void {
    const isExpired = refusal?.status === 404;
    this.connection.value = isExpired ? "expired" : "here";
    if (wasMove) {
      const isOver = game !== undefined && game.status !== "playing";
      if (refusal && isOver) this.#dropTooLate();
      else if (refusal?.status === 409) {
        // The queued input was meant for a board that has since changed. Only giving up still applies.
        const kept = this.#isGivingUp() ? [GIVE_UP] : [];
        this.#drop(text.movedOnBefore);
        this.#queue = kept;
      } else if (refusal) this.remark.value = explainProblem(refusal);
      clearTimeout(this.#patience);
      this.pending.value = undefined;
    }
    if (isExpired) this.#queue = [];
    if (game) this.#hand = this.show(game, this.#hand);
    this.#advance(wasMove);
  }

  #dropTooLate(): void {
    this.#tooLate.push(...this.#drop(text.endedBefore));
  }

  /** Empties the queue, and tells the player which input was not played. Giving up is never listed. */
  #drop(word: (names: string[]) => string): string[] {
    const move = this.pending.peek()?.moves[0];
    const sent = move && !sameJson(move, GIVE_UP) ? this.#sent : [];
    const names = [...sent, ...this.#names(this.#queue.filter((input) => !sameJson(input, GIVE_UP)))];
    if (names.length > 0) this.remark.value = word(names);
    this.#queue = [];
    return names;
  }

  #names(inputs: object[]): string[] {
    let hand = this.#hand;
    return inputs.flatMap((input) => {
      if (isAction(input)) return text.actions[input.action];
      const letter = this.controls.letterOf(hand, input);
      const { hand: next = hand, move } = this.read(hand, input);
      hand = next;
      const name = move && "word" in move ? move.word : letter;
      return name ? capitals(name, this.game.peek().language) : [];
    });
  }
}
