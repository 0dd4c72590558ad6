import assert from "node:assert/strict";
import * as fc from "fast-check";
import { seededRandom } from "../../../shared/random.ts";
import { Unreadable } from "../../../web/storage/transaction.ts";
import { byClockOf, Clock } from "./clock.ts";
import { press } from "./input.ts";
import { MemoryDisk } from "./memory-disk.ts";
import { connect, FaultyNetwork } from "./network.ts";
import { Server } from "./server.ts";
import { Tab } from "./tab.ts";

export const CASES = Number(process.env.SYNC_CASES ?? 1000);
export const SEED = Number(process.env.SYNC_SEED ?? 1);

// Few inputs to choose from, so that devices often agree for a while and then part.
export const GAMES = [
  {
    id: "in-and-out-game-1",
    puzzle: { game: "in-and-out", language: "en", word: "car" },
    inputs: [..."ccaarxxz"],
  },
  {
    id: "jumble-game-00001",
    puzzle: { game: "jumble", language: "en", word: "tea", scramble: "ate" },
    inputs: [
      ...[0, 1, 2].flatMap((slot) => [0, 1].map((key) => ({ kind: "drop", row: 0, key, slot }))),
      { kind: "tile", row: 0, key: 2 },
    ],
  },
].map((game) => ({ ...game, inputs: [...game.inputs, { action: "give-up" }] }));

/** A log as text, so that one line is a prefix of another exactly when its text is. */
export function line(puzzle, moves) {
  return moves.reduce(
    (text, move) => `${text}${move.letter ?? move.action ?? `${move.from}>${move.to}`} `,
    `${puzzle.word}: `,
  );
}

const lineOfLog = ({ state, moves }) => line(state.puzzle, moves);

export function assertHeld(played, logs, where) {
  for (const each of played) {
    if (!logs.some((log) => log.startsWith(each))) assert.fail(`"${each}" is not ${where}`);
  }
}

/**
 * Joining, leaving and unlinking do not wait for the other requests to their group or player. Unlinking may delete
 * the player while an earlier sync is on its way, which is safe because a deleted player refuses it.
 */
const takesTurns = ({ kind, method, action }) =>
  kind === "groups" ? method === "GET" || action === "results" : kind !== "players" || method !== "DELETE";

export const ifUnreadable = (error) => assert.ok(error instanceof Unreadable, error);

/** Devices that play over a faulty network, a step at a time. */
export class World {
  server = new Server();
  played = new Set();
  /** The logs that have ended their game. */
  endings = [];
  expired = [];
  /** Collected, since the client would take an error thrown in `fetch` for a network failure. */
  violations = [];
  seats = [];

  constructor({ seed, faultRate, tabCounts }) {
    this.clock = new Clock(`jitter ${seed}`);
    this.network = new FaultyNetwork(this.server, seededRandom(`network ${seed}`), faultRate);
    this.server.onAppend = (log) => {
      if (!this.played.has(lineOfLog(log))) this.violations.push(`Nobody played "${lineOfLog(log)}"`);
    };
    this.devices = tabCounts.map((count) => {
      const device = { disk: new MemoryDisk(), tabs: [], played: new Set(), movedIn: new Set() };
      for (let index = 0; index < count; index++) this.seats.push({ device, index });
      return device;
    });
  }

  async launch({ device, index }, game) {
    const inFlight = new Set();
    const api = connect(
      (request, respond, fail) => {
        const { id } = request;
        // A page that is being hidden does not wait for its turn.
        if (inFlight.has(id) && takesTurns(request) && !device.tabs[index].isHidden.peek())
          this.violations.push(`Two requests are in flight for ${id}`);
        if (takesTurns(request)) inFlight.add(id);
        if (GAMES.some((game) => game.id === id) && !device.movedIn.has(id)) {
          this.violations.push(`${id} was sent before its first move`);
        }
        this.network.carry(request, respond, fail);
      },
      (request) => takesTurns(request) && inFlight.delete(request.id),
    );
    device.tabs[index] = byClockOf(device, () => new Tab(device.disk, api, device.tabs));
    await this.open(device.tabs[index], game);
  }

  /** A game that cannot be read leaves the tab with no board. */
  async open(tab, { id, puzzle, origin }) {
    await tab.open(id, puzzle, origin).catch(ifUnreadable);
  }

  step([action, who, choice]) {
    const seat = this.seats[who % this.seats.length];
    return byClockOf(seat.device, () => this.act(action, seat, choice));
  }

  async act(action, seat, choice) {
    const { device } = seat;
    const tab = device.tabs[seat.index];
    const among = (items) => items[choice % items.length];
    if (action === "play" || action === "play in haste") {
      if (!tab.session) return this.open(tab, among(GAMES));
      const { inputs } = GAMES.find(({ puzzle }) => puzzle.game === tab.record.puzzle.game);
      this.play(seat, among(inputs));
      // In haste, the next step begins before the move is stored.
      if (action === "play") await this.clock.advance(choice);
    } else if (action === "wait") {
      await this.clock.advance(choice * 60);
    } else if (action === "open") {
      await this.open(tab, among([...GAMES, ...device.disk.rows("games")]));
    } else if (action === "wake") {
      tab.wake();
    } else if (action === "expire" && this.server.games.size > 0) {
      const [id, { log }] = among([...this.server.games]);
      this.expired.push(lineOfLog(log));
      this.server.games.delete(id);
    } else if (action === "fill or free the disk") {
      device.disk.full = !device.disk.full;
    } else if (action === "lose or regain the disk") {
      device.disk.unreadable = !device.disk.unreadable;
    } else if (action === "restart") {
      // What is in memory alone is lost with its tab, and the player has been told so.
      await this.freeDisk(device);
      if (choice % 2) await tab.unload();
      else tab.close();
      device.disk.unreadable = choice % 5 === 0;
      await this.launch(seat, among(GAMES));
    }
  }

  play({ device, index }, input) {
    const tab = device.tabs[index];
    const before = tab.record;
    tab.session.play(typeof input === "string" ? press(input) : input);
    if (tab.record === before) return;
    const played = line(tab.record.puzzle, tab.record.moves);
    this.played.add(played);
    if (tab.record.finished) this.endings.push(played);
    device.played.add(played);
    device.movedIn.add(tab.record.id);
  }

  async freeDisk({ disk, tabs }) {
    disk.full = false;
    disk.unreadable = false;
    await this.clock.advance(0);
    for (const tab of tabs) await tab.database.save();
  }

  assertSafe() {
    assert.deepEqual(this.violations, []);
    for (const { disk, played } of this.devices) {
      const stored = disk.rows("games").map(({ puzzle, moves }) => line(puzzle, moves));
      assertHeld(played, stored, "on its device");
    }
  }

  get serverLines() {
    return [...this.server.games.values()].map(({ log }) => lineOfLog(log));
  }
}

const WEIGHTS = {
  play: 9,
  "play in haste": 3,
  wait: 3,
  open: 2,
  wake: 1,
  expire: 2,
  restart: 1,
  "fill or free the disk": 1,
  "lose or regain the disk": 2,
};

/** Steps of the kinds above, and of `more`, by weight. */
export function stepsWith(more = {}) {
  const actions = Object.entries({ ...WEIGHTS, ...more }).flatMap(([action, weight]) =>
    Array(weight).fill(action),
  );
  return fc.array(fc.tuple(fc.constantFrom(...actions), fc.nat(59), fc.nat(250)), {
    maxLength: 30,
    size: "max",
  });
}
