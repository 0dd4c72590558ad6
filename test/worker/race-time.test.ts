import { evictDurableObject, runInDurableObject } from "cloudflare:test";
import { describe, expect, test, vi } from "vitest";
import { earlyAfter } from "../../worker/objects/expiry.ts";
import { expectProblem } from "./client.ts";
import {
  GIVE_UP,
  join,
  listen,
  lobby,
  OPENED_AT,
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

const MONTH_MS = 30 * 24 * 60 * 60 * 1000;

describe("the host", () => {
  test("is replaced by the next seat after 60 seconds without a request", async () => {
    const { id, players } = await lobby(3);
    pass(59);
    await players[0].read();
    await evictDurableObject(stub(id));
    pass(59);
    expect((await snapshot(id)).host).toBe(0);
    pass(1);
    expect(await snapshot(id)).toMatchObject({ host: 1, standIn: true });
    expectProblem(await players[2].start(), 403, "forbidden", "seat 1");
    expect((await players[1].start()).status).toBe(200);
    expect((await players[0].read()).body.host).toBe(1);
  });

  test("is the maker again, if they are back before the start", async () => {
    const { id, players } = await lobby(1);
    pass(60);
    const friend = seated(id, (await join(id, "Friend")).body);
    expect((await friend.read()).body).toMatchObject({ host: 1, standIn: true });
    const back = (await players[0].read()).body;
    expect([back.host, back.standIn]).toEqual([0, undefined]);
    expectProblem(await friend.start(), 403, "forbidden", "seat 0");
  });

  test("is replaced by the alarm while someone listens, and the alarm rests once nobody does", async () => {
    const { id, players } = await lobby();
    await listen(id, players[0].token);
    pass(30);
    const guest = await listen(id, players[1].token);
    await ringAt(id, OPENED_AT + 60_000);
    expect((await guest.next()).host).toBe(1);
    await ringAt(id, OPENED_AT + 120_000);
    expect((await guest.next()).host).toBe(0);
    expect((await stored(id)).alarm).toBe(OPENED_AT + MONTH_MS);
  });

  test.each(["stays open", "then closes"])(
    "stays for 60 seconds after a ping on a socket that %s",
    async (fate) => {
      // The runtime stamps a ping by the real clock, so the race is opened 30 seconds before that.
      vi.setSystemTime(vi.getRealSystemTime() - 30_000);
      const { id, players } = await lobby();
      const socket = await listen(id, players[0].token);
      if (fate === "then closes") {
        socket.webSocket.close(1000);
        await socket.closed;
      }
      pass(80);
      expect((await snapshot(id)).host).toBe(0);
      vi.setSystemTime(vi.getRealSystemTime() + 61_000);
      expect((await snapshot(id)).host).toBe(1);
    },
  );
});

describe("the time limit", () => {
  test("gives up each unfinished game by the alarm", async () => {
    const { id, players, hits, puzzle } = await running();
    await players[0].move(hits);
    const socket = await listen(id);
    const endsAt = Date.parse(socket.first.endsAt);
    await ringAt(id, Date.now() + 20_000);
    expect(await socket.next()).toMatchObject({
      status: "playing",
      players: [{ away: true }, { away: true }],
    });
    await ringAt(id, endsAt);
    expect(await socket.next()).toMatchObject({
      status: "over",
      puzzle,
      players: [{ status: "won" }, { status: "lost", cutOff: true }],
    });
    expect((await players[1].game()).body.moves).toMatchObject([GIVE_UP]);
    expect((await stored(id)).alarm).toBe(earlyAfter(endsAt + MONTH_MS));
  });

  test("holds for a move that comes before the alarm has rung", async () => {
    const { players, hits } = await running();
    pass(599);
    expect((await players[0].move([hits[0]])).status).toBe(200);
    pass(1);
    const late = await players[0].move(hits.slice(1));
    expectProblem(late, 422, "game-over", "lost");
    expect(late.body.game.moves).toMatchObject([hits[0], GIVE_UP]);
  });
});

describe("30 idle days", () => {
  test("erase a race that never started, though it was watched, and close its sockets", async () => {
    const { id } = await lobby(1);
    pass(3600);
    const socket = await listen(id);
    await ringAt(id, OPENED_AT + MONTH_MS);
    expect((await socket.next()).code).toBe("not-found");
    expect((await seated(id).read()).status).toBe(404);
    expect(await stored(id)).toEqual({ rows: {}, alarm: null });
  });

  test("count from the last move, and erase a race whose log is damaged", async () => {
    const { id, players } = await running();
    pass(100);
    for (const player of players) await player.leave();
    await runInDurableObject(stub(id), (_, { storage }) =>
      storage.kv.put("moves/0/00000", { moves: [{}], at: 0 }),
    );
    await ringAt(id, earlyAfter(OPENED_AT + 103_000 + MONTH_MS));
    expect(await stored(id)).toEqual({ rows: {}, alarm: null });
  });
});
