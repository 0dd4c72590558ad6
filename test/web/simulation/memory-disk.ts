import { sameJson } from "../../../shared/json.ts";
import { NO_PLACES } from "../../../web/storage/class-places.ts";
import { NO_GROUPS } from "../../../web/storage/group-cache.ts";
import { NO_SEATS } from "../../../web/storage/group-seats.ts";
import { matches } from "../../../web/storage/library.ts";
import { isNews, isSameGame, NO_LINK } from "../../../web/storage/outbox.ts";
import { NO_LISTS } from "../../../web/storage/saved-lists.ts";
import { Unreadable } from "../../../web/storage/transaction.ts";
import { memoryStore } from "./memory-store.ts";

/** Like IndexedDB, it runs transactions one after another, and each stores everything or nothing. */
export class MemoryDisk {
  records = new Map();
  /** Writes fail. */
  full = false;
  /** Everything fails. */
  unreadable = false;
  /** How many records it has been asked for, or has found. */
  reads = 0;
  /** Called before each operation has its turn. */
  onTurn = () => {};
  /** What the device has in `localStorage`. */
  link = memoryStore(NO_LINK);
  seats = memoryStore(NO_SEATS);
  lists = memoryStore(NO_LISTS);
  places = memoryStore(NO_PLACES);
  groups = memoryStore(NO_GROUPS);
  /** A short batch makes a few games take several. */
  batchSize = Infinity;
  #bookmark;
  #marked = new Set();
  #queue = Promise.resolve();

  outbox = {
    bookmark: () => this.#inTurn(() => this.#bookmark),
    begin: (player) =>
      this.#changeOutbox(() => {
        this.#marked = new Set(this.records.keys());
        this.#bookmark = { player };
        return this.#bookmark;
      }),
    next: (limit) =>
      this.#inTurn(() => ({
        records: [...this.#marked].slice(0, Math.min(limit, this.batchSize)).map((id) => this.#read(id)),
        waiting: this.#marked.size,
      })),
    advance: (from, to, settled) =>
      this.#changeOutbox(() => {
        if (!sameJson(this.#bookmark, from)) return false;
        this.#bookmark = to;
        for (const game of settled) if (isSameGame(this.#read(game.id), game)) this.#marked.delete(game.id);
        return true;
      }),
    end: () =>
      this.#changeOutbox(() => {
        this.#bookmark = undefined;
        this.#marked.clear();
      }),
  };

  constructor(records = []) {
    for (const record of records) this.records.set(record.id, record);
  }

  transact(work) {
    return this.#inTurn(async () => {
      const written = new Map();
      const outcome = await work({
        get: async (id) => written.get(id) ?? this.#read(id),
        put: (record) => written.set(record.id, record),
      });
      if (this.full && written.size > 0) throw new Error("The disk is full");
      for (const [id, record] of written) {
        if (this.#bookmark && isNews(this.records.get(id), record)) this.#marked.add(id);
        this.records.set(id, record);
      }
      return outcome;
    });
  }

  get(id) {
    return this.#inTurn(() => this.#read(id));
  }

  find(query) {
    return this.#inTurn(() => {
      if ("ids" in query) return query.ids.flatMap((id) => this.#read(id) ?? []);
      const ids = [...this.records.keys()];
      const found =
        "after" in query
          ? ids
              .filter((id) => id > query.after)
              .sort()
              .slice(0, query.limit)
          : ids.filter((id) => matches(this.records.get(id), query));
      return found.map((id) => this.#read(id));
    });
  }

  count() {
    return this.#inTurn(() => this.records.size);
  }

  #changeOutbox(change) {
    return this.#inTurn(() => (this.full ? Promise.reject(new Unreadable()) : change()));
  }

  #read(id) {
    this.reads++;
    return this.records.get(id);
  }

  #inTurn(task) {
    const done = this.#queue.then(() => {
      this.onTurn();
      if (this.unreadable) throw new Unreadable();
      return task();
    });
    this.#queue = done.catch(() => {});
    return done;
  }
}
