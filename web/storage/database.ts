import { signal } from "@preact/signals";
import {
  addWrite,
  overlaid,
  type Source,
  type Topic,
  Transaction,
  Unreadable,
  type Writes,
} from "./transaction.ts";

/**
 * The body of a transaction. It may run more than once, so it must have no effect outside the transaction, and await
 * nothing else.
 */
export type Work<Outcome> = (transaction: Transaction) => Promise<Outcome>;

/** Lasting storage. Each call is one transaction. */
export interface Disk {
  /** Throws `Unreadable`. */
  read<Outcome>(work: (source: Source) => Promise<Outcome>): Promise<Outcome>;
  /** Stores all of the writes that `work` gives, or fails and stores none. */
  write<Done extends { writes: Writes }>(work: (source: Source) => Promise<Done>): Promise<Done>;
}

export interface Change {
  /** The topics that changed. If they are missing, anything may have changed. */
  topics?: Set<Topic>;
  /** Set when this tab has made the change. */
  transaction?: Transaction;
}

/**
 * Above this many unsaved changes, a write no longer tries the disk first, since replaying them all at each move
 * would slow play down.
 */
const MAX_OFFERED = 100;

/**
 * Holds all of the device's data except its preferences. When the disk refuses a write, the write is made in memory
 * and queued. Once the disk works again, the queue is replayed on top of whatever other tabs have stored meanwhile.
 */
export class Database {
  /** False while any change is held in memory only. */
  readonly isDurable = signal(true);

  readonly #disk: Disk;
  readonly #listeners = new Set<(change: Change) => void>();
  #unsaved: Work<unknown>[] = [];
  #inMemory: Writes = new Map();
  #writing: Promise<unknown> = Promise.resolve();

  constructor(disk: Disk) {
    this.#disk = disk;
  }

  subscribe(listener: (change: Change) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  announce(change: Change): void {
    for (const listener of [...this.#listeners]) listener(change);
  }

  /** Resolves once every earlier write has finished. */
  async settled(): Promise<void> {
    await this.#writing;
  }

  /** A read sees every write that was started before it. Throws `Unreadable`. */
  async read<Outcome>(work: Work<Outcome>): Promise<Outcome> {
    await this.#writing;
    if (this.#inMemory.size > 0) return work(this.#overMemory());
    return this.#disk.read((source) => work(new Transaction(source)));
  }

  /**
   * Throws `Unreadable` if the disk cannot even be read, unless `meanwhile` is given. Then `meanwhile` runs in
   * memory, and `work` is queued for the disk.
   */
  write<Outcome>(work: Work<Outcome>, meanwhile?: Work<Outcome>): Promise<Outcome> {
    return this.#inTurn(async () => {
      const saved = this.#unsaved.length <= MAX_OFFERED && (await this.#writeToDisk(work));
      if (saved) return saved.outcome;
      return this.#writeToMemory(work, work).catch((error) =>
        meanwhile && error instanceof Unreadable
          ? this.#writeToMemory(meanwhile, work)
          : Promise.reject(error),
      );
    });
  }

  /**
   * Writes to the disk only, for a change that must survive the tab. Returns false, and changes nothing, if the disk
   * refuses it.
   */
  writeDurably(work: Work<void>): Promise<boolean> {
    return this.#inTurn(async () => !!(await this.#writeToDisk(work)));
  }

  /** Tries again to write the unsaved changes to the disk. */
  async save(): Promise<void> {
    await this.#inTurn(async () => this.#unsaved.length > 0 && this.#writeToDisk(async () => {}));
  }

  async #writeToDisk<Outcome>(work: Work<Outcome>): Promise<{ outcome: Outcome } | undefined> {
    const done = await this.#disk
      .write(async (source) => {
        const transaction = new Transaction(source);
        for (const earlier of this.#unsaved) await earlier(transaction);
        return { outcome: await work(transaction), transaction, writes: transaction.writes };
      })
      .catch(() => undefined);
    if (!done) return undefined;
    const wasInMemory = this.#unsaved.length > 0;
    this.#unsaved = [];
    this.#inMemory = new Map();
    this.isDurable.value = true;
    this.#announceOwn(done.transaction);
    // The rows in memory have hidden the disk's, which another tab may have changed.
    if (wasInMemory) this.announce({});
    return done;
  }

  async #writeToMemory<Outcome>(now: Work<Outcome>, later: Work<Outcome>): Promise<Outcome> {
    const transaction = this.#overMemory();
    const outcome = await now(transaction);
    if (transaction.writes.size === 0) return outcome;
    for (const [table, rows] of transaction.writes)
      for (const [key, row] of rows) addWrite(this.#inMemory, table, key, row);
    this.#unsaved.push(later);
    this.isDurable.value = false;
    this.#announceOwn(transaction);
    return outcome;
  }

  /**
   * This transaction reads from the disk only what memory lacks, so a game in memory opens even while the disk is
   * unreadable.
   */
  #overMemory(): Transaction {
    const disk: Source = {
      get: (table, key) => this.#disk.read((source) => source.get(table, key)),
      find: (table, range) => this.#disk.read((source) => source.find(table, range)),
      keys: (table, range) => this.#disk.read((source) => source.keys(table, range)),
    };
    return new Transaction(overlaid(disk, this.#inMemory));
  }

  #announceOwn(transaction: Transaction): void {
    if (transaction.writes.size > 0) this.announce({ topics: transaction.touched(), transaction });
  }

  #inTurn<Outcome>(task: () => Promise<Outcome>): Promise<Outcome> {
    const done = this.#writing.then(task);
    this.#writing = done.catch(() => {});
    return done;
  }
}
