import { mergeList, type SavedList } from "../../shared/lists/saved.ts";
import {
  type ClassPlace,
  type GroupSeat,
  mergeSeat,
  PAGE_GAMES,
  type SyncReply,
} from "../../shared/people/player.ts";
import { savedFields } from "../../shared/saved/fields.ts";
import type { SavedGame } from "../../shared/saved/game.ts";
import { merge } from "../../shared/saved/merge.ts";
import { PAGE_BYTES, type PlayerRecord } from "./record.ts";

type Totals = Pick<PlayerRecord, "changes" | "bytes">;
type Row = { change: number; key: string; json: string };
type Page = Pick<SyncReply, (typeof FIELDS)[Kind] | "left"> & { change: number };

/** The field of a page that each kind goes in. A row's key starts with its kind. */
const FIELDS = { game: "games", seat: "seats", list: "lists", place: "places" } as const;
type Kind = keyof typeof FIELDS;

const utf8 = new TextEncoder();

/** What a player holds, each under the number of its latest change, so that a sync reads only what is new. */
export class Entries {
  readonly #sql: SqlStorage;
  /** The games of which this request has brought another line. Its sender has to hear which stands. */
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

  addGame(guest: SavedGame): void {
    let forkId: string | undefined;
    this.#update<SavedGame>(`game/${guest.id}`, (host) => {
      const merged = merge(host ?? guest, guest);
      forkId = merged.forkId;
      return savedFields(merged.game);
    });
    if (!forkId) return;
    this.#disputed.add(`game/${guest.id}`);
    this.addGame({ ...guest, id: forkId, forkOf: guest.id });
  }

  addSeat(guest: GroupSeat): void {
    this.#update<GroupSeat>(`seat/${guest.token}`, (host) => mergeSeat(host, guest));
  }

  addList(guest: SavedList): void {
    this.#update<SavedList>(`list/${guest.id}`, (host) => mergeList(host, guest));
  }

  addPlace(guest: ClassPlace): void {
    this.#update<ClassPlace>(`place/${guest.token}`, (host) => mergeSeat(host, guest));
  }

  pageAfter(change: number): Page {
    const retold = [...this.#disputed]
      .flatMap((key) => this.#find(key) ?? [])
      .filter((row) => row.change <= change)
      .slice(0, PAGE_GAMES);
    const games = retold.map(({ json }) => JSON.parse(json));
    const page: Page = { change, games, seats: [], lists: [], places: [], left: 0 };
    const rows = this.#sql.exec<Row>(
      "SELECT * FROM entries WHERE change > ? ORDER BY change LIMIT ?",
      change,
      PAGE_GAMES - retold.length,
    );
    let size = 0;
    for (const row of rows) {
      size += row.json.length;
      if (size > PAGE_BYTES) continue;
      page[FIELDS[row.key.split("/")[0] as Kind]].push(JSON.parse(row.json));
      page.change = row.change;
    }
    const rest = "SELECT count(*) AS rest FROM entries WHERE change > ?";
    return { ...page, left: this.#sql.exec<{ rest: number }>(rest, page.change).one().rest };
  }

  #find(key: string): Row | undefined {
    return this.#sql.exec<Row>("SELECT * FROM entries WHERE key = ?", key).toArray()[0];
  }

  #update<Value>(key: `${Kind}/${string}`, change: (stored: Value | undefined) => Value): void {
    const stored = this.#find(key);
    const json = JSON.stringify(change(stored && JSON.parse(stored.json)));
    if (json === stored?.json) return;
    this.totals.bytes += utf8.encode(json).length - utf8.encode(stored?.json).length;
    this.#sql.exec("REPLACE INTO entries VALUES (?, ?, ?)", ++this.totals.changes, key, json);
  }
}
