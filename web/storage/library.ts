import type { GameName } from "../../shared/games/registry.ts";
import { sameJson } from "../../shared/json.ts";
import type { Language } from "../../shared/words/alphabets.ts";
import { mergeGuest, type Records } from "./merge.ts";
import type { GameRecord } from "./record.ts";

/** The games that wait for the server, or one game's dailies between two dates, in one language or in all. */
export type Query = { pending: true } | { game: GameName; language?: Language; from: string; to: string };

/** Lasting storage. A write may fail, as when it is full. A read that fails throws `Unreadable`. */
export interface Disk {
  transact<Outcome>(work: (records: Records) => Promise<Outcome>): Promise<Outcome>;
  get(id: string): Promise<GameRecord | undefined>;
  /** With `after`, the next records in the order of their ids. */
  find(query: Query | { ids: string[] } | { after: string; limit: number }): Promise<GameRecord[]>;
  count(): Promise<number>;
}

export interface Change {
  written: GameRecord[];
  /** Those of `written` that are new to the device. */
  created: GameRecord[];
  /** Those of `created` that have just split from another record. */
  forks: GameRecord[];
  /** Whether a finished game has been given other moves, which only the server does. */
  rewrites: boolean;
  /** False while games are held in memory only. */
  durable: boolean;
}

type Changed<Outcome> = Change & { outcome: Outcome };

export function matches({ sync, puzzle, date = "" }: GameRecord, query: Query): boolean {
  return "pending" in query
    ? sync === "pending"
    : puzzle.game === query.game &&
        puzzle.language === (query.language ?? puzzle.language) &&
        date >= query.from &&
        date <= query.to;
}

/**
 * The device's open games. When writing fails they go on in memory, and return to the disk once it works again.
 * When reading fails, the caller gets `Unreadable`.
 */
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

  get isDurable(): boolean {
    return this.#unsaved.size === 0;
  }

  isInMemory(id: string): boolean {
    return this.#unsaved.has(id);
  }

  subscribe(listener: (change: Change) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  get(id: string): Promise<GameRecord | undefined> {
    return this.#inTurn(async () => this.#unsaved.get(id) ?? this.#disk.get(id));
  }

  find(query: Query): Promise<GameRecord[]> {
    return this.#inTurn(async () =>
      [
        ...(await this.#disk.find(query)).filter(({ id }) => !this.#unsaved.has(id)),
        ...this.#unsaved.values(),
        // The disk's index knows no language.
      ].filter((record) => matches(record, query)),
    );
  }

  /** For other kinds of read, in their turn. A game in memory hides its record on the disk. */
  read<Outcome>(
    work: (disk: Disk, inMemory: ReadonlyMap<string, GameRecord>) => Promise<Outcome>,
  ): Promise<Outcome> {
    return this.#inTurn(() => work(this.#disk, this.#unsaved));
  }

  /** Ends once all that was asked for before has been done. */
  async settled(): Promise<void> {
    await this.#queue;
  }

  /** Stores a line, and gives the record in which it goes on. It never fails: a played move is kept somewhere. */
  save(record: GameRecord): Promise<GameRecord> {
    // Taking an unreadable record for none is safe here alone, since the return to the disk merges the two.
    return this.#change(
      (records) => mergeGuest(records, record),
      (id) => this.#disk.get(id).catch(() => undefined),
    );
  }

  /** Runs `work` in one transaction. It may run more than once, so it must have no other effect. */
  change<Outcome>(work: (records: Records) => Promise<Outcome>): Promise<Outcome> {
    return this.#change(work, (id) => this.#disk.get(id));
  }

  #change<Outcome>(work: (records: Records) => Promise<Outcome>, read: Disk["get"]): Promise<Outcome> {
    return this.#inTurn(async () => {
      const wasInMemory = !this.isDurable;
      const { outcome, ...change } = await this.#changeOnDisk(work).catch(() =>
        this.#changeInMemory(work, read),
      );
      const isNews = change.written.length > 0 || (wasInMemory && change.durable);
      if (isNews) for (const listener of this.#listeners) listener(change);
      return outcome;
    });
  }

  async #changeOnDisk<Outcome>(work: (records: Records) => Promise<Outcome>): Promise<Changed<Outcome>> {
    const done = await this.#disk.transact((records) =>
      this.#track(records, async (tracked) => {
        for (const record of this.#unsaved.values()) await this.#returnToDisk(tracked, record);
        return work(tracked);
      }),
    );
    this.#unsaved.clear();
    this.#leftOnDisk.clear();
    return done;
  }

  /** Merging keeps moves but not what the server said of them, so it is only for a record that another tab wrote. */
  async #returnToDisk(records: Records, record: GameRecord): Promise<void> {
    const stored = await records.get(record.id);
    if (!stored || sameJson(stored, this.#leftOnDisk.get(record.id))) return records.put(record);
    // The record in memory has hidden it from this tab, so listeners have to hear of it even if it stays as it is.
    records.put(stored);
    await mergeGuest(records, record);
  }

  async #changeInMemory<Outcome>(
    work: (records: Records) => Promise<Outcome>,
    read: Disk["get"],
  ): Promise<Changed<Outcome>> {
    // Set aside until the work is done, so that a read that fails half way changes nothing.
    const draft = new Map<string, GameRecord>();
    const get = async (id: string): Promise<GameRecord | undefined> => {
      const held = draft.get(id) ?? this.#unsaved.get(id);
      if (held) return held;
      this.#leftOnDisk.set(id, await read(id));
      return this.#leftOnDisk.get(id);
    };
    const done = await this.#track({ get, put: (record) => draft.set(record.id, record) }, work);
    for (const [id, record] of draft) this.#unsaved.set(id, record);
    return { ...done, durable: false };
  }

  async #track<Outcome>(
    records: Records,
    work: (records: Records) => Promise<Outcome>,
  ): Promise<Changed<Outcome>> {
    const puts = new Map<string, GameRecord>();
    const before = new Map<string, GameRecord | undefined>();
    const outcome = await work({
      get: async (id) => {
        const record = await records.get(id);
        if (!before.has(id)) before.set(id, record ?? this.#unsaved.get(id));
        return record;
      },
      put(record) {
        records.put(record);
        puts.set(record.id, record);
      },
    });
    const written = [...puts.values()];
    const created = written.filter(({ id }) => !before.get(id));
    const forks = created.filter(({ forkOf }) => forkOf && before.get(forkOf));
    const rewrites = written.some(
      ({ id, moves }) => before.get(id)?.finished && !sameJson(before.get(id)?.moves, moves),
    );
    return { outcome, written, created, forks, rewrites, durable: true };
  }

  /** In order, so that a read sees every change asked for before it, wherever that ended up. */
  #inTurn<Outcome>(task: () => Promise<Outcome>): Promise<Outcome> {
    const done = this.#queue.then(task);
    this.#queue = done.catch(() => undefined);
    return done;
  }
}
