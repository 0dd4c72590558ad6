import assert from "node:assert/strict";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { DAY_MS } from "../../shared/dates.ts";
import { GAME_NAMES } from "../../shared/games/registry.ts";
import { savedFields } from "../../shared/saved/game.ts";
import { isInHistory } from "../../web/storage/records.ts";
import { statsOf } from "../../web/storage/stats.ts";
import { TODAY } from "./simulation/clock.ts";
import { LinkedWorld, setupsWith } from "./simulation/linked-world.ts";
import { assertHeld, CASES, line, SEED, stepsWith } from "./simulation/world.ts";

function holdings({ disk }) {
  const records = disk.rows("games").filter(isInHistory);
  const byId = (one, other) => ((one.id ?? one.token) < (other.id ?? other.token) ? -1 : 1);
  return {
    games: records.toSorted(byId).map(savedFields),
    stats: GAME_NAMES.map((game) => statsOf(records, game, TODAY)),
    lists: disk.rows("lists").toSorted(byId),
    puzzles: disk.rows("puzzles").toSorted(byId),
  };
}

const seen = {
  together: 0,
  forks: 0,
  streaks: 0,
  restores: 0,
  moves: 0,
  lists: 0,
  puzzles: 0,
  "deleted lists": 0,
  "deleted puzzles": 0,
};

async function simulate(setup, steps) {
  const world = new LinkedWorld(setup);
  const { devices, server } = world;
  try {
    await world.run(steps);
    await world.recover();
    world.assertSafe();

    for (const { disk } of devices) assert.deepEqual(disk.waiting, []);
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
        for (const table of ["lists", "puzzles"]) {
          const heldAs = (id) => mine[table].find((each) => each.id === id);
          for (const row of other.made[table]) {
            assert.ok(heldAs(row.id), `One of the ${table} has been lost`);
            if (world.deletedIds.has(row.id)) continue;
            assert.deepEqual(heldAs(row.id), row);
            seen[table]++;
          }
          for (const id of other.deleted[table]) {
            assert.deepEqual(Object.keys(heldAs(id)), ["id", "made"], `One of the deleted ${table} is back`);
            seen[`deleted ${table}`]++;
          }
        }
        seen.together++;
        if (world.hasRestoredPlayers) seen.restores++;
        if (mine.games.some(({ forkOf }) => forkOf)) seen.forks++;
        if (mine.stats[0].bestStreak > 0) seen.streaks++;
      }
    }
    if ([...server.players.held.values()].some(({ record }) => record.gone?.into)) seen.moves++;
  } finally {
    world.close();
  }
}

const steps = stepsWith({
  play: 16,
  link: 4,
  unlink: 1,
  "forget the player": 1,
  "back up the players": 1,
  "restore the players": 1,
  "open a daily": 3,
  "make, edit or delete a list": 3,
  "make, edit or delete a puzzle": 3,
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

/** The same with no forgetting, after which the game's own object puts back a log that the player has forked. */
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
  "linked devices come to hold the same games, stats, streaks, lists and puzzles, and no played move is gone",
  async ({ annotate }) => {
    await fc.assert(fc.asyncProperty(setupsWith([90_000, -90_000, DAY_MS, -400 * DAY_MS]), steps, simulate), {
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
