import { evictDurableObject, runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { afterEach, expect, test, vi } from "vitest";
import { MAX_MOVES } from "../../shared/engine/referee.ts";
import { createOpen, createSealed, expectProblem, letters, move, read } from "./client.ts";

const JUMBLE = { game: "jumble", word: "tea", scramble: "ate" };

const evict = (id) => evictDurableObject(env.GAMES.getByName(id));
const inObject = (id, look) => runInDurableObject(env.GAMES.getByName(id), look);

afterEach(() => vi.useRealTimers());

test.each([
  ["an open game", createOpen],
  ["a sealed game", createSealed],
])("%s survives the eviction of its object, with its moves in order", async (_, create) => {
  const id = await create(JUMBLE);
  // More than ten requests, since stored rows are sorted as text.
  for (let turn = 0; turn < 12; turn++) await move(id, [{ from: 0, to: turn % 2 }]);
  const before = await move(id, [{ from: 1, to: 0 }]);
  await inObject(id, (object) => Object.assign(object, { fromBefore: true }) && undefined);
  await evict(id);
  expect(await inObject(id, (object) => "fromBefore" in object)).toBe(false);
  expect((await read(id)).body).toEqual(before.body);
  const rest = [
    { from: 1, to: 0 },
    { from: 1, to: 1 },
    { from: 0, to: 2 },
  ];
  expect((await move(id, rest, 12)).body).toMatchObject({ status: "won", view: { guesses: 15 } });
});

test("the moves before a refused one are stored", async () => {
  const id = await createSealed();
  await move(id, letters("c7a"));
  await evict(id);
  expect((await read(id)).body.moves).toEqual([{ letter: "c", result: "hit" }]);
});

test("the longest game fits one request, and can then only be given up", async () => {
  const id = await createOpen(JUMBLE);
  const moves = Array(MAX_MOVES).fill({ from: 0, to: 0 });
  expectProblem(await move(id, [...moves, moves[0]], 0), 422, "move-refused", "only giving up");
  await evict(id);
  const { body } = await move(id, [...moves, { action: "give-up" }], 0);
  expect([body.status, body.moves.length]).toEqual(["lost", MAX_MOVES + 1]);
});

test("asking about an unknown id stores nothing", async () => {
  const id = crypto.randomUUID();
  await read(id);
  await move(id, letters("c"));
  const tables = (_, { storage }) => storage.sql.exec("SELECT name FROM sqlite_master").toArray();
  expect(await inObject(id, tables)).toEqual([]);
  expect(await inObject(await createOpen(), tables)).not.toEqual([]);
});

test("Last-Modified is the time of the last move, and before any that of creation", async () => {
  const [monday, tuesday, wednesday] = [9, 10, 11].map((day) =>
    new Date(Date.UTC(2099, 2, day)).toUTCString(),
  );
  const modified = async (reply) => (await reply).headers.get("last-modified");
  vi.setSystemTime(monday);
  const id = await createOpen();
  vi.setSystemTime(tuesday);
  expect(await modified(read(id))).toBe(monday);
  expect(await modified(move(id, letters("c"), 0))).toBe(tuesday);
  vi.setSystemTime(wednesday);
  await evict(id);
  expect(await modified(read(id))).toBe(tuesday);
  expect(await modified(move(id, letters("c"), 0))).toBe(tuesday);
  expect(await modified(move(id, letters("x"), 0))).toBe(tuesday);
});
