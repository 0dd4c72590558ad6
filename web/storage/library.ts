import type { GameName } from "../../shared/registry.ts";
import { mergeGuest, type Records } from "./merge.ts";
import type { GameRecord } from "./record.ts";

export type Query = { pending: true } | { game: GameName; date: string };

/** Lasting storage. Any call may fail, as when it is full or the browser refuses it. */
export interface Disk {
  transact<Outcome>(work: (records: Records) => Promise<Outcome>): Promise<Outcome>;
  get(id: string): Promise<GameRecord | undefined>;
  find(query?: Query): Promise<GameRecord[]>;
}

export interface Change {
  written: GameRecord[];
  /** Those of `written` that have just split from another record. */
  forks: GameRecord[];
  /** False while games are held in memory only. */
  durable: boolean;
}

export function matches(record: GameRecord, query?: Query): boolean {
  if (!query) return true;
  return "pending" in query
    ? record.sync === "pending"
    : record.puzzle.game === query.game && record.date === query.date;
}

/** The device's open games. When the disk fails they go on in memory, and return to it once it works again. */
export class Library {
  readonly #disk: Disk;
  readonly #unsaved = new Map<string, GameRecord>();
  /** For each unsaved record, what the disk held when it moved to memory. */
  readonly #leftOnDisk = new Map<string, GameRecord | undefined>();
  readonly #listeners = new Set<(change: Change) => void>();
  #queue: Promise<unknown> = Promise.resolve();

  constructor(disk: Disk) {
    this.#disk = disk;
  }

  subscribe(listener: (change: Change) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  get(id: string): Promise<GameRecord | undefined> {
    return this.#inTurn(() => this.#read(id));
  }

  find(query?: Query): Promise<GameRecord[]> {
    return this.#inTurn(async () => {
      const saved = await this.#disk.find(query).catch(() => []);
      const unsaved = [...this.#unsaved.values()].filter((record) => matches(record, query));
      return saved.filter(({ id }) => !this.#unsaved.has(id)).concat(unsaved);
    });
  }

  /** Stores a line, and gives the record in which it goes on. */
  save(record: GameRecord): Promise<GameRecord> {
    return this.change((records) => mergeGuest(records, record));
  }

  /** Runs `work` in one transaction. It may run twice, so it must have no other effect. */
  change<Outcome>(work: (records: Records) => Promise<Outcome>): Promise<Outcome> {
    return this.#inTurn(async () => {
      const wasInMemory = this.#unsaved.size > 0;
      const { outcome, ...change } = await this.#changeOnDisk(work).catch(() => this.#changeInMemory(work));
      const isNews = change.written.length > 0 || (wasInMemory && change.durable);
      if (isNews) for (const listener of this.#listeners) listener(change);
      return outcome;
    });
  }

  async #changeOnDisk<Outcome>(
    work: (records: Records) => Promise<Outcome>,
  ): Promise<Change & { outcome: Outcome }> {
    const done = await this.#disk.transact((records) =>
      track(records, async (tracked) => {
        for (const record of this.#unsaved.values()) await this.#returnToDisk(tracked, record);
        return work(tracked);
      }),
    );
    this.#unsaved.clear();
    this.#leftOnDisk.clear();
    return { ...done, durable: true };
  }

  /** Merging keeps moves but not what the server said of them, so it is only for a record that another tab wrote. */
  async #returnToDisk(records: Records, record: GameRecord): Promise<void> {
    const stored = await records.get(record.id);
    if (JSON.stringify(stored) === JSON.stringify(this.#leftOnDisk.get(record.id))) records.put(record);
    else await mergeGuest(records, record);
  }

  async #changeInMemory<Outcome>(
    work: (records: Records) => Promise<Outcome>,
  ): Promise<Change & { outcome: Outcome }> {
    const memory: Records = {
      get: async (id) => {
        const record = await this.#read(id);
        if (!this.#unsaved.has(id)) this.#leftOnDisk.set(id, record);
        return record;
      },
      put: (record) => this.#unsaved.set(record.id, record),
    };
    return { ...(await track(memory, work)), durable: false };
  }

  async #read(id: string): Promise<GameRecord | undefined> {
    return this.#unsaved.get(id) ?? this.#disk.get(id).catch(() => undefined);
  }

  /** In order, so that a read sees every change asked for before it, wherever that ended up. */
  #inTurn<Outcome>(task: () => Promise<Outcome>): Promise<Outcome> {
    const done = this.#queue.then(task);
    this.#queue = done.catch(() => undefined);
    return done;
  }
}

async function track<Outcome>(
  records: Records,
  work: (records: Records) => Promise<Outcome>,
): Promise<Omit<Change, "durable"> & { outcome: Outcome }> {
  const written = new Map<string, GameRecord>();
  const existed = new Map<string, boolean>();
  const outcome = await work({
    async get(id) {
      const record = await records.get(id);
      if (!existed.has(id)) existed.set(id, record !== undefined);
      return record;
    },
    put(record) {
      records.put(record);
      written.set(record.id, record);
    },
  });
  const forks = [...written.values()].filter(
    ({ id, forkOf }) => !existed.get(id) && forkOf && existed.get(forkOf),
  );
  return { outcome, written: [...written.values()], forks };
}
