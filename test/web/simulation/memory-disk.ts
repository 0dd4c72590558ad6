import { putGame } from "../../../web/storage/games.ts";
import { NO_LINK } from "../../../web/storage/outbox.ts";
import { EMPTY, overlaid, Transaction, Unreadable } from "../../../web/storage/transaction.ts";

/** Like IndexedDB, it runs transactions one after another, and each stores everything or nothing. */
export class MemoryDisk {
  /** Writes fail. */
  full = false;
  /** Everything fails. */
  unreadable = false;
  /** How many rows it has been asked for, or has found. */
  reads = 0;
  /** Called before each transaction has its turn. */
  onTurn = () => {};
  /** A short batch makes a few entries of the outbox take several requests. */
  batchSize = Infinity;
  #tables = new Map();
  #rows = overlaid(EMPTY, this.#tables);
  #queue = Promise.resolve();

  #source = {
    get: (table, key) => {
      this.reads++;
      return this.#rows.get(table, key);
    },
    find: async (table, range) => {
      const found = await this.#rows.find(table, range);
      this.reads += found.length;
      return found;
    },
    keys: async (table, range) =>
      (await this.#rows.keys(table, range)).slice(0, range.limit && this.batchSize),
  };

  /** It starts with those games, and has none of them to send. */
  constructor(records = []) {
    void this.prepare(async (transaction) => {
      for (const record of records) await putGame(transaction, record);
    });
  }

  read(work) {
    return this.#inTurn(() => {
      this.onTurn();
      if (this.unreadable) throw new Unreadable();
      return work(this.#source);
    });
  }

  write(work) {
    return this.read(async (source) => {
      const done = await work(source);
      if (this.full && done.writes.size > 0) throw new Error("The disk is full");
      this.#store(done.writes);
      return done;
    });
  }

  /** Makes a change whatever the faults, and tells no tab. */
  prepare(work) {
    return this.#inTurn(async () => {
      const transaction = new Transaction(this.#rows);
      await work(transaction);
      this.#store(transaction.writes);
    });
  }

  /** In the order in which they were first stored. */
  rows(table) {
    return [...(this.#tables.get(table)?.values() ?? [])].map(({ value }) => value);
  }

  row(table, key) {
    return this.#tables.get(table)?.get(key)?.value;
  }

  get link() {
    return this.row("notes", "link") ?? NO_LINK;
  }

  /** The destination of each entry in the outbox. */
  get waiting() {
    return this.rows("outbox").map(({ to }) => to);
  }

  #store(writes) {
    for (const [name, rows] of writes) {
      const table = this.#tables.get(name) ?? new Map();
      this.#tables.set(name, table);
      for (const [key, row] of rows) row ? table.set(key, row) : table.delete(key);
    }
  }

  #inTurn(task) {
    const done = this.#queue.then(task);
    this.#queue = done.catch(() => {});
    return done;
  }
}
