import * as fc from "fast-check";
import { addDays } from "../../../shared/dates.ts";
import { tombstoneOf } from "../../../shared/saved/kept.ts";
import { LISTS, PUZZLES } from "../../../web/storage/made.ts";
import { byClockOf, byTrueTime, TODAY } from "./clock.ts";
import { savedList, savedPuzzle } from "./fixtures.ts";
import { GAMES, ifUnreadable, World } from "./world.ts";

const idOf = (name) => `${name}`.padStart(16, "0");

/** Three devices that also link and unlink, play dailies by wrong clocks, and edit lists and puzzles. */
export class LinkedWorld extends World {
  /** Whether a device has been told to unlink or a restore has undone a move, after which it is not known which are still together. */
  hasUnlinked = false;
  /** The ids of the lists and puzzles that some device has tried to delete. */
  deletedIds = new Set();
  hasRestoredPlayers = false;
  #restorePlayers;
  #made = 0;
  #setup;

  constructor(setup) {
    super(setup);
    this.#setup = setup;
    const { players } = this.server;
    players.pageSize = setup.pageSize;
    const movedIn = new Set();
    this.devices.forEach((device, index) => {
      Object.assign(device, {
        movedIn,
        made: { lists: [], puzzles: [] },
        deleted: { lists: [], puzzles: [] },
        clockError: setup.clockErrors[index],
        circle: new Set([device]),
      });
      device.disk.batchSize = setup.pageSize;
    });
    const listening = (id, except) =>
      this.devices
        .filter(({ disk }) => disk.link.players[0] === id && disk.link.device !== except)
        .flatMap(({ tabs }) => tabs.filter((tab) => !tab.isHidden.peek()));
    players.isWatched = (id, device) => listening(id, device).length > 0;
    players.onChange = (id, device) => {
      for (const tab of listening(id, device))
        if (Math.random() >= this.network.faultRate) setTimeout(tab.sync.syncPlayer, Math.random() * 200);
    };
  }

  /** They sort in no one order, since that decides which of two players moves. */
  newId(choice) {
    return idOf(`${choice % 10}-${this.#made++}`);
  }

  async run(steps) {
    const { seed, startsLinked } = this.#setup;
    for (const seat of this.seats) await this.launch(seat, GAMES[seed % GAMES.length]);
    if (startsLinked)
      for (const other of this.devices.slice(1)) await this.link(this.devices[0], other, idOf("5"));
    this.#restorePlayers = this.server.players.backUp();
    for (const step of steps) await this.step(step);
    for (const device of this.devices) await this.freeDisk(device);
  }

  /** What was on its way may still arrive, and then each tab is looked at again. */
  async recover() {
    this.network.faultRate = 0;
    await this.clock.advance(60_000);
    for (const { device, index } of this.seats) {
      device.tabs[index].isHidden.value = false;
      byClockOf(device, () => device.tabs[index].wake());
    }
    await this.clock.runUntilQuiet();
  }

  close() {
    this.clock.restore();
    for (const id of this.server.players.held.keys()) this.server.players.forget(id);
  }

  async act(action, seat, choice) {
    const { device, index } = seat;
    const tab = device.tabs[index];
    const { players } = this.server;
    const name = this.newId(choice);
    if (action === "link") await this.link(device, this.devices[choice % 3], name);
    else if (action === "unlink") {
      this.hasUnlinked = true;
      void (choice % 2 ? tab.sync.unlink() : tab.sync.unlinkOthers()).catch(ifUnreadable);
    } else if (action === "forget the player") {
      const [id] = device.disk.link.players;
      if (!players.held.get(id)?.record.gone) players.forget(id);
    } else if (action === "back up the players") this.#restorePlayers = players.backUp();
    else if (action === "restore the players") {
      const moved = () => [...players.held.values()].filter(({ record }) => record.gone?.into).length;
      const before = moved();
      this.#restorePlayers();
      // No device repeats a move, so one that has yet to hear of it stays behind.
      if (moved() < before) this.hasUnlinked = true;
      this.hasRestoredPlayers = true;
    } else if (action === "open a daily") {
      const origin = { source: "daily", date: addDays(TODAY, -(choice % 3)) };
      await this.open(tab, { id: name, puzzle: GAMES[0].puzzle, origin });
      // The inputs that spell the word.
      if (choice % 2) for (const input of [0, 2, 4]) await super.act("play", seat, input);
    } else if (action === "make, edit or delete a list")
      await this.#edit(seat, LISTS, savedList(name), choice);
    else if (action === "make, edit or delete a puzzle")
      await this.#edit(seat, PUZZLES, savedPuzzle(name), choice);
    else if (action === "hide or show") {
      tab.isHidden.value = !tab.isHidden.value;
      // In a browser, the next event is another task.
      await this.clock.advance(0);
    } else await super.act(action, seat, choice);
  }

  /** Deletes one of the device's rows, replaces it with `fresh`, or adds `fresh` if it has too few. */
  async #edit({ device, index }, store, fresh, choice) {
    const old = device.disk.rows(store.table)[choice % 3];
    const made = old && choice % 2 ? [] : [fresh];
    const change = async (transaction) => {
      for (const row of old ? [tombstoneOf(old), ...made] : made) await store.put(transaction, row);
    };
    if (old) this.deletedIds.add(old.id);
    await device.tabs[index].database.write(change).then(() => {
      device.made[store.table].push(...made);
      if (old) device.deleted[store.table].push(old.id);
    }, ifUnreadable);
  }

  /** One device shows a code, and the other uses it. */
  async link(shower, taker, freshId) {
    const id = shower.disk.link.players.at(-1) ?? freshId;
    if (shower.disk.unreadable || taker.disk.unreadable) return;
    if (shower === taker || this.server.players.held.get(id)?.record.gone) return;
    byTrueTime(() => this.server.players.visit(id, (player) => player.expectDevice(freshId)));
    for (const device of [shower, taker])
      await device.tabs[0].sync.link(id, `${freshId}${this.devices.indexOf(device)}`);
    const circle = new Set([...shower.circle, ...taker.circle]);
    for (const device of circle) device.circle = circle;
  }
}

const three = (each) => fc.array(each, { minLength: 3, maxLength: 3 });
export const setupsWith = (clockErrors) =>
  fc.record({
    seed: fc.nat(),
    faultRate: fc.constantFrom(0.1, 0.4, 0.8),
    tabCounts: three(fc.constantFrom(1, 1, 2)),
    clockErrors: three(fc.constantFrom(0, 0, ...clockErrors)),
    pageSize: fc.constantFrom(1, 2, 200),
    startsLinked: fc.boolean(),
  });
