import assert from "node:assert/strict";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { Database } from "../../web/storage/database.ts";
import { Live } from "../../web/storage/live.ts";
import { EMPTY, overlaid, Transaction, Unreadable } from "../../web/storage/transaction.ts";
import { settle } from "./simulation/clock.ts";
import { CAR } from "./simulation/fixtures.ts";
import { MemoryDisk } from "./simulation/memory-disk.ts";
import { CASES, SEED } from "./simulation/world.ts";

const RUNS = { seed: SEED, numRuns: CASES, unbiased: true };
const optional = (values) => fc.option(values, { nil: undefined, freq: 2 });

// Few keys, of which some start with others, so that rows meet and tie in the index.
const keys = fc.constantFrom("a", "a b", "ab", "b", "c");

/** With no `at` a game is left out of the index "daily". Counting reads before it writes, so it shows a change that was made twice. */
const edits = fc.array(
  fc.record({ key: keys, act: fc.constantFrom("put", "put", "count", "delete"), at: optional(keys) }),
  { maxLength: 4 },
);
const bounds = fc.oneof(
  keys,
  keys.map((key) => `in-and-out ${key}`),
);
const ranges = fc.record({
  index: optional(fc.constant("daily")),
  from: optional(bounds),
  to: optional(bounds),
  limit: optional(fc.integer({ min: 1, max: 3 })),
  isReversed: fc.boolean(),
});

const gameOf = (id, at, seconds = 0) => ({
  id,
  puzzle: CAR,
  moves: [],
  date: at,
  seconds,
});
const counted = (key, game = gameOf(key)) => ({ ...game, seconds: game.seconds + 1 });

const workOf = (changes) => async (transaction) => {
  for (const { key, act, at } of changes) {
    if (act === "delete") transaction.delete("games", key);
    else
      transaction.put(
        "games",
        key,
        act === "put" ? gameOf(key, at) : counted(key, await transaction.get("games", key)),
      );
  }
};

/** The model of a table is a plain object. */
function edited(model, changes) {
  const rows = { ...model };
  for (const { key, act, at } of changes)
    rows[key] = act === "delete" ? undefined : act === "put" ? gameOf(key, at) : counted(key, rows[key]);
  return rows;
}

function found(model, { index, from = "a", to = "z", limit, isReversed }) {
  const keyOf = (game) => (index ? game.date && `in-and-out ${game.date}` : game.id);
  const by = (of) => (one, other) => Number(of(one) > of(other)) - Number(of(one) < of(other));
  const games = Object.values(model)
    .filter((game) => game && keyOf(game) >= from && keyOf(game) <= to)
    .sort(by(({ id }) => id))
    .sort(by(keyOf));
  return (isReversed ? games.reverse() : games).slice(0, limit);
}

test("transactions over one another's writes read as a plain table does", () =>
  fc.assert(
    fc.asyncProperty(fc.array(edits, { maxLength: 5 }), ranges, keys, async (layers, range, key) => {
      let [source, model] = [EMPTY, {}];
      for (const changes of layers) {
        const transaction = new Transaction(source);
        await workOf(changes)(transaction);
        [source, model] = [overlaid(source, transaction.writes), edited(model, changes)];
        const forwards = { ...range, isReversed: false };
        assert.deepEqual(await transaction.find("games", range), found(model, range));
        assert.deepEqual(
          await transaction.keys("games", forwards),
          found(model, forwards).map(({ id }) => id),
        );
        assert.deepEqual(await transaction.get("games", key), model[key]);
      }
    }),
    RUNS,
  ));

const steps = fc.array(
  fc.record({
    act: fc.constantFrom("write", "write", "write", "fail half way", "save", "full", "unreadable"),
    who: fc.nat(1),
    changes: edits,
    /** How many promises settle before the next step. */
    pause: fc.nat(40),
  }),
  { maxLength: 20, size: "max" },
);

test("two tabs on a disk that fails see their own changes, and each reaches the disk whole, once and in order", () =>
  fc.assert(
    fc.asyncProperty(steps, ranges, async (script, range) => {
      const disk = new MemoryDisk();
      const tabs = [0, 1].map(() => ({ database: new Database(disk), unsaved: [], inMemory: {} }));
      let stored = {};
      for (const { act, who, changes } of script) {
        const tab = tabs[who];
        const { database } = tab;
        if (act === "full" || act === "unreadable") disk[act] = !disk[act];
        else if (act === "fail half way") {
          const work = (transaction) => workOf(changes)(transaction).then(() => assert.fail("It failed"));
          await assert.rejects(database.write(work));
        } else {
          const made = act === "save" ? [] : changes;
          const isBlind = made.some(
            ({ key, act }, index) => act === "count" && !(key in edited(tab.inMemory, made.slice(0, index))),
          );
          const writing = act === "save" ? database.save() : database.write(workOf(made));
          if (disk.unreadable && isBlind) await assert.rejects(writing, Unreadable);
          else if (await writing.then(() => disk.full || disk.unreadable)) {
            const shown = edited({ ...stored, ...tab.inMemory }, made);
            for (const { key } of made) tab.inMemory[key] = shown[key];
            tab.unsaved.push(...made);
          } else {
            stored = edited(stored, [...tab.unsaved, ...made]);
            Object.assign(tab, { unsaved: [], inMemory: {} });
          }
        }
        assert.deepEqual(new Set(disk.rows("games")), new Set(found(stored, {})));
        assert.equal(database.isDurable.value, tab.unsaved.length === 0);
        const reading = database.read((transaction) => transaction.find("games", range));
        if (disk.unreadable) await assert.rejects(reading, Unreadable);
        else assert.deepEqual(await reading, found({ ...stored, ...tab.inMemory }, range));
      }
    }),
    RUNS,
  ));

