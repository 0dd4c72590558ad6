import assert from "node:assert/strict";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { addDays, DAY_MS } from "../../shared/dates.ts";
import { GAME_NAMES } from "../../shared/games/registry.ts";
import { savedFields } from "../../shared/saved/game.ts";
import { putList } from "../../web/storage/lists.ts";
import { isInHistory } from "../../web/storage/records.ts";
import { statsOf } from "../../web/storage/stats.ts";
import { byTrueTime, TODAY } from "./simulation/clock.ts";
import { savedList } from "./simulation/fixtures.ts";
import { assertHeld, CASES, GAMES, ifUnreadable, line, SEED, stepsWith, World } from "./simulation/world.ts";

const idOf = (name) => `${name}`.padStart(16, "0");

/** Three devices that also link and unlink, play dailies by wrong clocks, and edit lists. */
class LinkedWorld extends World {
  /** Whether a device has been told to unlink, after which it is not known which are still together. */
  hasUnlinked = false;
  /** The ids of the lists that some device has ended. */
  endedLists = new Set();
  #made = 0;

  constructor(setup) {
    super(setup);
    const { players } = this.server;
    players.pageSize = setup.pageSize;
    const movedIn = new Set();
    this.devices.forEach((device, index) => {
      Object.assign(device, {
        movedIn,
        madeLists: [],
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

  async act(action, seat, choice) {
    const { device, index } = seat;
    const tab = device.tabs[index];
    const { players } = this.server;
    const name = idOf(`${choice % 10}-${this.#made++}`);
    if (action === "link") await this.link(device, this.devices[choice % 3], name);
    else if (action === "unlink") {
      this.hasUnlinked = true;
      void (choice % 2 ? tab.sync.unlink() : tab.sync.unlinkOthers()).catch(ifUnreadable);
    } else if (action === "forget the player") {
      const [id] = device.disk.link.players;
      if (!players.held.get(id)?.record.gone) players.forget(id);
    } else if (action === "open a daily") {
      const origin = { source: "daily", date: addDays(TODAY, -(choice % 3)) };
      await this.open(tab, { id: name, puzzle: GAMES[0].puzzle, origin });
      // The inputs that spell the word.
      if (choice % 2) for (const input of [0, 2, 4]) await super.act("play", seat, input);
    } else if (action === "make, edit or delete a list") {
      const old = device.disk.rows("lists")[choice % 3];
      const made = old && choice % 2 ? [] : [savedList(name)];
      const change = async (transaction) => {
        for (const list of old ? [{ id: old.id, made: old.made }, ...made] : made)
          await putList(transaction, list);
      };
      if (old) this.endedLists.add(old.id);
      await tab.database.write(change).then(() => device.madeLists.push(...made), ifUnreadable);
    } else if (action === "hide or show") tab.isHidden.value = !tab.isHidden.value;
    else await super.act(action, seat, choice);
  }

  /** The one shows a code, and the other uses it. */
  async link(shower, taker, freshId) {
    const id = shower.disk.link.players.at(-1) ?? freshId;
    if (shower.disk.unreadable || taker.disk.unreadable) return;
    if (shower === taker || this.server.players.held.get(id)?.record.gone) return;
    byTrueTime(() => this.server.players.visit(id, (player) => player.expectDevice()));
    for (const device of [shower, taker])
      await device.tabs[0].sync.link(id, `${freshId}${this.devices.indexOf(device)}`);
    const circle = new Set([...shower.circle, ...taker.circle]);
    for (const device of circle) device.circle = circle;
  }
}

function holdings({ disk }) {
  const records = disk.rows("games").filter(isInHistory);
  const byId = (one, other) => ((one.id ?? one.token) < (other.id ?? other.token) ? -1 : 1);
  return {
    games: records.toSorted(byId).map(savedFields),
    stats: GAME_NAMES.map((game) => statsOf(records, game, TODAY)),
    lists: disk.rows("lists").toSorted(byId),
  };
}

const seen = { together: 0, forks: 0, streaks: 0, moves: 0, lists: 0, endedLists: 0 };

async function simulate(setup, steps) {
  const world = new LinkedWorld(setup);
  const { devices, clock, server } = world;
  try {
    for (const seat of world.seats) await world.launch(seat, GAMES[setup.seed % GAMES.length]);
    if (setup.startsLinked)
      for (const other of [1, 2]) await world.link(devices[0], devices[other], idOf("5"));
    for (const step of steps) await world.step(step);
    for (const device of devices) await world.freeDisk(device);

    // What was on its way may still arrive, and then each socket opens again.
    world.network.faultRate = 0;
    await clock.advance(60_000);
    for (const tab of devices.flatMap(({ tabs }) => tabs)) {
      tab.isHidden.value = false;
      tab.sync.syncPlayer();
    }
    await clock.runUntilQuiet();
    world.assertSafe();

    const playersOf = ({ disk }) => disk.link.players;
    for (const device of devices) {
      assert.ok(playersOf(device).length <= 1, "A player is still to be merged");
      const others = devices.filter(
        (other) => other !== device && playersOf(other)[0] === (playersOf(device)[0] ?? ""),
      );
      if (!world.hasUnlinked) assert.equal(others.length, device.circle.size - 1, "A link has been lost");
      const mine = holdings(device);
      for (const other of others) {
        assert.deepEqual(holdings(other), mine);
        assertHeld(
          other.played,
          mine.games.map(({ puzzle, moves }) => line(puzzle, moves)),
          "on a linked device",
        );
        for (const { id, list } of other.madeLists) {
          const held = mine.lists.find((each) => each.id === id);
          assert.ok(held, "A list has been lost");
          if (!world.endedLists.has(id)) assert.deepEqual(held.list, list);
          seen[held.list ? "lists" : "endedLists"]++;
        }
        seen.together++;
        if (mine.games.some(({ forkOf }) => forkOf)) seen.forks++;
        if (mine.stats[0].bestStreak > 0) seen.streaks++;
      }
    }
    if ([...server.players.held.values()].some(({ record }) => record.gone?.into)) seen.moves++;
  } finally {
    clock.restore();
    for (const id of server.players.held.keys()) server.players.forget(id);
  }
}

const three = (each) => fc.array(each, { minLength: 3, maxLength: 3 });
const setups = fc.record({
  seed: fc.nat(),
  faultRate: fc.constantFrom(0.1, 0.4, 0.8),
  tabCounts: three(fc.constantFrom(1, 1, 2)),
  clockErrors: three(fc.constantFrom(0, 0, 90_000, -90_000, DAY_MS, -400 * DAY_MS)),
  pageSize: fc.constantFrom(1, 2, 200),
  startsLinked: fc.boolean(),
});
const steps = stepsWith({
  play: 16,
  link: 4,
  unlink: 1,
  "forget the player": 1,
  "open a daily": 3,
  "make, edit or delete a list": 3,
  "hide or show": 1,
});

/** One tab's first sync reaches the player just before it is forgotten, and the other's just after. */
const FORGOTTEN_BETWEEN_TWO_TABS = [
  {
    seed: 1863207271,
    faultRate: 0.8,
    tabCounts: [1, 1, 2],
    clockErrors: [0, 0, 0],
    pageSize: 2,
    startsLinked: false,
  },
  [
    ["play", 0, 0],
    ["link", 0, 17],
    ["play", 6, 132],
    ["play", 39, 93],
    ["forget the player", 0, 0],
  ],
];

/** One tab takes in a page from before the player was forgotten, after the other has had a newer one. */
const PAGE_FROM_BEFORE_FORGETTING = [
  {
    seed: 298108054,
    faultRate: 0.4,
    tabCounts: [2, 2, 1],
    clockErrors: [0, 0, 0],
    pageSize: 1,
    startsLinked: true,
  },
  [
    ["open a daily", 0, 45],
    ["play", 38, 190],
    ["forget the player", 0, 0],
    ["restart", 12, 0],
    ["play", 59, 2],
  ],
];

/** The same with no forgetting, after which the game's own object puts back a line that the player has forked. */
const PAGE_OUT_OF_TURN = [
  {
    seed: 2147483646,
    faultRate: 0.4,
    tabCounts: [2, 1, 2],
    clockErrors: [0, 0, 0],
    pageSize: 1,
    startsLinked: false,
  },
  [
    ["play", 0, 0],
    ["play", 0, 2],
    ["play", 28, 198],
    ["play", 36, 48],
    ["link", 0, 32],
    ["open", 8, 0],
    ["play", 24, 0],
  ],
];

test(
  "linked devices come to hold the same games, stats, streaks and lists, and no played move is gone",
  async ({ annotate }) => {
    await fc.assert(fc.asyncProperty(setups, steps, simulate), {
      seed: SEED,
      numRuns: CASES,
      unbiased: true,
      examples: [FORGOTTEN_BETWEEN_TWO_TABS, PAGE_FROM_BEFORE_FORGETTING, PAGE_OUT_OF_TURN],
    });
    for (const [kind, count] of Object.entries(seen)) expect(count, kind).toBeGreaterThan(CASES / 100);
    await annotate(JSON.stringify(seen));
  },
  120_000 + CASES * 200,
);
