import { runDurableObjectAlarm } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { describe, expect, test, vi } from "vitest";
import { call, expectProblem } from "./client.ts";
import { contentsOf, NOTHING, passDays } from "./objects.ts";
import { column, endAll, inRound, listOf, party, started, useCode, winning } from "./party-client.ts";
import {
  join,
  listen,
  lobby,
  pass,
  ringAt,
  running,
  seated,
  snapshot,
  stored,
  stub,
  useStoppedClock,
} from "./race-client.ts";

useStoppedClock();

test.each([
  [{ seats: 1 }, "invalid-request", "seats must be at least 2"],
  [{ seats: 41 }, "invalid-request", "seats must be at most 40"],
  [{ rounds: 0 }, "invalid-request", "rounds must be at least 1"],
  [{ rounds: 21 }, "invalid-request", "rounds must be at most 20"],
  [{ rounds: 1.5 }, "invalid-request", "rounds must be"],
  [{ seconds: 29 }, "invalid-request", "seconds must be at least 30"],
  [{ seconds: 601 }, "invalid-request", "seconds must be at most 600"],
  [{ seconds: "60" }, "invalid-request", "seconds must be"],
  [{ game: undefined }, "invalid-request", "game is missing"],
  [{ language: "xx" }, "invalid-request", "language must be one of"],
  [{ list: listOf([]) }, "invalid-request", "200"],
  [{ list: listOf(Array(201).fill("tea")) }, "invalid-request", "200"],
  [
    { list: listOf(["tea"]), rounds: 2 },
    "invalid-request",
    "2 rounds need as many words, and the list has 1",
  ],
  [{ list: listOf(["tea", "Tea"]) }, "invalid-word", "tea"],
  [{ list: listOf(["tea", "r2d2"]) }, "invalid-word", "entries[1]"],
  [{ list: listOf(["a".repeat(17)]), game: "jumble" }, "invalid-word", "16"],
])("bad settings (%#) are refused in a new race and in a lobby", async (settings, code, cause) => {
  const { id, host } = await party({}, 0);
  const before = await stored(id);
  const body = { game: "in-and-out", ...settings };
  expectProblem(await call("POST", "/races", body), 400, code, cause);
  expectProblem(await host.replan(body), 400, code, cause);
  expect(await stored(id)).toEqual(before);
});

describe("the host", () => {
  test("with no name has no seat, and starts, but cannot play", async () => {
    const { id, host, players } = await party({ seats: 2 });
    expect(host.seat).toBeUndefined();
    const waiting = await snapshot(id);
    expect(waiting).toMatchObject({ party: true, players: [{ seat: 0 }, { seat: 1 }] });
    expect(waiting).not.toHaveProperty("host");
    expectProblem(await join(id, "Third"), 409, "conflict", "full");
    expectProblem(await players[0].start(), 403, "forbidden", "Only the host");
    expect((await host.start()).status).toBe(200);
    pass(3);
    for (const reply of [await host.game(), await join(id, "Me", host.token)])
      expectProblem(reply, 409, "conflict", "no seat");
  });

  test("has a stand-in who is here while away, and is the host again on returning, in play too", async () => {
    const { id, host, players } = await party({ rounds: 2 }, 3);
    pass(55);
    await players[1].read();
    pass(5);
    expect(await snapshot(id)).toMatchObject({ host: 1, standIn: true });
    expect((await host.read()).body).not.toHaveProperty("host");
    pass(60);
    expect((await players[0].start()).body).toMatchObject({ status: "playing", host: 0 });
    expect((await host.end()).body).toMatchObject({ status: "over", endedEarly: true });
  });

  test("who has gone from the podium has a stand-in, who begins the next game and hosts it", async () => {
    const { id, host, players } = await started({}, 3);
    pass(60);
    const socket = await listen(id);
    expect(socket.first.status).toBe("over");
    expect(socket.first).not.toHaveProperty("host");
    const handOverAt = Date.now() + 60_000;
    pass(50);
    await players[2].read();
    await ringAt(id, handOverAt);
    expect(await socket.until((race) => race.standIn)).toMatchObject({ status: "over", host: 2 });
    const next = (await players[2].rematch()).body.id;
    expect(await snapshot(next)).toMatchObject({ status: "waiting", host: 2, standIn: true });
    expect((await seated(next, host).read()).body).not.toHaveProperty("host");
  });

  test("who stays on the podium stays the host", async () => {
    const { id, host } = await started({ name: "Host" });
    await host.end();
    for (let poll = 0; poll < 3; poll++) {
      pass(50);
      expect((await snapshot(id)).host).toBe(0);
      await host.read();
    }
  });

  test("is back with a ping, although the stand-in has been heard from since", async () => {
    // The runtime stamps a ping by the real clock.
    const realNow = () => vi.getRealSystemTime();
    vi.setSystemTime(realNow() - 70_000);
    const { id, host, players } = await party({});
    const socket = await listen(id);
    await socket.identify(host.token);
    vi.setSystemTime(realNow() + 5000);
    expect((await players[0].read()).body.host).toBe(0);
    await socket.drain();
    expect(await snapshot(id)).not.toHaveProperty("host");
  });
});

