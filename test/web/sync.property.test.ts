import assert from "node:assert/strict";
import * as fc from "fast-check";
import { test } from "vitest";
import { assertHeld, CASES, GAMES, SEED, stepsWith, World } from "./simulation/world.ts";

async function simulate(setup, steps) {
  const world = new World(setup);
  try {
    for (const seat of world.seats) await world.launch(seat, GAMES[setup.seed % GAMES.length]);
    for (const step of steps) await world.step(step);
    for (const device of world.devices) await world.freeDisk(device);
    world.assertSafe();

    // The players look away. Nothing tells the devices that the network is back: their own retries have to find out.
    const showTabs = (isShown) => {
      for (const { device, index } of world.seats) device.tabs[index].isHidden.value = !isShown;
    };
    showTabs(false);
    await world.clock.advance(1000);
    world.network.faultRate = 0;
    await world.clock.runUntilQuiet();
    assertHeld(world.played, [...world.serverLines, ...world.expired], "acknowledged by the server");

    showTabs(true);
    for (const { disk, tabs } of world.devices) {
      for (const { id } of disk.rows("games")) {
        await tabs[0].open(id);
        await world.clock.runUntilQuiet();
      }
      assert.deepEqual(disk.waiting, []);
    }
    // A finished game that has expired is not sent again.
    const isOver = (played) => world.endings.some((ending) => ending.startsWith(played));
    assertHeld(
      [...world.played].filter((each) => !isOver(each)),
      world.serverLines,
      "on the server after its game was looked at",
    );
    world.assertSafe();
  } finally {
    world.clock.restore();
  }
}

const setups = fc.record({
  seed: fc.nat(),
  faultRate: fc.constantFrom(0.1, 0.4, 0.8),
  tabCounts: fc.array(fc.integer({ min: 1, max: 2 }), { minLength: 1, maxLength: 3 }),
});

test(
  "no move is lost or doubled, whatever the network and the disk do, and sync then goes quiet",
  () =>
    fc.assert(fc.asyncProperty(setups, stepsWith(), simulate), {
      seed: SEED,
      numRuns: CASES,
      unbiased: true,
    }),
  120_000 + CASES * 100,
);
