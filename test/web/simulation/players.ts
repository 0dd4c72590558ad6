import { DatabaseSync } from "node:sqlite";
import { ProblemError } from "../../../worker/http/problem.ts";
import { Entries } from "../../../worker/players/entries.ts";
import { Player } from "../../../worker/players/player.ts";
import { problem, response } from "./responses.ts";

/** The player routes over the real `Player` and its SQL, without the Workers runtime. */
export class Players {
  /** A short page makes a few games take several. */
  pageSize = Infinity;
  /** Called with a player's id and the device that has changed it. */
  onChange = () => {};
  isWatched = () => false;
  held = new Map();
  #made = 0;

  answer({ method, id, action, part: device, body }) {
    const { record } = this.held.get(id) ?? {};
    if (action === "move" && record?.gone?.into === body.into) return response(204);
    if (record?.gone && method === "DELETE") return response(204);
    if (record?.gone) {
      const { into } = record.gone;
      return problem("gone", { reason: into ? { code: "player-moved", into } : { code: "player-deleted" } });
    }
    try {
      if (action === "sync") {
        const reply = this.visit(id, (player) => player.sync(body), body.device);
        return response(200, JSON.stringify({ ...reply, watched: this.isWatched(id, body.device) }));
      }
      if (action === "move") {
        if (!record) return problem("not-found", { reason: { code: "player-not-found" } });
        this.visit(id, (player) => player.move(body.into, body.cursor));
        this.visit(body.into, (player) => player.welcome(record.devices));
      } else this.visit(id, (player) => (device ? player.unlink(device) : player.erase()));
      return response(204);
    } catch (error) {
      if (!(error instanceof ProblemError)) throw error;
      return problem(error.problem.code, error.problem);
    }
  }

  visit(id, act, device?) {
    const stored = this.held.get(id) ?? this.#create(id);
    const { record: before, sql } = stored;
    const player = new Player(sql, before, Date.now(), stored.epoch);
    const value = act(player);
    stored.record = player.record;
    if (player.record.changes !== before.changes || player.record.gone) this.onChange(id, device);
    return value;
  }

  forget(id) {
    this.held.get(id)?.database.close();
    this.held.delete(id);
  }

  /** Gives a function that restores every player to how it is now. */
  backUp() {
    const saved = [...this.held].map(([id, { record, sql }]) => ({
      id,
      record,
      rows: record.gone ? [] : sql.exec("SELECT * FROM entries"),
    }));
    return () => {
      for (const id of this.held.keys()) this.forget(id);
      for (const { id, record, rows } of saved) {
        const { sql } = Object.assign(this.#create(id), { record });
        for (const row of rows) sql.exec("INSERT INTO entries VALUES (?, ?, ?)", ...Object.values(row));
      }
    };
  }

  #newEpoch() {
    return `${++this.#made}`.padStart(12, "0");
  }

  #create(id) {
    const database = new DatabaseSync(":memory:");
    const exec = (query, ...values) => {
      if (query.endsWith("LIMIT ?")) values.push(Math.min(values.pop(), this.pageSize));
      const rows = database.prepare(query).all(...values);
      return Object.assign(rows, { toArray: () => rows, one: () => rows[0] });
    };
    Entries.create({ exec });
    const epoch = this.#newEpoch();
    const record = { format: 1, epoch, changes: 0, bytes: 0, devices: [], activeAt: Date.now() };
    this.held.set(id, { database, sql: { exec }, record, epoch });
    return this.held.get(id);
  }
}