test("the host changes a party's settings in its lobby, and nobody else and nowhere else", async () => {
  const { id, host, players } = await party({ list: listOf(["tea"]) }, 3);
  const settings = { game: "jumble", level: "hard", seats: 3, rounds: 4, seconds: 45 };
  const socket = await listen(id);
  expectProblem(await players[0].replan(settings), 403, "forbidden", "Only the host");
  expectProblem(await host.replan({ ...settings, seats: 2 }), 409, "conflict", "3 seats are taken");
  const { body } = await host.replan(settings);
  expect(body).toMatchObject({ ...settings, players: { length: 3 } });
  expect([body.list, (await stored(id)).rows.list]).toEqual([undefined, undefined]);
  expect(await socket.next()).toEqual(body);
  await host.start();
  expectProblem(await host.replan(settings), 409, "conflict", "started");
  expect((await endAll(id, host)).map(({ puzzle }) => puzzle.game)).toEqual(Array(4).fill("jumble"));
  expectProblem(await (await lobby()).players[0].replan(settings), 409, "conflict", "has settings");
});

test("a stand-in keeps a list that they have never seen, and it still goes with its supplier", async () => {
  const list = listOf(["qqqx", "qqqy"], { language: "de", showClues: true });
  const { id, host, players } = await party({ name: "Host", list });
  const before = (await stored(id)).rows.list;
  await host.leave();
  const { body } = await players[1].replan({ keepList: true, rounds: 2, seconds: 45 });
  expect(body).toMatchObject({ list: "Words", language: "de", game: "in-and-out", seconds: 45 });
  expectProblem(await players[1].replan({ keepList: true, rounds: 3 }), 400, "invalid-request", "has 2");
  expect((await stored(id)).rows.list).toEqual(before);
  await host.leave(0, "?forget=true");
  expect(JSON.stringify(await stored(id))).not.toContain("qqq");
  expect((await players[1].replan({ keepList: true, game: "jumble" })).body).not.toHaveProperty("list");
});

test("a closed party takes no newcomer, in later games too, until its host opens it or nobody is left", async () => {
  const { id, host, players } = await started({ name: "Host", rounds: 2 });
  const { next } = (await host.end()).body;
  expect((await host.setOpen(false)).body.closed).toBe(true);
  expectProblem(await join(id, "New"), 403, "forbidden", "closed");
  expect((await join(id, "P1", players[1].token)).body.seat).toBe(1);
  await seated(next, host).end();
  await seated(next, host).rematch();
  expect((await join(id, "New")).status).toBe(403);
  expect((await host.setOpen(true)).body).not.toHaveProperty("closed");
  players.push(seated(id, (await join(id, "New")).body));
  await host.setOpen(false);
  for (const player of players) await player.leave();
  expect((await join(id, "Next")).status).toBe(201);
});

