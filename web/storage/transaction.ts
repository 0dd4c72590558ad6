import { sameJson } from "../../shared/json.ts";
import { INDEXES, type Rows, type Table } from "./schema.ts";

/** Storage did not answer. It may hold anything, so a caller must never treat this as an empty result. */
export class Unreadable extends Error {}

/** A row as the disk keeps it. */
export interface Stored {
  key: string;
  value: unknown;
  /** The row's key in each index that includes it. */
  index: Record<string, string>;
}

/** Rows in the order of their keys, or of that index's. Both ends are included. */
export interface Range {
  index?: string;
  from?: string;
  to?: string;
  limit?: number;
  isReversed?: boolean;
}

/** A string that sorts after every key. */
export const LAST = "\uffff";

export function startingWith(prefix: string): Range {
  return { from: prefix, to: prefix + LAST };
}

export interface Source {
  get(table: Table, key: string): Promise<Stored | undefined>;
  find(table: Table, range: Range): Promise<Stored[]>;
  keys(table: Table, range: Range): Promise<string[]>;
}

export const EMPTY: Source = { get: async () => undefined, find: async () => [], keys: async () => [] };

/** Pending writes, by table and key. A deleted row is undefined. */
export type Writes = Map<Table, Map<string, Stored | undefined>>;

export function addWrite(writes: Writes, table: Table, key: string, row: Stored | undefined): void {
  writes.set(table, (writes.get(table) ?? new Map()).set(key, row));
}

/** Returns a source that reads as if those writes had been made. */
export function overlaid(source: Source, writes: Writes): Source {
  const find: Source["find"] = async (table, range) => {
    const written = writes.get(table);
    if (!written) return source.find(table, range);
    const { index, from = "", to = LAST, limit, isReversed } = range;
    const found = await source.find(table, { ...range, limit: limit && limit + written.size });
    const keyOf = (row: Stored): string | undefined => (index ? row.index[index] : row.key);
    const isWithin = (key: string | undefined): boolean => key !== undefined && key >= from && key <= to;
    const order = (row: Stored): string => `${keyOf(row)}\0${row.key}`;
    const rows = [
      ...found.filter(({ key }) => !written.has(key)),
      ...[...written.values()].flatMap((row) => (row && isWithin(keyOf(row)) ? row : [])),
    ].sort((one, other) => (order(one) < order(other) ? -1 : 1));
    return (isReversed ? rows.reverse() : rows).slice(0, limit);
  };
  return {
    get: async (table, key) =>
      writes.get(table)?.has(key) ? writes.get(table)?.get(key) : source.get(table, key),
    find,
    keys: async (table, range) =>
      writes.has(table) ? (await find(table, range)).map(({ key }) => key) : source.keys(table, range),
  };
}

/** What a change can touch, and a query can depend on: a whole table, or one key of it. */
export type Topic = Table | `${Table}/${string}`;

/** Reads and writes over any tables. It sees its own writes, and holds them until the database commits them. */
export class Transaction {
  readonly writes: Writes = new Map();
  /** Every topic that the transaction has read. */
  readonly topics = new Set<Topic>();
  /** The rows that the transaction has read by key, as they were before its writes. */
  readonly before = new Map<Topic, Stored | undefined>();
  readonly #source: Source;

  constructor(source: Source) {
    const get: Source["get"] = async (table, key) => {
      const topic: Topic = `${table}/${key}`;
      if (!this.before.has(topic)) this.before.set(topic, await source.get(table, key));
      return this.before.get(topic);
    };
    this.#source = overlaid({ ...source, get }, this.writes);
  }

  async get<Name extends Table>(table: Name, key: string): Promise<Rows[Name] | undefined> {
    this.topics.add(`${table}/${key}`);
    return (await this.#source.get(table, key))?.value as Rows[Name] | undefined;
  }

  /** Returns the rows that exist. Asking for all at once is much faster than asking for each in turn. */
  async getMany<Name extends Table>(table: Name, keys: string[]): Promise<Rows[Name][]> {
    const rows: (Rows[Name] | undefined)[] = await Promise.all(keys.map((key) => this.get(table, key)));
    return rows.filter((row) => row !== undefined);
  }

  async find<Name extends Table>(table: Name, range: Range = {}): Promise<Rows[Name][]> {
    this.topics.add(table);
    return (await this.#source.find(table, range)).map(({ value }) => value as Rows[Name]);
  }

  keys(table: Table, range: Range = {}): Promise<string[]> {
    this.topics.add(table);
    return this.#source.keys(table, range);
  }

  put<Name extends Table>(table: Name, key: string, value: Rows[Name]): void {
    const keys = Object.entries(INDEXES[table]).map(([name, keyOf]) => [name, keyOf(value)]);
    addWrite(this.writes, table, key, {
      key,
      value,
      index: Object.fromEntries(keys.filter(([, key]) => key)),
    });
  }

  delete(table: Table, key: string): void {
    addWrite(this.writes, table, key, undefined);
  }

  /**
   * Returns the topics that the writes change. A move in mid-game changes none of the game's index keys, so it
   * touches only that game's topic, and no query over many games runs again.
   */
  touched(): Set<Topic> {
    const topics = new Set<Topic>();
    for (const [table, rows] of this.writes)
      for (const [key, row] of rows) {
        topics.add(`${table}/${key}`);
        if (table !== "games" || !row || !sameJson(row.index, this.before.get(`games/${key}`)?.index))
          topics.add(table);
      }
    return topics;
  }

  written<Name extends Table>(table: Name): Rows[Name][] {
    return [...(this.writes.get(table)?.values() ?? [])].flatMap((row) =>
      row ? [row.value as Rows[Name]] : [],
    );
  }
}

/** A single value in the table of notes. */
export class Note<Value> {
  readonly #name: string;
  readonly #initial: Value;

  constructor(name: string, initial: Value) {
    this.#name = name;
    this.#initial = initial;
  }

  readonly read = async (transaction: Transaction): Promise<Value> =>
    ((await transaction.get("notes", this.#name)) as Value | undefined) ?? this.#initial;

  async change(transaction: Transaction, change: (value: Value) => Value): Promise<void> {
    const before = await this.read(transaction);
    const after = change(before);
    if (!sameJson(after, before)) transaction.put("notes", this.#name, after);
  }

  forget(transaction: Transaction): void {
    transaction.delete("notes", this.#name);
  }
}
