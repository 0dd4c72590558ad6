import { matches } from "../../../web/storage/library.ts";

/** Like IndexedDB, it runs transactions one after another, and each stores everything or nothing. */
export class MemoryDisk {
  records = new Map();
  /** Writes fail. */
  full = false;
  /** Everything fails. */
  refused = false;
  #queue = Promise.resolve();

  transact(work) {
    return this.#inTurn(async () => {
      const written = new Map();
      const outcome = await work({
        get: async (id) => written.get(id) ?? this.records.get(id),
        put: (record) => written.set(record.id, record),
      });
      if (this.full && written.size > 0) throw new Error("The disk is full");
      for (const [id, record] of written) this.records.set(id, record);
      return outcome;
    });
  }

  get(id) {
    return this.#inTurn(() => this.records.get(id));
  }

  find(query) {
    return this.#inTurn(() => [...this.records.values()].filter((record) => matches(record, query)));
  }

  #inTurn(task) {
    const done = this.#queue.then(() => (this.refused ? Promise.reject(new Error("Refused")) : task()));
    this.#queue = done.catch(() => {});
    return done;
  }
}
