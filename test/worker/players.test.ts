import { evictDurableObject, runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { describe, expect, test, vi } from "vitest";
import { DAY_MS } from "../../shared/dates.ts";
import exported from "../formats/v1/export.json";
import { call, expectProblem, letters } from "./client.ts";
import { LIST } from "./group-client.ts";
import { contentsOf, loseAlarm, NOTHING, passDays, ring } from "./objects.ts";
import { LAPTOP, manySaved, moment, newPlayer, PHONE, saved, sync, synced, TABLET } from "./player-client.ts";
import { OPENED_AT, pass, useStoppedClock } from "./race-client.ts";
import { listenTo, upgradeAt } from "./socket-client.ts";

useStoppedClock();

const PLACE = { group: "g".repeat(16), token: "t".repeat(16), title: "Class", since: "2026-03-09" };
const ENDED_LIST = { id: "l".repeat(16), made: "2026-03-09T12:00:00.000Z" };
const SAVED_LIST = { ...ENDED_LIST, list: LIST };
const SEAT = { group: "g".repeat(16), seat: 1, token: "t".repeat(16), since: "2026-03-09" };
const JUMBLE = { game: "jumble", language: "en", word: "tea", scramble: "ate" };

const stub = (id) => env.PLAYERS.getByName(id);
const stored = (id) => contentsOf(stub(id));
const lines = (games) => games.map(({ moves }) => moves.map(({ letter }) => letter).join(""));
const erase = (id) => call("DELETE", `/players/${id}`);
const unlink = (id, device) => call("DELETE", `/players/${id}/devices/${device}`);
const offer = (id) => call("POST", `/players/${id}/codes`);
const use = (code) => call("POST", `/codes/${encodeURIComponent(code)}`);
const moveInto = ({ id, cursor }, into) => call("POST", `/players/${id}/move`, { into, cursor });
/** Ids sort by their letter. */
const idAt = (letter) => letter + crypto.randomUUID();

function expectGone(reply, reason) {
  expect([reply.status, reply.body.code, reply.body.reason]).toEqual([410, "gone", reason]);
}

async function pagesOf(id) {
  const pages = [await synced(id)];
  while (pages.at(-1).more) pages.push(await synced(id, { since: pages.at(-1).cursor }));
  return pages;
}

const upgrade = (id, device) => upgradeAt(`/players/${id}/live${device ? `?device=${device}` : ""}`);
const listen = async (id, device) => listenTo(await upgrade(id, device), "sync");

describe("a sync", () => {
  test("takes an export's games as they are, and gives them back after the object has slept", async () => {
    const { id, games } = await newPlayer({ games: exported.games });
    expect(games).toEqual(exported.games);
    await evictDurableObject(stub(id));
    expect(await synced(id)).toMatchObject({ games: exported.games, more: false, left: 0, restarted: false });
  });

  test("gives only what has changed after its cursor, and a repeat changes nothing", async () => {
    const [one, other] = manySaved(2);
    const { id, cursor } = await newPlayer({ games: [one, other] });
    const request = { since: cursor, games: [{ ...one, moves: letters("ca") }, other] };
    const reply = await synced(id, request);
    expect(reply.games).toEqual([request.games[0]]);
    expect(await synced(id, request)).toEqual(reply);
    const late = await synced(id, { since: reply.cursor, games: [one] });
    expect([late.games, late.cursor]).toEqual([[], reply.cursor]);
  });

  test("takes another spelling of a game for the same game", async () => {
    const game = saved("c");
    const { id, cursor } = await newPlayer({ games: [game] });
    const respelt = {
      ...game,
      puzzle: { word: "CAR", game: "in-and-out" },
      moves: letters("C"),
      started: { at: "2026-03-09T12:00:00+02:00", date: "2026-03-09" },
    };
    expect(await synced(id, { since: cursor, games: [respelt] })).toMatchObject({ games: [], cursor });
  });

  test("keeps a log that differs as one fork, however often and however long it comes", async () => {
    const game = saved("cx");
    const { id } = await newPlayer({ games: [game] });
    for (const text of ["ca", "ca", "caz", "ca"]) await synced(id, { games: [saved(text, { id: game.id })] });
    const { games } = await synced(id);
    expect(lines(games)).toEqual(["cx", "caz"]);
    expect(games).toMatchObject([game, { forkOf: game.id }]);
  });

  test("keeps another puzzle under the same id as a fork", async () => {
    const game = saved();
    const other = saved("", { id: game.id, puzzle: JUMBLE });
    const { games } = await newPlayer({ games: [game, other, other] });
    expect(games).toEqual([game, { ...other, id: expect.not.stringMatching(game.id), forkOf: game.id }]);
  });

  test("keeps the earlier finish and the larger seconds, in either order", async () => {
    const early = saved("car", { finished: moment(11), seconds: 20 });
    const slow = { ...early, finished: moment(12, "2026-03-10"), seconds: 90 };
    for (const copies of [
      [early, slow],
      [slow, early],
    ])
      expect((await newPlayer({ games: copies })).games).toEqual([{ ...early, seconds: 90 }]);
  });

  test("loses no log when many devices make the player and fork one game at once", async () => {
    const [id, game] = [crypto.randomUUID(), saved()];
    const texts = [..."abdefghijk"].map((letter) => `c${letter}`);
    const replies = await Promise.all(
      [...texts, ...texts].map((text) => synced(id, { games: [saved(text, { id: game.id })] })),
    );
    expect(lines((await synced(id)).games).sort()).toEqual(texts);
    expect(await synced(id, { since: replies[0].cursor })).toMatchObject({ restarted: false });
  });

  test("carries lists, which never change, and whose words go when they end", async () => {
    const { id, cursor, lists } = await newPlayer({ lists: [SAVED_LIST] });
    expect(lists).toEqual([SAVED_LIST]);
    const changed = { ...SAVED_LIST, list: { ...LIST, title: "Another" } };
    expect((await synced(id, { since: cursor, lists: [changed] })).lists).toEqual([]);
    await synced(id, { lists: [ENDED_LIST] });
    expect((await synced(id, { lists: [SAVED_LIST] })).lists).toEqual([ENDED_LIST]);
  });

  test("carries class memberships apart from group seats, and drops their names once they have ended", async () => {
    const pupil = { ...PLACE, token: "p".repeat(16), pupil: { seat: 3, name: "Pupil" } };
    const { id, cursor, seats, places } = await newPlayer({ seats: [SEAT], places: [PLACE, pupil] });
    expect([seats, places]).toEqual([[SEAT], [PLACE, pupil]]);
    await synced(id, { places: [{ ...pupil, ended: true }] });
    expect((await synced(id, { since: cursor, places: [pupil] })).places).toEqual([
      { group: pupil.group, token: pupil.token, since: pupil.since, ended: true },
    ]);
  });

  test("follows a seat to its later token, which the holder of an earlier one cannot end", async () => {
    const later = { ...SEAT, token: "n".repeat(16), former: [SEAT.token] };
    const { id } = await newPlayer({ seats: [SEAT] });
    await synced(id, { seats: [later] });
    expect((await synced(id, { seats: [{ ...SEAT, ended: true }] })).seats).toEqual([later]);
    const rival = { ...later, token: "r".repeat(16) };
    expect((await synced(id, { seats: [rival] })).seats).toEqual([
      { ...later, former: [SEAT.token, rival.token] },
    ]);
  });

  test("carries seats, which can end and never begin again", async () => {
    const { id, cursor, seats } = await newPlayer({ seats: [SEAT] });
    expect(seats).toEqual([SEAT]);
    await synced(id, { seats: [{ ...SEAT, ended: true }] });
    expect((await synced(id, { since: cursor, seats: [SEAT] })).seats).toEqual([{ ...SEAT, ended: true }]);
  });

  test.each([
    ["games[1]: moves[1]", { games: [saved("c7")] }],
    ["games[1]: moves[3]", { games: [saved("carx", { finished: moment(11) })] }],
    ["does not agree", { games: [saved("car")] }],
    ["does not agree", { games: [saved("c", { finished: moment(11) })] }],
    ["lacks a scramble", { games: [saved("", { puzzle: { game: "jumble", word: "tea" } })] }],
    ["is not a date", { games: [saved("c", { source: "daily", date: "2026-02-30" })] }],
    ["belongs to a daily", { games: [saved("c", { date: "2026-03-09" })] }],
    ["is not a time", { games: [saved("c", { started: moment(25) })] }],
    ["seconds", { games: [saved("c", { seconds: -1 })] }],
    ["unknown field", { games: [saved("c", { sync: "local" })] }],
    ["seats[0].since", { seats: [{ ...SEAT, since: "2026-99-99" }] }],
    [
      "lists[1]: list.entries[0]",
      { lists: [SAVED_LIST, { ...SAVED_LIST, list: { ...LIST, entries: [{ word: "b4d" }] } }] },
    ],
    ["made is not a time", { lists: [{ ...SAVED_LIST, made: "2026-02-30T12:00:00.000Z" }] }],
    ["places[0].title", { places: [{ ...PLACE, title: "x".repeat(61) }] }],
    ["places[0].pupil.name", { places: [{ ...PLACE, pupil: { seat: 0, name: " " } }] }],
    ["seats[0].seat", { seats: [{ ...SEAT, seat: -1 }] }],
    ["since must be", { since: "0" }],
  ])("that is refused with %j stores nothing, and makes no player", async (cause, fault) => {
    const body = { device: LAPTOP, ...fault, games: [saved(), ...(fault.games ?? [])] };
    const [{ id }, unknown] = [await newPlayer({ games: [saved()] }), crypto.randomUUID()];
    const before = await stored(id);
    passDays(2);
    for (const each of [id, unknown]) expectProblem(await sync(each, body), 400, "invalid-request", cause);
    expect([await stored(id), await stored(unknown)]).toEqual([before, NOTHING]);
    expect((await synced(unknown, { games: [saved()] })).games).toHaveLength(1);
  });

  test("comes in pages of 200, and a game that changes meanwhile comes again", async () => {
    const games = manySaved(401);
    const first = await newPlayer({ games });
    const changed = { ...games[0], moves: letters("ca") };
    const second = await synced(first.id, { since: first.cursor, games: [changed] });
    const third = await synced(first.id, { since: second.cursor });
    const pages = [first, second, third];
    expect(pages.map(({ games, more, left }) => [games.length, more, left])).toEqual([
      [200, true, 201],
      [200, true, 2],
      [2, false, 0],
    ]);
    expect(pages.flatMap((page) => page.games)).toEqual([...games, changed]);
  });

  test("ends a page at 1 MB, and skips nothing for a shorter game that would still fit", async () => {
    const moves = Array(5000).fill({ from: 0, to: 0 });
    const games = [...manySaved(12).map((game) => ({ ...game, puzzle: JUMBLE, moves })), saved()];
    // Asked of the object itself, since checking 60,000 moves against the document takes seconds.
    const player = stub(crypto.randomUUID());
    const first = (await player.sync({ games }, true)).value;
    const second = (await player.sync({ since: first.cursor }, false)).value;
    expect([first.games.length, first.left, second.more]).toEqual([11, 2, false]);
    expect([...first.games, ...second.games].map(({ id }) => id)).toEqual(games.map(({ id }) => id));
  });

  test("gets 413 past 50 MB and stores nothing, while the player can still be read", async () => {
    const game = saved("c", { puzzle: { game: "in-and-out", language: "tr", word: "ışık" } });
    const { id } = await newPlayer({ games: [game] });
    const [longer, room] = [{ ...game, moves: letters("cş") }, ',{"letter":"ş"}'.length + 1];
    const { rows, entries } = await stored(id);
    expect(rows.player.bytes).toBe(new Blob([entries[0].json]).size);
    await runInDurableObject(stub(id), (_, { storage }) =>
      storage.kv.put("player", { ...rows.player, bytes: 50e6 - room }),
    );
    const before = await stored(id);
    expectProblem(await sync(id, { games: [longer, saved()] }), 413, "too-large", "50 MB");
    expect(await stored(id)).toEqual(before);
    await synced(id, { games: [longer] });
    expect((await stored(id)).rows.player.bytes).toBe(50e6);
    expect((await synced(id, { games: [longer] })).games).toEqual([longer]);
  });

  test("starts again from a cursor that is another player's, or ahead of a restored backup", async () => {
    const [{ id, cursor, games }, other] = [await newPlayer({ games: [saved()] }), await newPlayer()];
    for (const since of [other.cursor, `${cursor}0`])
      expect(await synced(id, { since })).toMatchObject({ restarted: true, games, cursor });
  });
});

describe("a restored backup", () => {
  /** Gives a function that puts the player's rows back, and starts its object again. */
  async function backUp(id) {
    const { rows, entries } = await stored(id);
    return async () => {
      await runInDurableObject(stub(id), (_, { storage: { kv, sql } }) => {
        kv.put("player", rows.player);
        sql.exec("DELETE FROM entries");
        for (const row of entries) sql.exec("INSERT INTO entries VALUES (?, ?, ?)", ...Object.values(row));
      });
      await evictDurableObject(stub(id));
    };
  }

  test("never makes a cursor from its lost future valid again, and keeps those from before it", async () => {
    const { id, cursor: early } = await newPlayer({ games: manySaved(1) });
    const restore = await backUp(id);
    const { cursor: lost } = await synced(id, { since: early, games: manySaved(2) });
    await restore();
    const games = manySaved(3);
    expect(await synced(id, { since: early, games })).toMatchObject({ restarted: false, games });
    expect(await synced(id, { since: lost })).toMatchObject({ restarted: true });
    expect(await synced(id, { since: early })).toMatchObject({ restarted: false, games });
  });

  test("is found out by a device that sent a game while it was still paging", async () => {
    const { id } = await newPlayer({ games: manySaved(201) });
    const restore = await backUp(id);
    const { cursor, more } = await synced(id, { games: manySaved(1) });
    await restore();
    expect([more, (await synced(id, { since: cursor })).restarted]).toEqual([true, true]);
  });

  test("that has lost the second device does not call the first alone", async () => {
    const { id } = await newPlayer({ device: PHONE });
    await offer(id);
    const restore = await backUp(id);
    await synced(id, { device: LAPTOP });
    const { cursor } = await synced(id, { device: PHONE });
    passDays(1);
    await restore();
    expect(await synced(id, { device: PHONE, since: cursor })).toMatchObject({ restarted: true });
    expect(await synced(id, { device: PHONE })).toMatchObject({ devices: 1, alone: false });
  });

  test("is suspected only after 300 epochs that a device has missed", async () => {
    const { id, cursor } = await newPlayer();
    await runInDurableObject(stub(id), (_, { storage: { kv } }) => {
      const record = kv.get("player");
      const ended = [[record.epoch, record.changes], ...Array(298).fill(["0".repeat(12), record.changes])];
      kv.put("player", { ...record, epoch: "1".repeat(12), ended });
    });
    for (const restarted of [false, true]) {
      await evictDurableObject(stub(id));
      await synced(id, { games: manySaved(1) });
      expect(await synced(id, { since: cursor })).toMatchObject({ restarted });
    }
  });
});

describe("a player", () => {
  test("tells only one of two devices that leave at once that the other remains, and counts neither again", async () => {
    const { id } = await newPlayer({ device: PHONE });
    await synced(id, { device: LAPTOP });
    const replies = await Promise.all([PHONE, LAPTOP].map((device) => synced(id, { device, leaving: true })));
    expect(replies.map(({ devices }) => devices).sort()).toEqual([0, 1]);
    expect(await synced(id, { device: PHONE })).toMatchObject({ devices: 0 });
  });

  test("is forgotten after 400 idle days, and a device that comes back is told to send everything", async () => {
    const { id, cursor } = await newPlayer({ games: [saved()] });
    passDays(100);
    await synced(id, { since: cursor });
    passDays(300);
    await ring(stub(id));
    expect(await stored(id)).toMatchObject({ entries: [{}], alarm: OPENED_AT + 500 * DAY_MS });
    passDays(100);
    await ring(stub(id));
    expect(await stored(id)).toEqual(NOTHING);
    const games = manySaved(2);
    expect(await synced(id, { since: cursor, games })).toMatchObject({ restarted: true, games });
  });

  test("whose alarm has failed is forgotten when next touched", async () => {
    const players = [];
    while (players.length < 3) players.push((await newPlayer({ games: [saved()] })).id);
    const [early, returning, watched] = players;
    for (const id of players) await loseAlarm(stub(id));
    passDays(399.9);
    expect((await synced(early)).games).toHaveLength(1);
    passDays(0.1);
    expect((await synced(returning)).games).toEqual([]);
    expect((await stored(returning)).alarm).toBe(Date.now() + 400 * DAY_MS);
    expect((await upgrade(watched)).status).toBe(404);
    expect(await stored(watched)).toEqual(NOTHING);
  });

  test("that is deleted holds nothing, and answers 410 for 400 days", async () => {
    const player = await newPlayer({ games: [saved()], seats: [SEAT], device: PHONE }, idAt("b"));
    const { id } = player;
    passDays(10);
    expect([(await erase(id)).status, (await erase(id)).status]).toEqual([204, 204]);
    await evictDurableObject(stub(id));
    passDays(399);
    await ring(stub(id));
    for (const reply of [
      await sync(id, { games: [saved()] }),
      await offer(id),
      await moveInto(player, idAt("a")),
    ])
      expectGone(reply, { code: "player-deleted" });
    expect((await upgrade(id)).status).toBe(410);
    expect(await stored(id)).toMatchObject({ entries: [], rows: { player: { devices: [] } } });
    passDays(1);
    await ring(stub(id));
    expect(await stored(id)).toEqual(NOTHING);
  });

  test("that is deleted before its first sync arrives is not made by it", async () => {
    const id = crypto.randomUUID();
    await erase(id);
    expectGone(await sync(id, { games: [saved()] }), { code: "player-deleted" });
  });

  test("counts its devices, and one is alone once the other has unlinked", async () => {
    const { id, ...first } = await newPlayer({ device: PHONE });
    expect(first).toMatchObject({ devices: 1, alone: false });
    await unlink(id, LAPTOP);
    expect(await synced(id, { device: PHONE })).toMatchObject({ devices: 1, alone: false });
    expect(await synced(id, { device: LAPTOP })).toMatchObject({ devices: 2, alone: false });
    expect((await unlink(id, LAPTOP)).status).toBe(204);
    expect(await synced(id, { device: PHONE })).toMatchObject({ devices: 1, alone: true });
    const unknown = crypto.randomUUID();
    expect([(await unlink(unknown, PHONE)).status, await stored(unknown)]).toEqual([204, NOTHING]);
  });

  test("expects a second device for 15 minutes after each code", async () => {
    const id = crypto.randomUUID();
    const isAlone = async () => (await synced(id, { device: PHONE })).alone;
    for (const _ of ["first", "second"]) {
      await offer(id);
      pass(15 * 60 - 1);
      expect(await isAlone()).toBe(false);
      pass(1);
      expect(await isAlone()).toBe(true);
    }
    await synced(id, { device: LAPTOP });
    expect(await isAlone()).toBe(false);
  });

  test("counts 20 devices at most", async () => {
    const id = crypto.randomUUID();
    await Promise.all(Array.from({ length: 21 }, () => synced(id, { device: crypto.randomUUID() })));
    expect((await synced(id)).devices).toBe(20);
  });
});

describe("a move", () => {
  test("empties the player, sends its devices on, and is safe to repeat", async () => {
    const into = await newPlayer({ device: TABLET, games: [saved()] }, idAt("a"));
    const from = await newPlayer({ device: PHONE, games: [saved()] }, idAt("b"));
    await synced(from.id, { device: LAPTOP });
    for (const _ of ["first", "again"]) expect((await moveInto(from, into.id)).status).toBe(204);
    const moved = { code: "player-moved", into: into.id };
    expectGone(await sync(from.id, { games: [saved()] }), moved);
    expectGone(await moveInto(from, idAt("a")), moved);
    expect((await stored(from.id)).entries).toEqual([]);
    expect(await synced(into.id, { device: PHONE, since: from.cursor })).toMatchObject({
      games: into.games,
      devices: 3,
      restarted: true,
    });
  });

  test("is refused unless its caller holds everything", async () => {
    const into = idAt("a");
    const from = await newPlayer({ games: manySaved(201) }, idAt("b"));
    expectProblem(await moveInto(from, into), 409, "conflict", "sync first");
    const { cursor } = await synced(from.id, { since: from.cursor });
    await synced(from.id, { since: cursor, seats: [SEAT] });
    expectProblem(await moveInto({ ...from, cursor }, into), 409, "conflict", "sync first");
    expect((await pagesOf(from.id)).flatMap(({ games }) => games)).toHaveLength(201);
    expectProblem(await moveInto({ ...from, id: idAt("b") }, into), 404, "not-found", "No player");
    expect(await stored(into)).toEqual(NOTHING);
  });

  test("goes only to an id that sorts earlier, so two players that move into each other leave one", async () => {
    const [low, high] = [await newPlayer({}, idAt("a")), await newPlayer({}, idAt("b"))];
    const [up, still, down] = await Promise.all([
      moveInto(low, high.id),
      moveInto(low, low.id),
      moveInto(high, low.id),
    ]);
    for (const reply of [up, still]) expectProblem(reply, 400, "invalid-request", "must sort before");
    expect([down.status, (await sync(low.id)).status]).toEqual([204, 200]);
  });

  test("does not bring a deleted player back", async () => {
    const [into, from] = [idAt("a"), await newPlayer({}, idAt("b"))];
    await erase(into);
    expect((await moveInto(from, into)).status).toBe(204);
    expectGone(await sync(into), { code: "player-deleted" });
  });

  test("is followed by a deletion, which a device may ask for before it has heard of the move", async () => {
    const [last, between, first] = await Promise.all([..."abc"].map((letter) => newPlayer({}, idAt(letter))));
    await moveInto(first, between.id);
    await moveInto(between, last.id);
    await synced(last.id, { games: [saved()] });
    for (const _ of ["first", "again"]) expect((await erase(first.id)).status).toBe(204);
    expectGone(await sync(last.id), { code: "player-deleted" });
    expect((await stored(last.id)).entries).toEqual([]);
  });
});

describe("a socket", () => {
  test("hears when another device connects, changes something, links or unlinks, and at no other time", async () => {
    const { id } = await newPlayer({ device: PHONE });
    const phone = await listen(id, PHONE);
    await synced(id, { device: LAPTOP });
    expect(await phone.drain()).toEqual(["sync"]);
    const laptop = await listen(id, LAPTOP);
    const heard = async () => [await phone.drain(), await laptop.drain()];
    expect(await heard()).toEqual([["sync"], []]);
    await evictDurableObject(stub(id));
    const games = [saved()];
    await synced(id, { device: PHONE, games });
    expect(await heard()).toEqual([[], ["sync"]]);
    await synced(id, { device: LAPTOP, games });
    await sync(id, { device: LAPTOP, games: [saved(), saved("7")] });
    await offer(id);
    expect(await heard()).toEqual([[], []]);
    await unlink(id, LAPTOP);
    expect(await heard()).toEqual([["sync"], []]);
  });

  test("makes the other devices watched, until it is silent for a minute or closes", async () => {
    const { id } = await newPlayer();
    const watched = async (device) => (await synced(id, { device })).watched;
    await listen(id, PHONE);
    pass(59);
    expect([await watched(PHONE), await watched(LAPTOP)]).toEqual([false, true]);
    pass(1);
    expect(await watched(LAPTOP)).toBe(false);
    const { webSocket, closed } = await listen(id, TABLET);
    expect(await watched(LAPTOP)).toBe(true);
    webSocket.close(1000);
    await closed;
    expect(await watched(LAPTOP)).toBe(false);
  });

  test("that pings is not silent, however long ago it opened", async () => {
    // The runtime stamps a ping by the real clock.
    vi.setSystemTime(vi.getRealSystemTime() - 3_600_000);
    const { id } = await newPlayer();
    await listen(id, PHONE);
    pass(1800);
    expect((await synced(id, { device: LAPTOP })).watched).toBe(true);
  });

  test.each([
    ["is deleted", ({ id }) => erase(id)],
    ["moves", (player) => moveInto(player, idAt("a"))],
    [
      "expires",
      ({ id }) => {
        passDays(400);
        return ring(stub(id));
      },
    ],
  ])("is closed when the player %s", async (_, end) => {
    const player = await newPlayer({}, idAt("b"));
    const { closed } = await listen(player.id, PHONE);
    await end(player);
    expect(await closed).toBe(1000);
  });

  test("is closed for any message but a ping, and the stalest makes room for a 33rd", async () => {
    const { id } = await newPlayer();
    const sockets = [];
    while (sockets.length < 33) {
      sockets.push(await listen(id, PHONE));
      pass(1);
    }
    expect(await sockets[0].closed).toBe(1000);
    sockets[1].webSocket.send("hello");
    expect(await sockets[1].closed).toBe(1008);
    await synced(id, { games: [saved()] });
    for (const socket of sockets.slice(2)) expect(await socket.drain()).toEqual(["sync"]);
  });

  test("makes no player, and needs an upgrade", async () => {
    const id = crypto.randomUUID();
    expect([(await upgrade(id)).status, await stored(id)]).toEqual([404, NOTHING]);
    expectProblem(await call("GET", `/players/${id}/live`), 400, "invalid-request", "WebSocket");
  });
});

describe("a player's code", () => {
  async function offered() {
    const id = crypto.randomUUID();
    const { status, body } = await offer(id);
    expect(status).toBe(201);
    return { id, ...body, object: env.CODES.getByName(body.code) };
  }

  test("works once, however it is typed and however many ask at once", async () => {
    const { id, code } = await offered();
    expect(code).toMatch(/^[A-Z\d]{4}-[A-Z\d]{4}$/);
    const spellings = [code.toLowerCase(), code.replace("-", ""), ` ${code.replace("-", " ")} `];
    const replies = await Promise.all(spellings.map(use));
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 404, 404]);
    expect(replies.find(({ status }) => status === 200).body).toEqual({ kind: "player", id });
  });

  test("works for 10 minutes without its alarm, which then leaves nothing", async () => {
    const [early, late] = [await offered(), await offered()];
    expect(Date.parse(late.expiresAt)).toBe(OPENED_AT + 600_000);
    pass(599);
    expect((await use(early.code)).status).toBe(200);
    pass(1);
    expectProblem(await use(late.code), 404, "not-found", "expired");
    for (const { object } of [early, late]) {
      await ring(object);
      expect(await contentsOf(object)).toEqual(NOTHING);
    }
  });

  test("is still erased if its alarm rings early", async () => {
    const { object, expiresAt } = await offered();
    pass(599);
    await ring(object);
    expect(await contentsOf(object)).toMatchObject({ rows: { code: {} }, alarm: Date.parse(expiresAt) });
  });

  test("is not given to another while it works", async () => {
    const { id, code, object } = await offered();
    expect(await object.claim({ kind: "group", id: crypto.randomUUID() })).toBe(false);
    await object.release(crypto.randomUUID());
    expect((await use(code)).body.id).toBe(id);
  });

  test("is not spent by a look, which does not tell the player's id", async () => {
    const { id, code } = await offered();
    for (const _ of [1, 2]) expect((await call("GET", `/codes/${code}`)).body).toEqual({ kind: "player" });
    expect((await use(code)).body.id).toBe(id);
    expectProblem(await call("GET", `/codes/${code}`), 404, "not-found", "used");
  });

  test("ends when the player is deleted or has moved", async () => {
    const [deleted, moved] = [await offered(), await offered()];
    await erase(deleted.id);
    await moveInto(await newPlayer({}, moved.id), idAt("-"));
    expect([(await use(deleted.code)).status, (await use(moved.code)).status]).toEqual([404, 404]);
  });

  test("that is unknown or malformed gets 404, and stores nothing", async () => {
    for (const code of ["AAAA-AAAA", "AAAA-AAA0", "A", "😀", "A".repeat(5000)])
      expectProblem(await use(code), 404, "not-found", "mistyped");
    expect(await contentsOf(env.CODES.getByName("AAAA-AAAA"))).toEqual(NOTHING);
  });
});
