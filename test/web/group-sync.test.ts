import { afterEach, beforeEach, describe, expect, test } from "vitest";
import { addDays, DAY_MS } from "../../shared/dates.ts";
import { saveGame } from "../../web/storage/games.ts";
import { importRecords } from "../../web/storage/import.ts";
import { gameIdOf } from "../../web/storage/records.ts";
import { putRun, readRuns } from "../../web/storage/runs.ts";
import { GIVE_UP } from "../shared/games.ts";
import { played, playedDaily, WIN } from "./records.ts";
import { byClockOf, Clock, TODAY } from "./simulation/clock.ts";
import { CAR } from "./simulation/fixtures.ts";
import { beginRun, DAILIES, LIST, WISHES, winningLine } from "./simulation/members.ts";
import { MemoryDisk } from "./simulation/memory-disk.ts";
import { OUTAGES, ScriptedNetwork } from "./simulation/network.ts";
import { problem, response } from "./simulation/responses.ts";
import { Server } from "./simulation/server.ts";
import { Tab } from "./simulation/tab.ts";

let clock: Clock;
let server: Server;
let network: ScriptedNetwork;
let disk: MemoryDisk;
let tab: Tab;

beforeEach(() => {
  clock = new Clock();
  server = new Server();
  network = new ScriptedNetwork(server);
  disk = new MemoryDisk();
  tab = new Tab(disk, network.api);
});

afterEach(() => clock.restore());

const day = (days) => addDays(TODAY, days);
const won = (date, rest?) =>
  playedDaily(date, winningLine(DAILIES[date]), { puzzle: DAILIES[date], ...rest });
const states = () => disk.rows("memberships").map(({ state }) => state);
const waiting = () => disk.waiting.filter((to) => !to.startsWith("game/"));
const sent = () =>
  network.requests.flatMap(({ body }) => body?.results?.map(({ date, puzzle }) => date ?? puzzle.word) ?? []);
/** Each member's name, and the status of each of their results. */
const table = (id, date = TODAY) =>
  server.groups
    .members(id, date)
    .map(({ name, results }) => [name, ...Object.values(results).map(({ status }) => status)].join(" "));

async function ask(wish) {
  const reply = tab.sync.join(wish);
  await clock.advance(10_001);
  return reply;
}

async function join(title = "family", more = {}) {
  const { id } = server.groups.create({ token: title, title, ...more });
  await ask(WISHES["join a group"](`in-${title}`, "Me", id));
  return id;
}

async function finish(...records) {
  for (const record of records) await saveGame(tab.database, record);
  await clock.advance(100_000);
}

async function wake() {
  tab.wake();
  await clock.runUntilQuiet();
}

