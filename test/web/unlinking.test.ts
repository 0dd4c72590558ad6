import { afterEach, beforeEach, describe, expect, test } from "vitest";
import { findGame } from "../../web/storage/find-games.ts";
import { gameIdOf } from "../../web/storage/runs.ts";
import { eraseFromServer } from "../../web/sync/erasure.ts";
import { WIN } from "./records.ts";
import { Clock, TODAY } from "./simulation/clock.ts";
import { CAR, ID, letters } from "./simulation/fixtures.ts";
import { press } from "./simulation/input.ts";
import { beginRun, DAILIES, WISHES, winningLine } from "./simulation/members.ts";
import { MemoryDisk } from "./simulation/memory-disk.ts";
import { ScriptedNetwork } from "./simulation/network.ts";
import { problem, response } from "./simulation/responses.ts";
import { Server } from "./simulation/server.ts";
import { Tab } from "./simulation/tab.ts";

const PLAYER = "the-player-of-both";
const FINISHED = "a-finished-game-id";
const [GROUP, CLASS] = ["group-of-family", "group-of-teacher"];

let clock: Clock;
let server: Server;
let [a, b]: Device[] = [];

class Device {
  disk = new MemoryDisk();
  network = new ScriptedNetwork(server);
  tab = new Tab(this.disk, this.network.api);

  get memberships() {
    return this.disk.rows("memberships").filter(({ state }) => state === "active");
  }

  async play(text, ...game) {
    if (game.length > 0) await this.tab.open(...game);
    for (const letter of text) this.tab.session.play(press(letter));
    await clock.runUntilQuiet();
  }

  async wake() {
    this.tab.wake();
    await clock.runUntilQuiet();
  }

  async relaunch() {
    this.tab.close();
    this.network.intercept = () => undefined;
    this.tab = new Tab(this.disk, this.network.api);
    await clock.runUntilQuiet();
  }

  /** From that request on, the server hears it or not, and the device hears nothing. */
  cutAt(count, arrives) {
    let seen = 0;
    this.network.intercept = (request) => {
      if (seen++ < count) return undefined;
      if (arrives && seen === count + 1) void server.answer(request);
      return "lost";
    };
  }

  async erase() {
    const { signal } = new AbortController();
    void this.tab.sync.sender.pause(new Promise(() => {}));
    await clock.finish(this.tab.sync.catchUpOutOfTurn(signal));
    expect(
      await clock.finish(eraseFromServer(this.tab.api, this.tab.database, signal, () => {})),
    ).toBeUndefined();
  }
}

/** A owns a group and a class, has a pupil in that class, and is in the middle of a game. B is linked with it. */
beforeEach(async () => {
  clock = new Clock();
  server = new Server();
  [a, b] = [new Device(), new Device()];
  await a.tab.sync.link(PLAYER, "the-device-named-a");
  await b.tab.sync.link(PLAYER, "the-device-named-b");
  for (const wish of [
    WISHES["start a group"]("family", "Sam"),
    WISHES["start a class"]("teacher", "Week 12"),
    WISHES["join a class"]("pupil", "Robin", CLASS),
  ])
    await clock.finish(a.tab.sync.join(wish));
  await a.play(WIN, FINISHED, CAR);
  await a.play("c", ID, CAR);
  for (const device of [b, a, b]) await device.wake();
});

afterEach(() => clock.restore());

/** Sync does not go quiet while the server is away. */
async function outcomeOf(unlinking) {
  await clock.advance(60_000);
  return unlinking;
}

const tokensOn = (id) => {
  const { ownerToken, seats } = server.groups.held.get(id).record;
  return [ownerToken, ...seats.map(({ player }) => player.token)];
};
const liveTokens = () => [...new Set([GROUP, CLASS].flatMap(tokensOn))].sort();

function expectAllHeldBy(device) {
  expect(device.memberships.map(({ token }) => token).sort()).toEqual(liveTokens());
  expect(liveTokens()).toHaveLength(3);
  expect(device.disk.waiting).toEqual([]);
}

function expectUnknownTo(device, secrets) {
  const held = JSON.stringify(
    ["games", "memberships", "notes", "runs"].map((table) => device.disk.rows(table)),
  );
  expect(secrets.filter((secret) => held.includes(`"${secret}"`))).toEqual([]);
}

test("a pupil's name reaches a linked device from the class, and never through the player", async () => {
  const syncs = [a, b].flatMap(({ network }) => network.requests).filter(({ kind }) => kind === "players");
  expect(JSON.stringify(syncs)).toContain('"pupil":{"seat":0}');
  expect(JSON.stringify(syncs)).not.toContain("Robin");
  expect(b.memberships.map(({ name }) => name)).toContain("Robin");
});

