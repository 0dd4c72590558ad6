import { evictDurableObject, runDurableObjectAlarm, runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { CAR, call, createOpen, createSealed, letters, move, read } from "./client.ts";

// In the future, so that no alarm rings by itself.
const day = (count) => Date.UTC(2099, 0, 1 + count);
const stub = (id) => env.GAMES.getByName(id);
const ring = async (id) => expect(await runDurableObjectAlarm(stub(id))).toBe(true);

const stored = (id) =>
  runInDurableObject(stub(id), async (_, { storage }) => ({
    tables: storage.sql.exec("SELECT name FROM sqlite_master").toArray(),
    alarm: await storage.getAlarm(),
  }));
const NOTHING = { tables: [], alarm: null };

beforeEach(() => vi.setSystemTime(day(0)));
afterEach(() => vi.useRealTimers());

test.each([
  ["an open game", createOpen],
  ["a sealed game", createSealed],
])("%s that is idle for 30 days expires, and leaves nothing", async (_, create) => {
  const id = await create();
  expect((await stored(id)).alarm).toBe(day(30));
  vi.setSystemTime(day(30));
  await ring(id);
  expect((await read(id)).status).toBe(404);
  expect(await stored(id)).toEqual(NOTHING);
});

test("a move leaves the alarm alone, and postpones the expiry when it rings", async () => {
  const id = await createOpen();
  await move(id, letters("c"));
  vi.setSystemTime(day(20));
  await move(id, letters("a"));
  expect((await stored(id)).alarm).toBe(day(30));
  await evictDurableObject(stub(id));
  vi.setSystemTime(day(30));
  await ring(id);
  expect((await read(id)).body.moves).toHaveLength(2);
  expect((await stored(id)).alarm).toBe(day(50));
  vi.setSystemTime(day(50));
  await ring(id);
  expect(await stored(id)).toEqual(NOTHING);
});

test("a game whose log is damaged still expires", async () => {
  const id = await createOpen();
  await runInDurableObject(stub(id), (_, { storage }) =>
    storage.kv.put("moves/00000", { moves: [{}], at: day(0) }),
  );
  await evictDurableObject(stub(id));
  vi.setSystemTime(day(30));
  await ring(id);
  expect(await stored(id)).toEqual(NOTHING);
});

test("deleting leaves nothing, whether or not there was a game", async () => {
  for (const id of [await createOpen(), crypto.randomUUID()]) {
    await call("DELETE", `/games/${id}`);
    expect(await stored(id)).toEqual(NOTHING);
  }
});

test("a game that is put while its id is being erased is whole, and has its own alarm", async () => {
  const id = await createOpen();
  await move(id, letters("c"));
  vi.setSystemTime(day(5));
  // Calls on one stub arrive in order.
  const object = stub(id);
  const [, { created }] = await Promise.all([
    object.erase(),
    object.create(id, { ...CAR, language: "en" }, false),
  ]);
  expect(created).toBe(true);
  await evictDurableObject(stub(id));
  expect((await read(id)).body.moves).toEqual([]);
  expect((await stored(id)).alarm).toBe(day(35));
});