describe("a group", () => {
  test("gets each finished daily once, and no other game", async () => {
    const ids = [await join("family"), await join("friends")];
    await finish(won(TODAY), playedDaily(day(1), "c"), played("own", WIN));
    await wake();
    expect([sent(), ...ids.map((id) => table(id))]).toEqual([[TODAY, TODAY], ["Me won"], ["Me won"]]);
  });

  test("gets today's dailies on joining, and not earlier ones", async () => {
    await finish(won(day(-1)), won(TODAY));
    await join();
    await importRecords(tab.database, [[won(day(-2))]]);
    await wake();
    expect(sent()).toEqual([TODAY]);
  });

  test("gets only the first to finish, if it was on time, and none older than one that is too late", async () => {
    const id = await join();
    const paused = Promise.withResolvers();
    await tab.sync.sender.pause(paused.promise);
    await finish(
      ...[-9, -8, -7].map((days) => won(day(days))),
      won(day(-6), { from: `${day(-4)}T12:00` }),
      won(day(-5), { to: `${day(-4)}T08:00` }),
      won(day(-3), { name: "second", to: `${day(-3)}T13:00` }),
      playedDaily(day(-3), [GIVE_UP], { puzzle: DAILIES[day(-3)] }),
    );
    paused.resolve();
    await clock.runUntilQuiet();
    expect([...new Set(sent())]).toEqual([-3, -5, -7, -8].map(day));
    expect([table(id, day(-3)), waiting()]).toEqual([["Me lost"], []]);
  });

  test("gets the dailies of its own language alone", async () => {
    await clock.finish(tab.sync.lookAtGroup(await join("family", { language: "tr" })));
    await finish(won(TODAY), playedDaily(day(1), WIN, { puzzle: { ...CAR, language: "tr" } }));
    expect(sent()).toEqual([day(1)]);
  });

  test.each(Object.entries(OUTAGES))("gets a result by itself after %s", async (_, outage) => {
    const id = await join();
    network.intercept = () => outage;
    await finish(won(TODAY));
    expect(waiting()).toEqual([`group/${id}`]);
    network.intercept = () => undefined;
    await clock.runUntilQuiet();
    expect([table(id), waiting()]).toEqual([["Me won"], []]);
  });

  test("is offered a wrong puzzle once, and a daily from the future until its date, and neither holds up another", async () => {
    const id = await join();
    await finish(playedDaily(day(1), WIN), won(day(2)), won(TODAY));
    expect([table(id), waiting()]).toEqual([["Me won"], [`group/${id}`]]);
    await clock.advance(DAY_MS);
    await wake();
    expect([table(id, day(2)), waiting()]).toEqual([["Me won"], []]);
    expect(sent().filter((date) => date === day(1))).toHaveLength(1);
  });

  test.each([3, -3])(
    "that was joined by a clock %i days out gets the dailies once it is right",
    async (days) => {
      const id = await byClockOf({ clockError: days * DAY_MS }, join);
      // As from a linked device, and so held against the date of joining.
      await importRecords(tab.database, [[won(TODAY)]]);
      await finish(won(day(-1), { to: `${TODAY}T08:00` }));
      expect([table(id), table(id, day(-1))]).toEqual([["Me won"], ["Me won"]]);
    },
  );

  test.each([
    ["the group has gone", (id) => server.groups.held.delete(id), "ended"],
    ["the owner has removed it", (id) => server.groups.held.get(id).leave("family", 0, false, 0), "ended"],
    ["a stranger says 404", () => (network.intercept = () => response(404, "{}")), "active"],
  ])("when %s, the seat is as the group's own word has it", async (_, arrange, state) => {
    arrange(await join());
    await finish(won(TODAY));
    expect([states(), waiting().length]).toEqual([[state], state === "active" ? 1 : 0]);
  });

  test("a seat that is taken while a table is on its way is not ended by it", async () => {
    const { id } = server.groups.create({ token: "family" });
    const late = Promise.withResolvers();
    const before = await server.answer({ kind: "groups", id, query: { date: TODAY } });
    network.intercept = ({ method }) => (method === "GET" ? late.promise : undefined);
    void tab.sync.lookAtGroup(id);
    await clock.advance(100);
    void tab.sync.join(WISHES["join a group"]("mine", "Me", id));
    await clock.advance(100);
    late.resolve(before);
    await clock.runUntilQuiet();
    expect(states()).toEqual(["active"]);
  });
});

