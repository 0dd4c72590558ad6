import { evictDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { describe, expect, test } from "vitest";
import { expectProblem } from "./client.ts";
import { contentsOf, NOTHING, ring } from "./objects.ts";
import {
  BREAK_SECONDS,
  endAll,
  listOf,
  party,
  presentWord,
  started,
  useCode,
  winning,
} from "./party-client.ts";
import {
  join,
  listen,
  pass,
  running,
  seated,
  snapshot,
  stored,
  stub,
  useStoppedClock,
} from "./race-client.ts";

useStoppedClock();

const FORGET = "?forget=true";
// No pack has these words.
const WORDS = ["qqqx", "qqqy", "qqqz"];
const list = listOf(WORDS, { title: "Private", showClues: true });
const everything = async (id) => JSON.stringify((await stored(id)).rows);

async function wordsKept(id) {
  const text = await everything(id);
  return [...WORDS, "Private"].filter((word) => text.includes(word));
}

describe("deleting a race", () => {
  test.each([
    ["a plain race", { seconds: undefined, name: "Host" }],
    ["a party whose maker has no seat", { list, rounds: 3 }],
  ])("erases %s with its code, and closes its sockets", async (_, settings) => {
    const { id, code, host, players } = await started(settings);
    await players[1].move(await winning(id));
    const { next = id } = (await host.end()).body;
    const socket = await listen(next);
    expect((await seated(next, host).erase()).status).toBe(204);
    expect([(await socket.next()).code, await socket.closed]).toEqual(["not-found", 1008]);
    for (const reply of [await host.read(), await host.erase(), await join(next, "Late")])
      expect([reply.status, reply.body.reason.code]).toEqual([404, "race-not-found"]);
    expect((await useCode(code)).status).toBe(404);
    expect((await stored(id)).rows).toEqual({ remains: { id, code } });
    await evictDurableObject(stub(id));
    await ring(stub(id));
    expect([await contentsOf(stub(id)), await contentsOf(env.CODES.getByName(code))]).toEqual([
      NOTHING,
      NOTHING,
    ]);
  });

  test("is for its maker alone, who may have left", async () => {
    const { id, host, players } = await party({ name: "Host" });
    await host.leave(0, FORGET);
    expect((await snapshot(id)).host).toBe(1);
    expectProblem(await players[1].erase(), 403, "forbidden", "who made the race");
    expectProblem(await seated(id).erase(), 401, "unauthorized", "Bearer");
    expectProblem(await seated(id, { token: id }).erase(), 401, "unauthorized", "No seat");
    expect((await host.erase()).status).toBe(204);
  });

  test("a rematch belongs to the first who asked for it", async () => {
    const { id, players } = await running();
    pass(600);
    const next = (await players[1].rematch()).body.id;
    await players[0].rematch();
    expect((await seated(next, players[0]).erase()).status).toBe(403);
    expect((await seated(next, players[1]).erase()).status).toBe(204);
    expect((await snapshot(id)).status).toBe("over");
  });
});

describe("forgetting", () => {
  test("erases the name of someone who had only left a race in play", async () => {
    const { id, players } = await running(3);
    await players[1].leave();
    expect(await everything(id)).toContain("P1");
    expect((await players[1].leave(1, FORGET)).status).toBe(204);
    for (const trace of ['"P1"', players[1].token]) expect(await everything(id)).not.toContain(trace);
  });

  test("takes the maker's list from a lobby, even after they have left, and words are dealt instead", async () => {
    const { id, host, players } = await party({ name: "Host", list, rounds: 3 }, 3);
    await host.leave();
    await players[2].leave(0, FORGET);
    expect(await wordsKept(id)).toHaveLength(4);
    await host.leave(0, FORGET);
    expect(await wordsKept(id)).toEqual([]);
    await players[1].start();
    expect(await endAll(id, players[1])).toHaveLength(3);
  });

  test("keeps the words that have been played or are in play, and the title in no round", async () => {
    const { id, host, players } = await started({ name: "Host", list, rounds: 3 }, 3);
    const { puzzle, next } = (await host.end()).body;
    pass(BREAK_SECONDS);
    const inPlay = await presentWord(id);
    await host.leave(0, FORGET);
    expect(await wordsKept(id)).toEqual([puzzle.word, inPlay].sort());
    expect(await snapshot(id)).not.toHaveProperty("list");
    expect((await seated(next, players[1]).move(await winning(id))).body.status).toBe("won");
    const [, last] = await endAll(next, players[1]);
    await seated(last.id, players[1]).rematch();
    expect(WORDS).not.toContain(await presentWord(id));
  });

  test("replaces the word of a round that is still counting down", async () => {
    const { id, host, players } = await started({ name: "Host", list, rounds: 2 }, 3);
    const { puzzle, next } = (await host.end()).body;
    await host.leave(0, FORGET);
    expect(await wordsKept(id)).toEqual([puzzle.word]);
    pass(BREAK_SECONDS);
    expect((await seated(next, players[1]).move(await winning(id))).body.status).toBe("won");
  });

  test("takes a list that came by replanning only with the one who supplied it, in later games too", async () => {
    const { id, host, players } = await party({ name: "Host" }, 4);
    await host.leave();
    await players[1].replan({ list });
    await players[1].start();
    const { puzzle } = (await players[1].end()).body;
    await players[1].rematch();
    for (const other of [host, players[2]]) await other.leave(other.seat, FORGET);
    expect(await wordsKept(id)).toHaveLength(4);
    await players[1].leave(1, FORGET);
    expect(await wordsKept(id)).toEqual([puzzle.word]);
  });
});
