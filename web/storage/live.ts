import { batch, type Signal, signal } from "@preact/signals";
import { sameJson } from "../../shared/json.ts";
import type { Database, Work } from "./database.ts";
import { type Topic, Unreadable } from "./transaction.ts";

/** A query that is asked again whenever what it has read changes, in this tab or another. It starts at its first use. */
export class Live<Value> {
  /** While this is true, `value` is the last answer that could be read. */
  readonly isUnreadable = signal(false);

  readonly #database: Database;
  readonly #query: Work<Value>;
  readonly #answer: Signal<Value>;
  #topics = new Set<Topic>();
  #unsubscribe: (() => void) | undefined;
  #asking: Promise<void> | undefined;
  #isStale = false;

  constructor(database: Database, query: Work<Value>, initial: Value) {
    this.#database = database;
    this.#query = query;
    this.#answer = signal(initial);
  }

  /** This is the initial value until the first answer. It reads a signal, so a component that uses it renders again. */
  get value(): Value {
    if (!this.#unsubscribe) this.refresh();
    return this.#answer.value;
  }

  /** Returns the answer after this tab's pending writes have finished. Throws `Unreadable`. */
  async current(): Promise<Value> {
    await this.#database.settled();
    if (!this.#unsubscribe || this.isUnreadable.peek()) this.refresh();
    await this.#asking;
    if (this.isUnreadable.peek()) throw new Unreadable();
    return this.#answer.peek();
  }

  /** Runs the query again. Call it when something outside the database has changed the answer, such as the date. */
  readonly refresh = (): void => {
    this.#unsubscribe ??= this.#database.subscribe(({ topics }) => {
      if (!topics || this.isUnreadable.peek() || [...this.#topics].some((topic) => topics.has(topic)))
        this.refresh();
    });
    this.#isStale = true;
    this.#asking ??= this.#ask();
  };

  readonly stop = (): void => this.#unsubscribe?.();

  async #ask(): Promise<void> {
    while (this.#isStale) {
      this.#isStale = false;
      try {
        const answer = await this.#database.read((transaction) => {
          this.#topics = transaction.topics;
          return this.#query(transaction);
        });
        batch(() => {
          if (!sameJson(answer, this.#answer.peek())) this.#answer.value = answer;
          this.isUnreadable.value = false;
        });
      } catch (error) {
        this.isUnreadable.value = true;
        if (!(error instanceof Unreadable)) reportError(error);
      }
    }
    this.#asking = undefined;
  }
}