describe("unlinking all the others", () => {
  test("is undone by a restored backup, and deleting my data then deletes the old player again", async () => {
    const restore = server.players.backUp();
    await outcomeOf(a.tab.sync.unlinkOthers());
    restore();
    const isGone = () => !!server.players.held.get(PLAYER).record.gone;
    expect(isGone()).toBe(false);
    await a.erase();
    expect(isGone()).toBe(true);
  });

  test("replaces every token, and the game on screen goes on under an id that they never learn", async () => {
    expect(await outcomeOf(a.tab.sync.unlinkOthers())).toBe("done");
    expect([server.games.has(ID), a.disk.waiting]).toEqual([false, []]);
    await a.play("ar");
    await b.wake();
    const { id } = a.tab.record;
    expect(server.moves(id)).toEqual(letters("car"));
    expect((await a.tab.database.read((transaction) => findGame(transaction, ID))).id).toBe(id);
    expect(a.disk.rows("games")).toHaveLength(2);
    expectAllHeldBy(a);
    expectUnknownTo(b, [id, ...liveTokens()]);
    expect(
      b.disk
        .rows("games")
        .map(({ moves }) => moves.length)
        .sort(),
    ).toEqual([1, WIN.length]);
  });

  test("moves a daily that was only opened, and leaves a pupil's word where its run finds it", async () => {
    const word = gameIdOf("car", "pupil");
    await a.play("c", word, CAR, { source: "list" });
    await a.play("", "an-untouched-daily", DAILIES[TODAY], { source: "daily", date: TODAY });
    await outcomeOf(a.tab.sync.unlinkOthers());
    await clock.runUntilQuiet();
    expect(a.tab.record.id).not.toBe("an-untouched-daily");
    await a.play("ar", word);
    expect(server.groups.members(CLASS, TODAY)[0].results.car.status).toBe("won");
  });

  test.each([false, true].flatMap((arrives) => Array.from({ length: 13 }, (_, count) => [count, arrives])))(
    "that is cut short at request %i (which arrives: %s) changes nothing or is finished at the next launch",
    async (count, arrives) => {
      a.cutAt(count, arrives);
      const outcome = await outcomeOf(a.tab.sync.unlinkOthers());
      await a.relaunch();
      if (count === 0) return expect([outcome, a.disk.link.players]).toEqual(["unreached", [PLAYER]]);
      expect(server.games.has(ID)).toBe(false);
      await b.erase();
      await a.wake();
      expectAllHeldBy(a);
      expectUnknownTo(b, liveTokens());
      expect(server.moves(FINISHED)).toEqual(letters(WIN));
    },
  );

  test("is not undone by a device that is linked again and leaves the group by its old token", async () => {
    await outcomeOf(a.tab.sync.unlinkOthers());
    await clock.finish(b.tab.sync.leaveGroup(b.disk.row("memberships", "family")));
    for (const [device, id] of [
      [a, "a-new-id-for-device-a"],
      [b, "a-new-id-for-device-b"],
    ])
      await device.tab.sync.link("the-second-player", id);
    for (const device of [a, b, a, b]) await device.wake();
    for (const device of [a, b]) expectAllHeldBy(device);
  });

  test.each(["a-player-that-sorts-before", "whichever-sorts-after"])(
    "gives no new token to the old player, though its code is used before it is deleted (beside %s)",
    async (other) => {
      a.network.intercept = ({ method }) => (method === "DELETE" ? problem("unavailable") : undefined);
      expect(await outcomeOf(a.tab.sync.unlinkOthers())).toBe("pending");
      for (const id of [other, PLAYER]) await a.tab.sync.link(id, "a-new-id-for-device-a");
      await clock.advance(60_000);
      b.tab.wake();
      await clock.advance(60_000);
      expectUnknownTo(b, liveTokens());
      expect(a.disk.link.players).toEqual([other]);
    },
  );

  test("is not called done on a stranger's answer", async () => {
    a.network.intercept = ({ method }) => (method === "DELETE" ? response(200, "{}") : undefined);
    expect(await outcomeOf(a.tab.sync.unlinkOthers())).toBe("pending");
    expect(a.disk.waiting.toSorted()).toEqual([`farewell/${PLAYER}`, `game/${ID}`]);
  });

  test("that is still pending is finished by deleting my data", async () => {
    a.cutAt(1, false);
    await outcomeOf(a.tab.sync.unlinkOthers());
    a.network.intercept = () => undefined;
    await a.erase();
    expect([server.games.size, server.groups.held.size]).toEqual([0, 0]);
    expect(server.players.held.get(PLAYER).record.gone).toEqual({});
  });

  test("changes nothing on a full disk, which could not keep the new tokens", async () => {
    a.disk.full = true;
    expect(await outcomeOf(a.tab.sync.unlinkOthers())).toBe("unstored");
    await clock.runUntilQuiet();
    expect([liveTokens(), a.disk.link.players]).toEqual([["family", "pupil", "teacher"], [PLAYER]]);
  });
});

