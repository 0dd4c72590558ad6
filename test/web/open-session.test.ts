import { afterEach, beforeEach, describe, expect, test } from "vitest";
import { putGame } from "../../web/storage/games.ts";
import { puzzleOf } from "../shared/games.ts";
import { importFile } from "./files.ts";
import { makeExport, playedDaily, WIN } from "./records.ts";
import { Clock } from "./simulation/clock.ts";
import { CAR, ID, letters } from "./simulation/fixtures.ts";
import { press } from "./simulation/input.ts";
import { MemoryDisk } from "./simulation/memory-disk.ts";
import { ScriptedNetwork } from "./simulation/network.ts";
import { Server } from "./simulation/server.ts";
import { Tab } from "./simulation/tab.ts";

const TODAY = "2026-03-09";
const DAILY = { source: "daily", date: TODAY };

let clock: Clock;
let disk: MemoryDisk;
let tab: Tab;
let other: Tab;

beforeEach(async () => {
  clock = new Clock();
  disk = new MemoryDisk();
  const { api } = new ScriptedNetwork(new Server());
  const tabs = [];
  tabs.push(new Tab(disk, api, tabs), new Tab(disk, api, tabs));
  [tab, other] = tabs;
  await tab.open(ID, CAR, DAILY);
});

afterEach(() => clock.restore());

describe("a quick repeat in In And Out is dropped only when it would cost a guess", () => {
  test.each([
    ["after a hit it is dropped", "cc", [0, 299], ["hit"]],
    ["after 300 ms it is meant", "cc", [0, 300], ["hit", "repeat"]],
    ["after a miss it is the free way back", "xx", [0, 50], ["miss", "clear"]],
    ["a third press after that is dropped", "xxx", [0, 50, 100], ["miss", "clear"]],
    ["after being caught it is dropped", "xcc", [0, 50, 100], ["miss", "caught"]],
    ["after a clear it may be a miss, and is dropped", "xzz", [0, 50, 100], ["miss", "clear"]],
    ["with another key between it is meant", "cac", [0, 50, 100], ["hit", "hit", "repeat"]],
    ["a clock that starts again does not make one", "cc", [9000, 100], ["hit", "repeat"]],
  ])("%s", (_name, keys, times, results) => {
    for (const [index, at] of times.entries()) tab.session.play({ letter: keys[index], at });
    expect(tab.session.game.value.moves.map(({ result }) => result)).toEqual(results);
  });
});

describe("another game of the daily on screen", () => {
  async function bringIn(record) {
    await importFile(tab.database, makeExport([record], new Date(0)));
    await clock.runUntilQuiet();
  }

  test.each([
    ["finished", WIN, "won"],
    ["begun", "ca", "playing"],
  ])("takes over an untouched board when it is imported %s", async (_name, line, status) => {
    const record = playedDaily(TODAY, line);
    await bringIn(record);
    expect(tab.record).toMatchObject({ id: record.id, moves: letters(line) });
    expect([tab.session.game.value.status, tab.shownId.value]).toEqual([status, record.id]);
  });

  test("takes over an untouched board at its first move in another tab, and play goes on in it", async () => {
    await other.open("the-other-tabs-daily", CAR, DAILY);
    await clock.runUntilQuiet();
    expect(tab.record.id).toBe(ID);
    other.session.play(press("c"));
    await clock.runUntilQuiet();
    tab.session.play(press("a"));
    await clock.runUntilQuiet();
    for (const { record } of [tab, other])
      expect(record).toMatchObject({ id: "the-other-tabs-daily", moves: letters("ca") });
  });

  test("takes over a begun board only when it is finished, and the begun game is kept", async () => {
    tab.session.play(press("r"));
    await bringIn(playedDaily(TODAY, "ca"));
    expect(tab.record.id).toBe(ID);
    await bringIn(playedDaily(TODAY, WIN));
    expect(tab.session.game.value.status).toBe("won");
    expect(disk.row("games", ID).moves).toEqual(letters("r"));
  });

  test("takes over at the next wake if it could not be read at first", async () => {
    const record = playedDaily(TODAY, WIN);
    await disk.prepare((transaction) => putGame(transaction, record));
    disk.unreadable = true;
    tab.wake();
    await clock.advance(100);
    expect(tab.record.id).toBe(ID);
    disk.unreadable = false;
    tab.wake();
    await clock.runUntilQuiet();
    expect(tab.record.id).toBe(record.id);
  });

  test.each([
    ["another day's", playedDaily("2026-03-08", WIN)],
    [
      "another game's",
      playedDaily(TODAY, [{ from: 0, to: 0 }], { puzzle: puzzleOf({ game: "jumble", word: "car" }) }),
    ],
  ])("is not %s daily", async (_name, record) => {
    await bringIn(record);
    expect([disk.row("games", record.id).id, tab.record.id]).toEqual([record.id, ID]);
  });
});
