import { afterEach, beforeEach, describe, expect, test } from "vitest";
import { MAX_SECONDS } from "../../shared/saved/game.ts";
import { Database } from "../../web/storage/database.ts";
import { keepSeconds, saveGame } from "../../web/storage/games.ts";
import { explain } from "../../web/text/reasons.ts";
import { importFile } from "./files.ts";
import { makeExport, played } from "./records.ts";
import { Clock, settle } from "./simulation/clock.ts";
import { CAR, ID } from "./simulation/fixtures.ts";
import { press } from "./simulation/input.ts";
import { MemoryDisk } from "./simulation/memory-disk.ts";
import { ScriptedNetwork } from "./simulation/network.ts";
import { Server } from "./simulation/server.ts";
import { Tab } from "./simulation/tab.ts";

describe("in play", () => {
  let clock: Clock;
  let disk: MemoryDisk;
  let tab: Tab;

  async function playAfter(seconds, letter) {
    tab.timeInView += seconds * 1000;
    tab.session.play(press(letter));
    await clock.runUntilQuiet();
    return disk.row("games", ID).seconds;
  }

  beforeEach(async () => {
    clock = new Clock();
    disk = new MemoryDisk();
    tab = new Tab(disk, new ScriptedNetwork(new Server()).api);
    tab.timeInView = 70_000;
    await tab.open(ID, CAR);
  });

  afterEach(() => clock.restore());

  test("a move stores the time, which does not run on another board or after the end", async () => {
    expect(await playAfter(4.5, "c")).toBe(4);
    expect(await playAfter(1.5, "a")).toBe(6);
    await tab.open("another-game-meanwhile", CAR);
    tab.timeInView += 100_000;
    await tab.open(ID);
    expect(await playAfter(2, "r")).toBe(8);
    tab.timeInView += 100_000;
    tab.wake();
    await clock.runUntilQuiet();
    expect([disk.row("games", ID).seconds, disk.waiting]).toEqual([8, []]);
  });

  test("the time goes on from a larger one that arrives, as far as an export can hold", async () => {
    await playAfter(3, "c");
    await saveGame(tab.database, { ...tab.record, seconds: 60 });
    expect(await playAfter(2, "a")).toBe(62);
    await saveGame(tab.database, { ...tab.record, seconds: MAX_SECONDS });
    expect(await playAfter(2, "r")).toBe(MAX_SECONDS);
  });

  test("keeping the time between moves only raises it, and makes no record", async () => {
    await playAfter(3, "c");
    const before = disk.row("games", ID);
    for (const [id, seconds] of [
      [ID, 9],
      [ID, 5],
      ["a-deleted-game", 5],
    ])
      await tab.database.write((transaction) => keepSeconds(transaction, id, seconds));
    expect(disk.rows("games")).toEqual([{ ...before, seconds: 9 }]);
  });
});

describe("in an import", () => {
  async function merge(stored, guest) {
    const disk = new MemoryDisk([stored]);
    await settle();
    const outcome = await importFile(new Database(disk), makeExport([guest], new Date(0)));
    return { outcome, records: disk.rows("games"), waiting: disk.waiting };
  }

  test.each([
    ["ca", 10, "ca", 20, 20],
    ["ca", 20, "ca", 10, 20],
    ["ca", 10, "c", 20, 20],
    ["c", 20, "car", 10, 20],
    ["car", undefined, "car", 10, 10],
    ["c", 10, "ca", undefined, 10],
  ])(
    "%s after %s seconds meets %s after %s, and %i stands",
    async (line, seconds, other, otherSeconds, stands) => {
      const { records } = await merge(
        played("game", line, { seconds }),
        played("game", other, { seconds: otherSeconds }),
      );
      expect(records).toMatchObject([
        { seconds: stands, moves: { length: Math.max(line.length, other.length) } },
      ]);
    },
  );

  test("a larger time alone is nothing to send, and a fork keeps its own", async () => {
    const stored = played("game", "ca", { seconds: 10 });
    const longer = { ...stored, seconds: 20 };
    expect(await merge(stored, longer)).toMatchObject({ records: [longer], waiting: [] });
    const { records } = await merge(stored, played("game", "cr", { seconds: 20 }));
    expect(records.map(({ seconds }) => seconds)).toEqual([10, 20]);
  });

  test.each([-1, 1.5, "48", null, MAX_SECONDS + 1])("%j is refused by name", async (seconds) => {
    const stored = played("game", "c");
    const { outcome, records } = await merge(stored, played("game", "ca", { seconds }));
    expect(explain(outcome.reason)).toContain("game.seconds");
    expect(records).toEqual([stored]);
  });
});