test("only a solver who asks gets the puzzle early, and the standings give the time that breaks a tie", async () => {
  const { id, players } = await started({}, 4);
  for (const solver of [players[0], players[1]]) {
    pass(5);
    await solver.move(await winning(id));
  }
  await players[2].move([{ action: "give-up" }]);
  const games = await Promise.all([
    players[0].game(),
    ...players.map((player) => player.game("?puzzle=true")),
  ]);
  expect(games.map(({ body }) => "puzzle" in body)).toEqual([false, true, true, false, false]);
  pass(60);
  expect(await column(id, "spareMs")).toEqual([55_000, 50_000, 0, 0]);
});

test("many callers at once get one next game, with the same seats, host and settings, and no points", async () => {
  const { id, host, players } = await started({ name: "Host", rounds: 2, seats: 12 }, 12);
  await players[1].move(await winning(id));
  expectProblem(await host.rematch(), 409, "conflict", "not over");
  const [, last] = await endAll(id, host);
  expectProblem(await host.rematch(), 409, "conflict", "not over");
  const callers = inRound(last.id, [...players, ...players].toReversed());
  const replies = await Promise.all(callers.map(async (caller) => (await caller.rematch()).body));
  expect(replies).toEqual(callers.map(({ seat }) => ({ id: `${id}-3`, seat })));
  expect(await snapshot(last.id)).toEqual({ ...last, next: `${id}-3` });
  expect(await snapshot(`${id}-3`)).toMatchObject({
    status: "waiting",
    host: 0,
    round: 1,
    rounds: 2,
    seconds: 60,
  });
  expect(await column(`${id}-3`, "points")).toEqual(Array(12).fill(0));
  expectProblem(await seated(`${id}-4`).read(), 404, "not-found", "No race");
});

describe("a code", () => {
  test("names the present round to all who ask, on the podium too, and in the next game", async () => {
    const { id, code, host } = await started({ rounds: 2 });
    const typed = code.toLowerCase().replace("-", " ");
    for (const each of [code, typed]) expect((await useCode(each)).body).toEqual({ kind: "race", id });
    const { next } = (await host.end()).body;
    expect((await useCode(code)).body.id).toBe(next);
    await seated(next, host).end();
    expect((await useCode(code)).body.id).toBe(next);
    pass(3600);
    expectProblem(await useCode(code), 404, "not-found", "code");
    await listen(next);
    expect((await useCode(code)).body.id).toBe(next);
    const again = (await seated(next, host).rematch()).body;
    expect((await useCode(code)).body.id).toBe(again.id);
    expect((await snapshot(again.id)).roomCode).toBe(code);
  });

  test("names a plain race until it is over", async () => {
    const { id } = await running();
    const { roomCode } = await snapshot(id);
    expect((await useCode(roomCode)).body).toEqual({ kind: "race", id });
    pass(600);
    expect((await useCode(roomCode)).status).toBe(404);
  });

  test("lasts as long as its party, and nothing is left of either once that has expired", async () => {
    const { id, code, host } = await party({ list: listOf(["tea", "ant"]), rounds: 2 });
    const codeObject = env.CODES.getByName(code);
    passDays(29);
    await join(id, "Late");
    passDays(3);
    expect((await useCode(code)).body.id).toBe(id);
    await host.start();
    const [, last] = await endAll(id, host);
    const socket = await listen(last.id);
    passDays(29);
    expect((await seated(id).read()).status).toBe(200);
    passDays(2);
    await runDurableObjectAlarm(stub(id));
    expect((await socket.next()).code).toBe("not-found");
    for (const each of [id, last.id]) expect((await seated(each).read()).status).toBe(404);
    expect(await stored(id)).toEqual({ rows: {}, alarm: null });
    expect(await contentsOf(codeObject)).toEqual(NOTHING);
  });
});
