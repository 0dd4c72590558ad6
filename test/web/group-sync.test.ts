import { afterEach, beforeEach, describe, expect, test } from "vitest";
import { addDays, DAY_MS } from "../../shared/dates.ts";
import { saveGame } from "../../web/storage/games.ts";
import { importRecords } from "../../web/storage/import.ts";
import { GROUP_TABLES, replaceToken } from "../../web/storage/memberships.ts";
import { NEWS } from "../../web/storage/news.ts";
import { gameIdOf, putRun, readRuns } from "../../web/storage/runs.ts";
import { eraseFromServer } from "../../web/sync/erasure.ts";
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

async function relaunch() {
  tab.close();
  tab = new Tab(disk, network.api);
  await clock.runUntilQuiet();
}

const read = (note) => clock.finish(tab.database.read(note.read));
const held = (id) => server.groups.held.get(id);
const replace = (key, token) => tab.database.write((transaction) => replaceToken(transaction, key, token));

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

  test("is not sent a wrong puzzle endlessly, gets a future daily once its date comes, and neither holds up other results", async () => {
    const id = await join();
    await finish(playedDaily(day(1), WIN), won(day(2)), won(TODAY));
    expect([table(id), waiting()]).toEqual([["Me won"], [`group/${id}`]]);
    await clock.advance(DAY_MS);
    await wake();
    expect([table(id, day(2)), waiting()]).toEqual([["Me won"], []]);
    // The second time is for the next day's check, which finds that the group lacks it.
    expect(sent().filter((date) => date === day(1))).toHaveLength(2);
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
    ["the group has gone", (id) => server.groups.delete(id), "ended"],
    ["the owner has removed it", (id) => server.groups.held.get(id).leave("family", 0, false, 0), "ended"],
    ["a stranger says 404", () => (network.intercept = () => response(404, "{}")), "active"],
  ])("when %s, the membership ends only if the server itself says so", async (_, arrange, state) => {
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

describe("a member", () => {
  test.each([
    ["removed", (id) => held(id).leave("boss", 1, false, Date.now())],
    ["deleted", (id) => server.groups.delete(id)],
    ["replaced", (id) => held(id).replaceToken("mine", "another device's", Date.now())],
    ["expired", (id) => server.groups.held.delete(id) && clock.advance(400 * DAY_MS)],
  ])("has news of being %s, once, and keeps nothing of the group", async (what, arrange) => {
    const { id } = server.groups.create({ token: "boss", title: "Cousins", name: "Ada" });
    await ask(WISHES["join a group"]("mine", "Mia", id));
    expect(await read(GROUP_TABLES)).toHaveLength(1);
    await arrange(id);
    for (const _ of ["first", "again"]) await relaunch();
    await clock.finish(tab.sync.lookAtGroup(id));
    expect([await read(NEWS), await read(GROUP_TABLES), waiting()]).toEqual([
      [{ what, title: "Cousins" }],
      [],
      [],
    ]);
    expect(JSON.stringify(disk.rows("memberships"))).not.toMatch(/Cousins|Mia|active/);
  });

  test("has news of inheriting, once, and none of their own leaving", async () => {
    const id = await join("family", { name: "Ada" });
    held(id).leave("family", 0, true, Date.now());
    for (const _ of ["first", "again"]) await relaunch();
    await clock.finish(tab.sync.leaveGroup(disk.row("memberships", "in-family")));
    await relaunch();
    expect([await read(NEWS), states()]).toEqual([[{ what: "inherited", title: "family" }], ["ended"]]);
  });

  test("asks on waking only every few hours", async () => {
    await join();
    await wake();
    network.requests.length = 0;
    await wake();
    expect(network.methods).toEqual([]);
    await clock.advance(DAY_MS / 6);
    await wake();
    expect(network.methods).toEqual(["GET"]);
  });

  test("whose token is replaced offline sends it at the next launch, and results after it", async () => {
    const id = await join();
    network.intercept = () => "lost";
    for (const token of ["second", "third"]) await replace("in-family", token);
    await finish(won(TODAY));
    network.intercept = () => undefined;
    await relaunch();
    expect([table(id), held(id).record.seats[0].player.token, waiting()]).toEqual([["Me won"], "third", []]);
  });

  test("is erased by a former token that the group still has", async () => {
    const id = await join();
    await tab.sync.sender.pause(new Promise(() => {}));
    await replace("in-family", "second");
    await clock.finish(eraseFromServer(network.api, tab.database, new AbortController().signal, () => {}));
    expect(table(id)).toEqual([]);
  });

  test("from before the server remembered removals does not join again by itself", async () => {
    const { id } = server.groups.create({ token: "family" });
    const old = {
      key: "old",
      token: "old",
      kind: "group",
      id,
      seat: 0,
      role: "member",
      state: "active",
      since: TODAY,
    };
    await tab.database.write(async (transaction) =>
      transaction.put("memberships", "old", { ...old, name: "Me" }),
    );
    await relaunch();
    expect([table(id), states()]).toEqual([[], ["ended"]]);
  });
});

describe("after a backup is restored", () => {
  test("a member gives back their seat, their token and their results", async () => {
    const { id } = server.groups.create({ token: "family" });
    const restores = [server.groups.backUp()];
    await join();
    restores.push(server.groups.backUp());
    await replace("in-family", "second");
    await finish(won(TODAY));
    for (const restore of restores) {
      restore();
      await relaunch();
      expect([table(id), held(id).record.seats[0].player.token]).toEqual([["Me won"], "second"]);
    }
    expect(await read(NEWS)).toEqual([]);
  });

  test("every token that a member has replaced is taken back again", async () => {
    const { id } = server.groups.create({ token: "family" });
    const restore = server.groups.backUp();
    await join();
    for (const token of ["second", "third"]) await replace("in-family", token);
    restore();
    await relaunch();
    for (const token of ["in-family", "second"])
      expect(held(id).revocationOf(token)).toEqual({ revoked: "replaced" });
  });

  test("a teacher who deletes a class that was lost leaves its pupils a sign of that", async () => {
    const restore = server.groups.backUp();
    await ask(WISHES["start a class"]("teacher", "Week 12"));
    restore();
    await clock.finish(tab.sync.leaveGroup(disk.row("memberships", "teacher")));
    expect([server.groups.held.size, [...server.groups.deleted]]).toEqual([0, ["group-of-teacher"]]);
  });

  test("a member waits for a group that is missing, and its maker makes it again", async () => {
    const restore = server.groups.backUp();
    const id = await join();
    await ask(WISHES["start a class"]("teacher", "Week 12"));
    await replace("teacher", "second");
    await finish(won(TODAY));
    restore();
    await relaunch();
    expect(
      [...server.groups.held.values()].map((group) => [
        group.record.ownerToken,
        group.table("2026-01-01", undefined, 0).list,
      ]),
    ).toEqual([["second", LIST]]);
    server.groups.create({ token: "family" });
    await wake();
    expect([table(id), waiting()]).toEqual([["Me won"], []]);
  });
});

describe.each(["start a group", "start a class", "join a group"])("a request to %s", (name) => {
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

  test("whose answer was lost waits to be made again, even after a restart", async () => {
    await askInVain();
    tab.close();
    tab = new Tab(disk, network.api);
    await clock.runUntilQuiet();
    expect(states()).toEqual(["joining"]);
    await ask(wishWith("second"));
    await clock.runUntilQuiet();
    expect([states(), waiting(), tokens()]).toEqual([["active"], [], new Set(["family", "first"])]);
  });

  test.each([
    ["at once", 0],
    ["a minute later", 60_000],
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

  test("gets a pupil and their words again after a backup is restored", async () => {
    const restore = server.groups.backUp();
    await enrol("Ada");
    await replace("Ada", "second");
    await finish(word("car", "Ada"), word("arc", "Ada"));
    restore();
    await relaunch();
    expect(table(ID)).toEqual(["Ada won won"]);
  });

  test("that is deleted is news once, and leaves no pupil's name on the device", async () => {
    for (const name of ["Ada", "Bo"]) await enrol(name);
    server.groups.delete(ID);
    await clock.finish(tab.sync.lookAtGroup(ID));
    expect([(await read(NEWS)).length, await read(GROUP_TABLES), disk.rows("runs")]).toEqual([1, [], []]);
    expect(disk.rows("memberships").map(({ state, name }) => [state, name])).toEqual(
      Array(2).fill(["ended", undefined]),
    );
  });

  test("that is full holds up no other pupil, and takes the results once it has room", async () => {
    const full = problem("conflict", { reason: { code: "group-full", max: 60 } });
    network.intercept = ({ body }) => (body?.name === "Bo" ? full : undefined);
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