test("more changes than are offered to a full disk at each write still reach it when it is asked to save", async () => {
  const disk = new MemoryDisk();
  const database = new Database(disk);
  disk.full = true;
  for (let times = 0; times < 150; times++) await database.write(workOf([{ key: "a", act: "count" }]));
  disk.full = false;
  await database.save();
  expect([disk.row("games", "a").seconds, database.isDurable.value]).toEqual([150, true]);
});

test("a live query comes to the answer that asking afresh gives, whenever the changes and the faults fall", () =>
  fc.assert(
    fc.asyncProperty(steps, ranges, keys, async (script, range, key) => {
      const disk = new MemoryDisk();
      const tabs = [new Database(disk), new Database(disk)];
      const [database, other] = tabs;
      other.subscribe(
        ({ topics, transaction }) => transaction && other.isDurable.value && database.announce({ topics }),
      );
      const queries = [
        (transaction) => transaction.get("games", key),
        // A query over many games follows only what their indexes hold.
        async (transaction) => (await transaction.find("games", range)).map(({ id }) => id),
      ];
      const lives = queries.map((query) => new Live(database, query, "initial"));
      for (const live of lives) assert.equal(live.value, "initial");
      for (const { act, who, changes, pause } of script) {
        if (act === "full" || act === "unreadable") disk[act] = !disk[act];
        else (act === "save" ? tabs[who].save() : tabs[who].write(workOf(changes))).catch(() => {});
        for (let turns = pause; turns > 0; turns--) await undefined;
      }
      await settle();
      disk.unreadable = false;
      for (const [index, live] of lives.entries()) {
        const answer = live.isUnreadable.value ? await live.current() : live.value;
        assert.deepEqual(answer, await database.read(queries[index]));
      }
    }),
    RUNS,
  ));

test("a live query is asked again only for what it has read, and not once it has stopped", async () => {
  const database = new Database(new MemoryDisk([gameOf("a", "a")]));
  let asked = 0;
  const live = new Live(database, (transaction) => ++asked && transaction.keys("games"), []);
  const askedAfter = (work) =>
    database
      .write(work)
      .then(settle)
      .then(() => asked);
  await live.current();
  expect(await askedAfter(workOf([{ key: "a", act: "count" }]))).toBe(1);
  expect(await askedAfter(async (transaction) => transaction.put("notes", "a", 1))).toBe(1);
  expect(await askedAfter(workOf([{ key: "b", act: "put" }]))).toBe(2);
  live.stop();
  expect(await askedAfter(workOf([{ key: "c", act: "put" }]))).toBe(2);
});

test("a live query on an unreadable disk keeps its last answer, and does not pass it off as current", async () => {
  const disk = new MemoryDisk([gameOf("a")]);
  const live = new Live(new Database(disk), (transaction) => transaction.keys("games"), []);
  await live.current();
  disk.unreadable = true;
  live.refresh();
  await expect(live.current()).rejects.toThrow(Unreadable);
  expect([live.value, live.isUnreadable.value]).toEqual([["a"], true]);
});

test("a live query that is told of a change while it is being asked is asked once more", async () => {
  const database = new Database(new MemoryDisk());
  let asked = 0;
  const query = async () => {
    if (++asked === 1) database.announce({});
    return asked;
  };
  expect(await new Live(database, query, 0).current()).toBe(2);
});

test("a live query learns of another tab's row that one in memory has hidden", async () => {
  const disk = new MemoryDisk();
  const database = new Database(disk);
  const live = new Live(database, (transaction) => transaction.get("notes", "a"), undefined);
  disk.full = true;
  await database.write(
    async (transaction) => (await transaction.get("notes", "a")) ?? transaction.put("notes", "a", "mine"),
  );
  await disk.prepare(async (transaction) => transaction.put("notes", "a", "theirs"));
  expect(await live.current()).toBe("mine");
  disk.full = false;
  await database.save();
  expect(await live.current()).toBe("theirs");
});
