import { evictDurableObject, runDurableObjectAlarm, runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { expect, test, vi } from "vitest";
import { enrolled, spelling, typed } from "./class-client.ts";
import { CAR, call, createOpen, createSealed, expectProblem, letters, move, read } from "./client.ts";
import { hintedWin, joinGroup, LIST, newClass, newGroup, solved, win } from "./group-client.ts";
import { party, winning } from "./party-client.ts";
import { manySaved, moment, newPlayer, PHONE, saved, synced } from "./player-client.ts";
import { join, listen, pass, stub as raceStub, seated, useStoppedClock } from "./race-client.ts";
import { rowsUsed } from "./rows-used.ts";

// These are the figures behind "Cost" in docs/hosting.md.

const JUMBLE = { game: "jumble", word: "tea", scramble: "ate" };
const DAY_MS = 86_400_000;

const wrong = (count) => Array(count).fill({ from: 0, to: 0 });
const stub = (id) => env.GAMES.getByName(id);
const inStorage = (id, look) => runInDurableObject(stub(id), (_, { storage }) => look(storage));

/** SQLite's own count of the rows inserted, updated and deleted, hidden tables included. */
const changes = (id) => inStorage(id, ({ sql }) => sql.exec("SELECT total_changes() AS rows").one().rows);

async function rowsWritten(id, action) {
  const before = await changes(id);
  await action();
  return (await changes(id)) - before;
}

useStoppedClock();

test("the count sees a second put, a delete and an alarm", async () => {
  const id = await createOpen();
  const write = (storage) => {
    storage.kv.put("extra", 1);
    storage.kv.put("extra", 2);
    storage.kv.delete("extra");
    return storage.setAlarm(Date.now() + DAY_MS);
  };
  expect(await rowsWritten(id, () => inStorage(id, write))).toBe(4);
});

test("creating a game writes two rows: the game and its alarm", async () => {
  expect([await changes(await createOpen()), await changes(await createSealed())]).toEqual([2, 2]);
});

test.each([1, 10, 100, 1000])("move %i writes one row, sent alone or with the whole log", async (number) => {
  const [sealed, open] = [await createSealed(JUMBLE), await createOpen(JUMBLE)];
  for (const id of [sealed, open]) await move(id, wrong(number - 1));
  expect(await rowsWritten(sealed, () => move(sealed, wrong(1), number - 1))).toBe(1);
  expect(await rowsWritten(open, () => move(open, wrong(number), 0))).toBe(1);
});

test("a move writes one row days later in an object that has slept, and when it wins", async () => {
  const id = await createSealed();
  await move(id, letters("c"));
  await evictDurableObject(stub(id));
  vi.setSystemTime(Date.now() + 20 * DAY_MS);
  expect(await rowsWritten(id, () => move(id, letters("a")))).toBe(1);
  expect(await rowsWritten(id, () => move(id, letters("r")))).toBe(1);
});

test("a whole game that was played offline writes one row", async () => {
  const id = await createOpen();
  expect(await rowsWritten(id, () => move(id, letters("car"), 0))).toBe(1);
});

test("a read, a repeat, a conflict and a refused move write nothing", async () => {
  const id = await createOpen();
  await move(id, letters("c"));
  const statuses = [];
  const rows = await rowsWritten(id, async () => {
    statuses.push(
      (await read(id)).status,
      (await call("PUT", `/games/${id}`, { puzzle: CAR })).status,
      (await move(id, letters("c"), 0)).status,
      (await move(id, letters("x"), 0)).status,
      (await move(id, letters("7"))).status,
    );
  });
  expect({ statuses, rows }).toEqual({ statuses: [200, 200, 200, 409, 422], rows: 0 });
});

test("a whole log that is sent again writes nothing, and is still compared move by move", async () => {
  const [jumble, won] = [await createOpen(JUMBLE), await createOpen()];
  await move(jumble, wrong(5));
  await move(won, letters("car"));
  const resend = async () => {
    for (const other of [
      { from: 0, to: 1 },
      { row: 0, from: 0, to: 0 },
    ]) {
      expectProblem(await move(jumble, wrong(5).with(3, other), 0), 409, "conflict", "moves[3]");
    }
    expect((await move(jumble, wrong(5), 0)).body.moves).toHaveLength(5);
  };
  expect(await rowsWritten(jumble, resend)).toBe(0);
  expect((await move(won, letters("carx"), 0)).status).toBe(200);
});

test("a game that is played on a later day sets its alarm once more before it is erased", async () => {
  const created = Date.now();
  const id = await createSealed();
  vi.setSystemTime(created + DAY_MS);
  for (const letter of letters("car")) await move(id, [letter]);
  const countRows = () => inStorage(id, ({ kv }) => [...kv.list()].length);

  vi.setSystemTime(created + 30.5 * DAY_MS);
  expect(await rowsWritten(id, () => runInDurableObject(stub(id), (object) => object.alarm()))).toBe(1);
  expect(await countRows()).toBe(1 + 3);

  vi.setSystemTime(created + 31.5 * DAY_MS);
  expect(await runDurableObjectAlarm(stub(id))).toBe(true);
  expect(await countRows()).toBe(0);
  expect(await inStorage(id, (storage) => storage.getAlarm())).toBeNull();
});

test("a game of 56 moves takes 12 KiB of storage at most", async () => {
  const id = await createSealed(JUMBLE);
  for (let base = 0; base < 56; base++) await move(id, wrong(1), base);
  expect((await read(id)).body.moves).toHaveLength(56);
  const size = await inStorage(id, ({ sql }) => sql.databaseSize);
  expect(size).toBeLessThanOrEqual(12 * 1024);
});

test("a finish writes no row of its own, unless it comes late or is an earlier one", async () => {
  const id = await createOpen();
  const finish = (finished) => () =>
    call("POST", `/games/${id}/moves`, { base: 0, moves: letters("car"), finished });
  const rows = [];
  for (const hour of [12, 12, 13, 11]) rows.push(await rowsWritten(id, finish(moment(hour))));
  expect(rows).toEqual([1, 0, 0, 1]);
});

test.each([1, 1000])("a sync uses the same few rows after a history of %i games", async (count) => {
  const id = crypto.randomUUID();
  let { cursor, more } = await newPlayer({ device: PHONE, games: manySaved(count) }, id);
  const exchange = async (...games) => {
    ({ cursor, more } = await synced(id, { since: cursor, device: PHONE, games }));
  };
  while (more) await exchange();
  const rows = (...games) => rowsUsed(env.PLAYERS.getByName(id), () => exchange(...games));
  const game = saved("c");
  const used = {
    new: await rows(game),
    changed: await rows({ ...game, moves: letters("ca") }),
    threeNew: await rows(...manySaved(3)),
    repeated: await rows(game),
    nothing: await rows(),
  };
  vi.setSystemTime(Date.now() + DAY_MS);
  expect({ ...used, nothingNextDay: await rows() }).toEqual({
    new: { read: 3, written: 3 },
    changed: { read: 5, written: 3 },
    threeNew: { read: 7, written: 7 },
    repeated: { read: 3, written: 0 },
    nothing: { read: 2, written: 0 },
    nothingNextDay: { read: 2, written: 1 },
  });
});

test("in a group a result or a seat writes one row, and a read or a repeat none", async () => {
  const { id, members } = await newGroup();
  const rows = async (action) => (await rowsUsed(env.GROUPS.getByName(id), action)).written;
  const written = {
    firstEver: await rows(() => members[0].post(win())),
    result: await rows(() => members[1].post(win())),
    another: await rows(() => members[1].post(hintedWin())),
    repeated: await rows(() => members[1].post(win())),
    read: await rows(() => members[1].read()),
    joined: await rows(() => joinGroup(id, "New")),
  };
  vi.setSystemTime(Date.now() + DAY_MS);
  expect({ ...written, firstOfDay: await rows(() => members[0].post(win())) }).toEqual({
    firstEver: 2,
    result: 1,
    another: 1,
    repeated: 0,
    read: 0,
    joined: 1,
    firstOfDay: 2,
  });
});

test("a sync that brings a list or a place writes 3 rows", async () => {
  const { id } = await newPlayer();
  const rows = async (body) => (await rowsUsed(env.PLAYERS.getByName(id), () => synced(id, body))).written;
  expect(await rows({ lists: [{ id: PHONE, made: moment(10).at, list: LIST }] })).toBe(3);
  expect(await rows({ places: [{ group: PHONE, token: PHONE, title: "Class", since: "2026-03-09" }] })).toBe(
    3,
  );
});

test("in a class a request with new results writes one row, and a read or a repeat none", async () => {
  const { id, teacher, pupils } = await newClass();
  const rows = async (action) => (await rowsUsed(env.GROUPS.getByName(id), action)).written;
  expect({
    firstEver: await rows(() => pupils[0].post(solved("tea"))),
    another: await rows(() => pupils[0].post(solved("stone"))),
    two: await rows(() => pupils[1].post(solved("tea"), solved("stone"))),
    repeated: await rows(() => pupils[0].post(solved("tea"))),
    read: await rows(() => teacher.read()),
  }).toEqual({ firstEver: 1, another: 1, two: 1, repeated: 0, read: 0 });
});

test("a further list takes two rows, a pupil's turn to it one more, and a roster two and one for each code", async () => {
  const { id, teacher, pupils } = await enrolled("Ada", "Ben");
  const rows = async (action) => (await rowsUsed(env.GROUPS.getByName(id), action)).written;
  const code = (card) =>
    runInDurableObject(env.CODES.getByName(card.code), (_, { storage }) => [...storage.kv.list()].length);
  expect({
    list: await rows(() => teacher.set("a", spelling("tea", "stone"))),
    first: await rows(() => pupils[0].hand("a", typed("tea"))),
    another: await rows(() => pupils[0].hand("a", typed("stone"))),
    roster: await rows(() => teacher.enrol("Cem", "Dua")),
    code: await code((await teacher.enrol()).body.members[3]),
    read: await rows(() => Promise.all([teacher.enrol(), teacher.marks()])),
  }).toEqual({ list: 2, first: 2, another: 1, roster: 2, code: 1, read: 0 });
});

test("opening a list or the marks reads no more rows when a class has more lists", async () => {
  const readsWith = async (lists) => {
    const { id, teacher, pupils } = await enrolled("Ada", "Ben");
    for (const list of lists) {
      await teacher.set(list, spelling("tea"));
      for (const pupil of pupils) await pupil.hand(list, typed("tea"));
    }
    const counts = [];
    for (const open of [pupils[0].read, teacher.read, teacher.marks]) {
      await evictDurableObject(env.GROUPS.getByName(id));
      const get = await runInDurableObject(env.GROUPS.getByName(id), (_, { storage }) => {
        const { kv } = storage;
        const read = kv.get.bind(kv);
        kv.get = vi.fn(read);
        return kv.get;
      });
      await open();
      counts.push(get.mock.calls.length);
    }
    return counts;
  };
  expect([await readsWith("a"), await readsWith("abcdefgh")]).toEqual(Array(2).fill([7, 5, 6]));
});

test("in a party a move writes one row, and a seat, a start or a round's end a few", async () => {
  const { id, code, host, players } = await party({ seats: 40, rounds: 2 }, 39);
  const rows = async (action) => (await rowsUsed(raceStub(id), action)).written;
  const inAll = (object) =>
    runInDurableObject(
      object,
      (_, { storage }) => storage.sql.exec("SELECT total_changes() AS rows").one().rows,
    );
  const moves = await winning(id);
  pass(1);
  const written = {
    made: await inAll(raceStub((await party({}, 0)).id)),
    code: await inAll(env.CODES.getByName(code)),
    joined: await rows(async () => players.push(seated(id, (await join(id, "Last")).body))),
    firstSocket: await rows(() => listen(id)),
    anotherSocket: await rows(() => listen(id, players[0].token)),
    started: await rows(() => host.start()),
  };
  pass(3);
  written.allRead = await rows(() => Promise.all(players.map((player) => player.game())));
  pass(10);
  written.allMove = await rows(() => Promise.all(players.map((player) => player.move(moves.slice(0, 1)))));
  pass(10);
  written.alarm = await rows(() => runInDurableObject(raceStub(id), (object) => object.alarm()));
  written.poll = await rows(() => players[0].read());
  pass(4);
  written.earlyPoll = await rows(() => players[0].read());
  for (const player of players.slice(1)) await player.move(moves.slice(1));
  written.lastMove = await rows(() => players[0].move(moves.slice(1)));
  written.allCutOff = await rows(() => seated(`${id}-2`, host).end());
  written.allAgain = await rows(() =>
    Promise.all(players.map((player) => seated(`${id}-2`, player).rematch())),
  );
  expect(written).toEqual({
    made: 2,
    code: 1,
    joined: 2,
    firstSocket: 1,
    anotherSocket: 0,
    started: 2,
    allRead: 0,
    allMove: 40,
    alarm: 1,
    poll: 1,
    earlyPoll: 0,
    lastMove: 4,
    allCutOff: 42,
    allAgain: 2,
  });
});
