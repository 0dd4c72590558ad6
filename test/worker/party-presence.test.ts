import { evictDurableObject } from "cloudflare:test";
import { expect, test, vi } from "vitest";
import { expectProblem } from "./client.ts";
import { BREAK_SECONDS, column, party, started, winning } from "./party-client.ts";
import {
  GIVE_UP,
  join,
  listen,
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

test("20 seconds without a request make a player away, until their next, in a later round too", async () => {
  const { id, host, players } = await started({ rounds: 2 }, 3);
  pass(19);
  expect(await column(id, "away")).toEqual([false, false, false]);
  await players[0].move([{ letter: "e" }]);
  await players[1].read();
  pass(1);
  expect(await column(id, "away")).toEqual([false, false, true]);
  const { next } = (await host.end()).body;
  pass(BREAK_SECONDS + 19);
  expect(await column(next, "away")).toEqual([false, false, true]);
  await seated(next, players[2]).game();
  expect(await column(next, "away")).toEqual([false, false, false]);
});

test("a player who polls is not missed by an object that sleeps between polls", async () => {
  const { id, players } = await started();
  for (let poll = 0; poll < 3; poll++) {
    pass(15);
    expect((await column(id, "away"))[0]).toBe(false);
    await players[0].read();
    await evictDurableObject(stub(id));
  }
});

test("pings keep a player here, the alarm tells of one who is silent, and a ping brings them back", async () => {
  // The runtime stamps a ping by the real clock, so play begins 10 seconds before that.
  vi.setSystemTime(vi.getRealSystemTime() - 13_000);
  const { id, players } = await started();
  const pinging = await listen(id, players[0].token);
  const silent = await listen(id);
  await silent.identify(players[1].token);
  await ringAt(id, Date.now() + 20_000);
  expect((await pinging.next()).players).toMatchObject([{ away: false }, { away: true }]);
  await silent.drain();
  expect(await column(id, "away")).toEqual([false, false]);
});

test("with nobody listening, the alarm waits for the end of the round", async () => {
  const { id } = await started();
  expect((await stored(id)).alarm).toBe(Date.now() + 60_000);
});

test.each([
  ["a party", () => started({}, 3)],
  ["a plain race", () => running(3)],
])("any seat may end %s once every unfinished player is away", async (_, begin) => {
  const { id, players } = await begin();
  await players[1].move(await winning(id));
  expectProblem(await players[1].end(), 403, "forbidden", "unfinished player is here");
  pass(20);
  await players[2].game();
  for (const player of players.slice(1)) expect((await player.end()).status).toBe(403);
  await players[2].move([GIVE_UP]);
  const { body } = await players[1].end();
  expect(body).toMatchObject({ status: "over", endedEarly: true });
  expect(body.players.map(({ cutOff }) => cutOff)).toEqual([true, undefined, undefined]);
});

test("a lobby has no round to end", async () => {
  expectProblem(await (await party()).host.end(), 409, "conflict", "not started");
});

test("moves that come close together share messages, and the last message is the true state", async () => {
  const { id, players } = await started({ seats: 20 }, 20);
  const socket = await listen(id);
  const [hit] = await winning(id);
  await Promise.all(players.map((player) => player.move([hit])));
  const last = await socket.until((race) => race.players.every(({ filled }) => filled > 0));
  expect(last).toEqual(await snapshot(id));
  // How many share one depends on the speed of the machine.
  expect(socket.texts.length).toBeLessThan(players.length);
});

test("a socket that connects to a change which is then undone is told so", async () => {
  const { id } = await party({ seats: 40 }, 38);
  const early = await listen(id);
  await join(id, "Stays");
  await early.next();
  const passing = seated(id, (await join(id, "Goes")).body);
  const late = await listen(id);
  await passing.leave();
  expect(await late.until(({ players }) => players.length === 39)).toEqual(await snapshot(id));
});
