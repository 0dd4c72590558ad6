import { evictDurableObject, runDurableObjectAlarm, runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { CAR, call, createOpen, createSealed, letters, move, read } from "./client.ts";
import { newGroup } from "./group-client.ts";
import { contentsOf } from "./objects.ts";
import { newPlayer } from "./player-client.ts";
import { lobby } from "./race-client.ts";

const HOUR_MS = 3_600_000;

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

test("an open game that asks for fewer days expires that long after its last move", async () => {
  const id = "kept-for-three-weeks";
  const put = (keepDays) => call("PUT", `/games/${id}`, { puzzle: CAR, keepDays });
  for (const refused of [0, 31, 1.5]) expect((await put(refused)).status).toBe(400);
  await put(21);
  expect((await stored(id)).alarm).toBe(day(21));
  vi.setSystemTime(day(2));
  await move(id, letters("c"));
  vi.setSystemTime(day(21));
  await ring(id);
  expect((await stored(id)).alarm).toBe(day(23));
  vi.setSystemTime(day(23));
  await ring(id);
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
  const [, answer] = await Promise.all([
    object.erase(),
    object.create({ id, sealed: false, puzzle: { ...CAR, language: "en" } }),
  ]);
  expect(JSON.parse(answer).isNew).toBe(true);
  await evictDurableObject(stub(id));
  expect((await read(id)).body.moves).toEqual([]);
  expect((await stored(id)).alarm).toBe(day(35));
});

test.each([
  ["in memory", async () => {}],
  ["asleep", evictDurableObject],
])("an overdue game that is %s, whose alarm has failed, is gone when next touched", async (_, rest) => {
  const ids = [await createOpen(), await createOpen(), await createOpen()];
  for (const id of ids) {
    await move(id, letters("c"));
    await runInDurableObject(stub(id), (_, { storage }) => storage.deleteAlarm());
    await rest(stub(id));
  }
  vi.setSystemTime(day(30) - 1);
  expect((await read(ids[0])).status).toBe(200);
  vi.setSystemTime(day(30));
  for (const [id, reply] of [
    [ids[0], await read(ids[0])],
    [ids[1], await move(ids[1], letters("a"))],
  ]) {
    expect(reply.status).toBe(404);
    expect(await stored(id)).toEqual(NOTHING);
  }
  const put = await call("PUT", `/games/${ids[2]}`, { puzzle: { ...CAR, word: "van" } });
  expect([put.status, put.body.moves, (await stored(ids[2])).alarm]).toEqual([201, [], day(60)]);
});

test("an overdue race whose alarm has failed is gone when next touched", async () => {
  const { id, code } = (await call("POST", "/races", { game: "jumble", name: "Host" })).body;
  const race = env.RACES.getByName(id);
  await runInDurableObject(race, (_, { storage }) => storage.deleteAlarm());
  vi.setSystemTime(day(30));
  expect((await call("GET", `/races/${id}`)).status).toBe(404);
  expect(await runInDurableObject(race, (_, { storage }) => [...storage.kv.list()])).toEqual([
    ["remains", { id, code }],
  ]);
});

test("an expiry rings early in the next day, when the quota is new, and erases with one call", async () => {
  vi.setSystemTime(day(0) + 12 * HOUR_MS);
  const id = await createOpen();
  vi.setSystemTime(day(0) + 13 * HOUR_MS);
  await move(id, letters("car"));
  expect((await stored(id)).alarm).toBe(day(31) + HOUR_MS);
  vi.setSystemTime(day(31) + HOUR_MS);
  const calls = await runInDurableObject(stub(id), async (object, { storage }) => {
    const spies = [
      vi.spyOn(storage, "deleteAll"),
      vi.spyOn(storage, "setAlarm"),
      vi.spyOn(storage.kv, "delete"),
    ];
    await object.alarm();
    return spies.map(({ mock }) => mock.calls.length);
  });
  expect(calls).toEqual([1, 0, 0]);
  expect(await stored(id)).toEqual(NOTHING);
});

test.each([
  ["GAMES", createOpen],
  ["PLAYERS", async () => (await newPlayer()).id],
  ["GROUPS", async () => (await newGroup(1)).id],
  ["RACES", async () => (await lobby()).id],
  ["CODES", async () => (await call("POST", `/players/${(await newPlayer()).id}/codes`)).body.code],
])("an alarm in %s that keeps failing is set for the next day, and erases then", async (kind, create) => {
  const object = env[kind].getByName(await create());
  await evictDurableObject(object);
  vi.setSystemTime(day(400) + 12 * HOUR_MS - 1);
  const alarms = await runInDurableObject(object, async (instance, { storage }) => {
    await storage.deleteAlarm();
    const read = vi.spyOn(storage.kv, "get").mockImplementation(() => {
      throw new Error("Exceeded allowed rows read in Durable Objects free tier.");
    });
    const alarms = [];
    for (const retryCount of [0, 3]) {
      await expect(instance.alarm({ retryCount })).rejects.toThrow("free tier");
      alarms.push(await storage.getAlarm());
    }
    read.mockRestore();
    return alarms;
  });
  expect(alarms).toEqual([null, day(401) + HOUR_MS]);
  vi.setSystemTime(alarms[1]);
  expect(await runDurableObjectAlarm(object)).toBe(true);
  expect((await contentsOf(object)).tables).toEqual([]);
});