describe("unlinking this device", () => {
  test("leaves the others everything, whatever it plays and deletes afterwards", async () => {
    await beginRun(b.tab, { id: CLASS, token: "pupil", name: "Robin" });
    await b.tab.open(ID);
    expect(await outcomeOf(b.tab.sync.unlink())).toBe("done");
    expectUnknownTo(b, [...liveTokens(), "Robin", "Sam"]);
    await b.play("ar");
    await b.play(winningLine(DAILIES[TODAY]), "the-daily-of-device-b", DAILIES[TODAY], {
      source: "daily",
      date: TODAY,
    });
    expect(server.groups.members(GROUP, TODAY)[0].results).toEqual({});
    await b.erase();
    await a.wake();
    expectAllHeldBy(a);
    expect([...server.games.keys()].sort()).toEqual([FINISHED, ID]);
    expect([a.tab.record.id, server.moves(ID)]).toEqual([ID, letters("c")]);
  });

  test("first makes again a class that a restored backup has lost, whose list only it has", async () => {
    const restore = server.groups.backUp();
    await clock.finish(a.tab.sync.join(WISHES["start a class"]("substitute", "Week 13")));
    await clock.runUntilQuiet();
    restore();
    a.network.intercept = ({ kind }) => (kind === "groups" ? problem("unavailable") : undefined);
    expect(await outcomeOf(a.tab.sync.unlink())).toBe("unreached");
    a.network.intercept = () => undefined;
    expect(await outcomeOf(a.tab.sync.unlink())).toBe("done");
    await b.wake();
    expect([tokensOn("group-of-substitute"), b.disk.waiting]).toEqual([["substitute"], []]);
  });

  test("needs the server, and without it changes nothing", async () => {
    b.network.intercept = () => problem("unavailable");
    expect(await outcomeOf(b.tab.sync.unlink())).toBe("unreached");
    await b.relaunch();
    expect([b.disk.link.players, b.memberships.length]).toEqual([[PLAYER], 3]);
  });

  test.each([false, true])(
    "that is cut short (its request arrives: %s) is finished at the next launch",
    async (arrives) => {
      // It first asks the group and the class, and catches up.
      b.cutAt(3, arrives);
      expect(await outcomeOf(b.tab.sync.unlink())).toBe("pending");
      a.tab.wake();
      await clock.advance(1000);
      await b.relaunch();
      expect([b.disk.link.players, b.memberships]).toEqual([[], []]);
      expectAllHeldBy(a);
    },
  );

  test("on both at once leaves the memberships with one of them", async () => {
    await clock.finish(Promise.all([a.tab.sync.unlink(), b.tab.sync.unlink()]));
    await clock.runUntilQuiet();
    expect([a, b].map(({ memberships }) => memberships.length).sort()).toEqual([0, 3]);
    expect(server.players.held.get(PLAYER).record.gone).toEqual({});
  });
});

test.each(["waking", "deleting my data"])(
  "a group that one device left while a restore had lost it, and that the other made again, ends on %s",
  async (occasion) => {
    const restore = server.groups.backUp();
    await clock.finish(a.tab.sync.join(WISHES["start a group"]("friends", "Alex")));
    await clock.runUntilQuiet();
    restore();
    await b.wake();
    await clock.finish(b.tab.sync.leaveGroup(b.disk.row("memberships", "friends")));
    await clock.finish(a.tab.sync.lookAtGroup("group-of-friends"));
    expect(tokensOn("group-of-friends")).toContain("friends");
    await (occasion === "waking" ? a.wake() : a.erase());
    expect(server.groups.held.has("group-of-friends")).toBe(false);
  },
);

test("deleting my data does not wait behind a sync that has stalled", async () => {
  a.network.intercept = () => "lost";
  a.tab.sync.syncPlayer();
  await clock.advance(100);
  a.network.intercept = () => undefined;
  let isReady = false;
  void a.tab.sync.sender
    .pause(new Promise(() => {}))
    .then(() => a.tab.sync.catchUpOutOfTurn(new AbortController().signal))
    .then(() => (isReady = true));
  await clock.advance(100);
  expect(isReady).toBe(true);
});
