import { emptyPage, KIND_NAMES, KINDS, type Kind } from "../../shared/people/kinds.ts";
import { type Entries as ByKind, PAGE_GAMES, type Page } from "../../shared/people/player.ts";
import { PAGE_BYTES, type PlayerRecord } from "./record.ts";

type Totals = Pick<PlayerRecord, "changes" | "bytes">;
type Row = { change: number; key: string; json: string };

const utf8 = new TextEncoder();

/** What a player holds, each under the number of its latest change, so that a sync reads only what is new. */
export class Entries {
  readonly #sql: SqlStorage;
  /**
   * The keys for which this request brought a conflicting branch. The reply repeats those entries, so that the sender
   * learns which branch kept the key.
   */
  readonly #disputed = new Set<string>();
  readonly totals: Totals;

  constructor(sql: SqlStorage, { changes, bytes }: Totals) {
    this.#sql = sql;
    this.totals = { changes, bytes };
  }

  static create(sql: SqlStorage): void {
    sql.exec("CREATE TABLE entries (change INTEGER PRIMARY KEY, key TEXT UNIQUE, json TEXT)");
  }

  static drop(sql: SqlStorage): void {
    sql.exec("DROP TABLE IF EXISTS entries");
  }

  add<Name extends Kind>(kind: Name, guest: ByKind[Name]): void {
    const { noun, keyOf, merge } = KINDS[kind];
    const key = `${noun}/${keyOf(guest)}`;
    const stored = this.#find(key);
    const { entry, fork } = merge(stored ? JSON.parse(stored.json) : guest, guest);
    const json = JSON.stringify(entry);
    if (json !== stored?.json) {
      this.totals.bytes += utf8.encode(json).length - utf8.encode(stored?.json).length;
      this.#sql.exec("REPLACE INTO entries VALUES (?, ?, ?)", ++this.totals.changes, key, json);
    }
    if (!fork) return;
    this.#disputed.add(key);
    this.add(kind, fork);
  }

  pageAfter(change: number): Page & { change: number; left: number } {
    const retold = [...this.#disputed]
      .flatMap((key) => this.#find(key) ?? [])
      .filter((row) => row.change <= change)
      .slice(0, PAGE_GAMES);
    const page = { ...emptyPage(), change };
    const include = ({ key, json }: Row): void => {
      const kind = KIND_NAMES.find((each) => key.startsWith(`${KINDS[each].noun}/`));
      if (kind) page[kind].push(JSON.parse(json));
    };
    retold.forEach(include);
    const rows = this.#sql.exec<Row>(
      "SELECT * FROM entries WHERE change > ? ORDER BY change LIMIT ?",
      change,
      PAGE_GAMES - retold.length,
    );
    let size = 0;
    for (const row of rows) {
      size += row.json.length;
      if (size > PAGE_BYTES) continue;
      include(row);
      page.change = row.change;
    }
    return { ...page, left: this.countAfter(page.change) };
  }

  countAfter(change: number): number {
    const query = "SELECT count(*) AS rest FROM entries WHERE change > ?";
    return this.#sql.exec<{ rest: number }>(query, change).one().rest;
  }

  #find(key: string): Row | undefined {
    return this.#sql.exec<Row>("SELECT * FROM entries WHERE key = ?", key).toArray()[0];
  }
}
