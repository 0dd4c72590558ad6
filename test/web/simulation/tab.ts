import { computed, signal } from "@preact/signals";
import { OpenSession } from "../../../web/session/open-session.ts";
import { Library } from "../../../web/storage/library.ts";
import { newRecord } from "../../../web/storage/records.ts";
import { GameSync } from "../../../web/sync/game-sync.ts";
import { PlayerSync } from "../../../web/sync/player-sync.ts";
import { Turns } from "../../../web/sync/turns.ts";
import { CONTROLS } from "./input.ts";

/** An event of the browser's. */
export class Channel {
  listeners = new Set();

  on = (listener) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  emit = (data?) => {
    for (const listener of [...this.listeners]) listener(data);
  };
}

/** What `services/device.ts` and `services/network.ts` make of a browser. `tabs` are those that share the disk. */
export class Tab {
  session;
  timeInView = 0;
  isHidden = signal(false);
  turns = new Turns();
  #waking = new Channel();
  #messages = new Channel();
  #closed = false;
  wake = this.#waking.emit;

  constructor(disk, api, tabs = []) {
    // A closed tab's code cannot be stopped here, so it is left waiting on its disk for ever.
    const whileOpen =
      (method, of = disk) =>
      (...input) =>
        this.#closed ? new Promise(() => {}) : of[method](...input);
    this.library = new Library({
      transact: whileOpen("transact"),
      get: whileOpen("get"),
      find: whileOpen("find"),
      count: whileOpen("count"),
    });
    this.library.subscribe(({ written, durable }) => {
      const ids = written.map(({ id }) => id);
      for (const other of tabs)
        if (durable && other !== this) setTimeout(() => other.#messages.emit(ids), Math.random() * 300);
    });
    this.device = {
      library: this.library,
      shownId: signal(undefined),
      timeInView: () => this.timeInView,
      onWake: this.#waking.on,
      onWrittenElsewhere: this.#messages.on,
    };
    const isWatched = signal(false);
    const hurry = computed(() => this.isHidden.value || isWatched.value);
    const outbox = Object.fromEntries(
      Object.keys(disk.outbox).map((name) => [name, whileOpen(name, disk.outbox)]),
    );
    this.context = { api, library: this.library, turns: this.turns, hurry, seats: disk.seats };
    const { seats, lists, places } = disk;
    this.playerSync = new PlayerSync({ ...this.context, outbox, isWatched, lists, places }, disk.link);
    this.#waking.on(new GameSync(this.context, this.device.shownId).wake);
    this.#waking.on(this.playerSync.wake);
    computed(
      () => `${disk.link.value.players} ${JSON.stringify([seats.value, lists.value, places.value])}`,
    ).subscribe(this.playerSync.now);
  }

  get record() {
    return this.session?.record.peek();
  }

  /** As in the shell, the last screen closes whether or not the next game could be read. */
  async open(id, puzzle?, origin = { source: "own" }) {
    const stored = await this.library.get(id).finally(() => {
      this.session?.close();
      this.session = undefined;
    });
    const record = stored ?? newRecord(id, puzzle, origin, new Date());
    this.session = new OpenSession(this.device, CONTROLS[record.puzzle.game], record);
    await this.library.settled();
  }

  close() {
    this.#closed = true;
  }
}
