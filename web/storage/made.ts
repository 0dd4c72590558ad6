// The lists and the puzzles that the player has made. A deleted one stays as a tombstone, which is its row without the
// content, so that a linked device cannot bring it back.
import { sameJson } from "../../shared/json.ts";
import type { WordList } from "../../shared/lists/list.ts";
import { tombstoneOf } from "../../shared/saved/kept.ts";
import type { MadePuzzle } from "../../shared/saved/puzzle.ts";
import { enqueueForPlayer } from "./outbox.ts";
import type { Rows } from "./schema.ts";
import type { Transaction } from "./transaction.ts";

interface MadeKind<Row, Content> {
  /** Returns undefined for a tombstone. */
  contentOf(row: Row): Content | undefined;
  /** The device adds no row beyond this total size. Rows from a linked device are stored even so. */
  capacity: number;
  sizeOf(row: Row): number;
}

/** Two linked devices may each have saved the same content. Such rows are shown, counted and deleted as one. */
export class MadeStore<Table extends "lists" | "puzzles", Content extends object> {
  readonly table: Table;
  readonly #kind: MadeKind<Rows[Table], Content>;

  constructor(table: Table, kind: MadeKind<Rows[Table], Content>) {
    this.table = table;
    this.#kind = kind;
  }

  /** Stores a row or a tombstone without checking for room, and queues it for linked devices. */
  async put(transaction: Transaction, row: Rows[Table]): Promise<void> {
    if (sameJson(row, await transaction.get(this.table, row.id))) return;
    transaction.put(this.table, row.id, row);
    await enqueueForPlayer(transaction, this.table, row.id);
  }

  /** Returns the contents, the newest first. */
  readonly read = async (transaction: Transaction): Promise<Content[]> =>
    [...(await this.#distinctRows(transaction)).values()].flatMap((row) => this.#kind.contentOf(row) ?? []);

  async drop(transaction: Transaction, content: Content): Promise<void> {
    for (const row of await transaction.find(this.table))
      if (sameJson(this.#kind.contentOf(row), content)) await this.put(transaction, tombstoneOf(row));
  }

  /** Stores the rows whose content is new, as far as there is room. The last ones are the newest, and get room first. */
  async add(
    transaction: Transaction,
    offered: Rows[Table][],
    replaced?: Content,
  ): Promise<{ added: number; leftOut: number }> {
    const { capacity, sizeOf } = this.#kind;
    const stored = await this.#distinctRows(transaction);
    const fresh = offered.filter((row) => !stored.has(this.#identityOf(row)));
    if (replaced) stored.delete(JSON.stringify(replaced));
    let room = [...stored.values()].reduce((left, row) => left - sizeOf(row), capacity);
    let added = 0;
    for (const row of fresh.toReversed()) {
      const size = sizeOf(row);
      if (size > room) continue;
      room -= size;
      added++;
      await this.put(transaction, row);
    }
    return { added, leftOut: fresh.length - added };
  }

  /** Stores one row, and deletes the content that it replaces. Returns false, and changes nothing, if there is no room. */
  async keep(transaction: Transaction, row: Rows[Table], replaced?: Content): Promise<boolean> {
    const { leftOut } = await this.add(transaction, [row], replaced);
    if (leftOut > 0) return false;
    if (replaced && !sameJson(replaced, this.#kind.contentOf(row))) await this.drop(transaction, replaced);
    return true;
  }

  #identityOf(row: Rows[Table]): string {
    return JSON.stringify(this.#kind.contentOf(row) ?? row.id);
  }

  async #distinctRows(transaction: Transaction): Promise<Map<string, Rows[Table]>> {
    const rows = await transaction.find(this.table);
    rows.sort((one, other) => Date.parse(other.made) - Date.parse(one.made));
    return new Map(rows.map((row) => [this.#identityOf(row), row]));
  }
}

/** Lists are measured in characters of JSON. The capacity holds about 1,000 lists of 15 words. */
export const LISTS: MadeStore<"lists", WordList> = new MadeStore("lists", {
  contentOf: ({ list }) => list,
  capacity: 1_000_000,
  sizeOf: (row) => JSON.stringify(row).length,
});

export const MAX_PUZZLES = 500;

export const PUZZLES: MadeStore<"puzzles", MadePuzzle> = new MadeStore("puzzles", {
  contentOf: ({ puzzle }) => puzzle,
  capacity: MAX_PUZZLES,
  sizeOf: ({ puzzle }) => (puzzle ? 1 : 0),
});
