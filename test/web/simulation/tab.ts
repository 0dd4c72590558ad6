import { signal } from "@preact/signals";
import { localDate } from "../../../shared/dates.ts";
import { OpenSession } from "../../../web/session/open-session.ts";
import { Database } from "../../../web/storage/database.ts";
import { saveGame } from "../../../web/storage/games.ts";
import { newRecord } from "../../../web/storage/records.ts";
import { Sync } from "../../../web/sync/sync.ts";
import { CONTROLS } from "./input.ts";

/** The clock has seeded `Math.random`. */
const randomId = () => `random-id-${Math.random().toFixed(15).slice(2)}`;

/** What `storage/device.ts` and `session/network.ts` make of a browser. `tabs` are those that share the disk. */
export class Tab {
  session;
  timeInView = 0;
  isHidden = signal(false);
  shownId = signal(undefined);
  #isClosed = false;
  #hasDisk = true;

  constructor(disk, api, tabs = []) {
    // A closed tab's code cannot be stopped here, so it is left waiting for ever.
    const never = new Promise(() => {});
    const database = new Database({
      read: (work) => (this.#hasDisk ? disk.read(work) : never),
      write: (work) => (this.#hasDisk ? disk.write(work) : never),
    });
    database.subscribe(({ topics, transaction }) => {
      if (!transaction || !database.isDurable.peek()) return;
      for (const other of tabs)
        if (other !== this) setTimeout(() => other.database.announce({ topics }), Math.random() * 300);
    });
    this.database = database;
    this.api = (...input) => (this.#isClosed ? never : api(...input));
    this.sync = new Sync({ ...this, today: () => localDate(new Date()), randomId });
  }

  get record() {
    return this.session?.record.peek();
  }

  wake() {
    this.database.announce({});
    this.sync.wake();
  }

  /** As in the shell, the last screen closes whether or not the next game could be read. */
  async open(id, puzzle?, origin = { source: "own" }) {
    const { database, shownId } = this;
    const stored = await database
      .read((transaction) => transaction.get("games", id))
      .finally(() => {
        this.session?.close();
        this.session = undefined;
      });
    const record = stored ?? newRecord(id, puzzle, origin, new Date());
    const device = {
      database,
      shownId,
      timeInView: () => this.timeInView,
      leftBoard: () => undefined,
      guardWrite() {},
      saveGame: (played) => saveGame(database, played),
    };
    this.session = new OpenSession(device, CONTROLS[record.puzzle.game], record);
    await database.settled();
  }

  /** As a browser closes a tab: requests can still leave, but the disk gives no more answers. */
  async unload() {
    this.#hasDisk = false;
    this.isHidden.value = true;
    await new Promise(process.nextTick);
    this.close();
  }

  close() {
    this.#hasDisk = false;
    this.#isClosed = true;
  }
}
