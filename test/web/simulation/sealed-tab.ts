import { SealedSession } from "../../../web/session/sealed-session.ts";
import { Database } from "../../../web/storage/database.ts";
import { keyOf } from "../../../web/sync/sealed-game.ts";
import { ID } from "./fixtures.ts";
import { CONTROLS } from "./input.ts";
import { MemoryDisk } from "./memory-disk.ts";

const ADDRESS = { kind: "games", id: ID };

/** A tab with one sealed game in it, and what the device has stored of that game. */
export class SealedTab {
  #disk = new MemoryDisk();
  #database = new Database(this.#disk);
  #listeners = new Set();
  #first;
  #Session;

  constructor(api, record, Session = SealedSession) {
    this.#Session = Session;
    this.#first = record;
    this.reopen(api);
  }

  get stored() {
    return this.#disk.row("sealed", keyOf(ADDRESS)) ?? this.#first;
  }

  wake() {
    for (const listener of this.#listeners) listener();
  }

  reopen(api = this.api) {
    this.api = api;
    this.session?.close();
    const onWake = (listener) => {
      this.#listeners.add(listener);
      return () => this.#listeners.delete(listener);
    };
    this.session = new this.#Session(
      { api, database: this.#database, onWake },
      CONTROLS[this.stored.game.game],
      ADDRESS,
      structuredClone(this.stored),
    );
  }
}