describe.each(["start a group", "start a class", "join a group"])("a wish to %s", (name) => {
  const wishWith = (token) => WISHES[name](token, "Me", "group-of-family");
  /** The tokens that own something or sit somewhere. */
  const tokens = () =>
    new Set(
      [...server.groups.held.values()].flatMap(({ record }) => [
        record.ownerToken,
        ...record.seats.map(({ player }) => player.token),
      ]),
    );

  beforeEach(() => void server.groups.create({ token: "family" }));

  async function askInVain() {
    network.intercept = (request) => server.answer(request) && "lost";
    expect(await ask(wishWith("first"))).toMatchObject({ kind: "away" });
    network.intercept = () => undefined;
  }

  test("whose answer was lost is fulfilled after a restart", async () => {
    await askInVain();
    tab.close();
    new Tab(disk, network.api);
    await clock.runUntilQuiet();
    expect([states(), waiting(), tokens()]).toEqual([["active"], [], new Set(["family", "first"])]);
  });

  test.each([
    ["at once", 0],
    ["when the sender has got through meanwhile", 60_000],
  ])("that is made again %s makes nothing more", async (_, pause) => {
    await askInVain();
    await clock.advance(pause);
    expect(await ask(wishWith("second"))).toMatchObject({ kind: "ok" });
    expect([states(), tokens()]).toEqual([["active"], new Set(["family", "first"])]);
  });

  test("that is made again on a full disk keeps the right from the first time", async () => {
    await askInVain();
    disk.full = true;
    await saveGame(tab.database, played("unsaved", "c"));
    await ask(wishWith("second"));
    disk.full = false;
    await tab.database.save();
    expect([states(), tokens()]).toEqual([["active"], new Set(["family", "first"])]);
  });

  test("is refused, and never sent, by a device that cannot store the right to it", async () => {
    disk.full = true;
    expect(await ask(wishWith("first"))).toBe("unstored");
    disk.full = false;
    await tab.database.save();
    await wake();
    expect([network.requests, states()]).toEqual([[], []]);
  });
});

describe("a class", () => {
  const ID = "group-of-teacher";
  const word = (text, seed) => ({
    ...played("word", text, { puzzle: { ...CAR, word: text }, source: "list" }),
    id: gameIdOf(text, seed),
  });

  beforeEach(() => void server.groups.create({ token: "teacher", list: LIST }));

  async function enrol(name) {
    const wish = WISHES["join a class"](name, name, ID);
    await ask(wish);
    await beginRun(tab, wish);
  }

  test.each(Object.entries(OUTAGES))(
    "seats a pupil after %s, and gets each result once",
    async (_, outage) => {
      network.intercept = () => outage;
      await enrol("Ada");
      await finish(word("car", "Ada"), word("arc", "Ada"));
      network.intercept = () => undefined;
      await clock.runUntilQuiet();
      await wake();
      expect([table(ID), sent().sort()]).toEqual([["Ada won won"], ["arc", "car"]]);
    },
  );

  test("gets a pupil's first go, and neither a retry nor another pupil's game", async () => {
    for (const name of ["Ada", "Bo"]) await enrol(name);
    await finish(word("arc", "again"), word("car", "Ada"));
    expect([table(ID), sent()]).toEqual([["Ada won", "Bo"], ["car"]]);
  });

  test("is not joined again by a pupil who has been removed", async () => {
    await enrol("Ada");
    server.groups.held.get(ID).leave("teacher", 0, false, 0);
    await finish(word("car", "Ada"));
    await finish(word("arc", "Ada"));
    await wake();
    expect([table(ID), sent(), states()]).toEqual([[], ["car"], ["ended"]]);
  });

  test("that is full holds up no other pupil, and takes the results once it has room", async () => {
    const full = problem("conflict", { reason: { code: "group-full", max: 60 } });
    network.intercept = ({ body }) => (body.name === "Bo" ? full : undefined);
    for (const name of ["Bo", "Ada"]) await enrol(name);
    await finish(word("arc", "Bo"));
    expect([table(ID), disk.row("memberships", "Bo").isFull]).toEqual([["Ada"], true]);
    network.intercept = () => undefined;
    await wake();
    expect([table(ID), disk.row("memberships", "Bo").isFull]).toEqual([["Bo won", "Ada"], undefined]);
  });

  test("old runs make room for new ones, but not that of a pupil who is still joining", async () => {
    await enrol("seated");
    network.intercept = () => "lost";
    await enrol("joining");
    const list = { ...LIST, entries: Array(200).fill({ word: "car", clue: "x".repeat(200) }) };
    const runs = await tab.database.write(async (transaction) => {
      for (let index = 0; index < 20; index++)
        await putRun(transaction, { id: `${index}`, list, seed: `${index}`, done: 0 });
      return readRuns(transaction);
    });
    const seeds = runs.map(({ seed }) => seed);
    expect([seeds[0], seeds.at(-1), seeds.includes("0")]).toEqual(["19", "joining", false]);
  });
});
