import { sameJson } from "../../shared/json.ts";
import { INDEXES, type Rows, type Table } from "./schema.ts";

/** Storage did not answer. It may hold anything, so this must never pass for "nothing there". */
export class Unreadable extends Error {}

/** A row as the disk keeps it. */
export interface Stored {
  key: string;
  value: unknown;
  /** Its key in each index that it is in. */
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

/** It sorts after every key. */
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

/** By table and key. A row that is deleted is undefined. */
export type Writes = Map<Table, Map<string, Stored | undefined>>;

export function addWrite(writes: Writes, table: Table, key: string, row: Stored | undefined): void {
  writes.set(table, (writes.get(table) ?? new Map()).set(key, row));
}

/** What a source would hold after those writes. */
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
  /** All that it has read. */
  readonly topics = new Set<Topic>();
  /** The rows that it has read by key, as they were before it. */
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

  /** Those that are there. Asking for all at once is much faster than asking for each in turn. */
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
   * What its writes touch. A move in mid-game changes none of the game's index keys, and touches only that game. So no
   * tap has the queries over many games asked again.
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
