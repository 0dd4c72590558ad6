import { evictDurableObject } from "cloudflare:test";
import { describe, expect, test, vi } from "vitest";
import { byName, enrolled, inClass, spelling, storedIn, stub, typed } from "./class-client.ts";
import { call, expectProblem } from "./client.ts";
import { newGroup, solved, today, win } from "./group-client.ts";
import { passDays } from "./objects.ts";
import { useStoppedClock } from "./race-client.ts";
import { listenTo, upgradeAt } from "./socket-client.ts";

useStoppedClock();

const WEEK = spelling("receive", "stone");
const resultsOf = ({ body }) => body.members[0].results;
const won = (tries = []) => ({
  status: "won",
  mistakes: tries.length,
  hints: 0,
  points: 6 - tries.length,
  tries,
});
const MENDED = { status: "won", mistakes: 0, hints: 0, points: 6, mended: true };
const LOST = ["receive", "receive", "receive"];

describe("a class's lists", () => {
  test("may be none, and each has its own results, game and language", async () => {
    const { teacher, pupils } = await enrolled("Ada");
    const [ada] = pupils;
    const empty = (await ada.read()).body;
    expect([empty.lists, empty.list, empty.listId]).toEqual([[], undefined, undefined]);
    expectProblem(await ada.post(typed("stone")), 404, "not-found", "no such list");
    expect((await teacher.set("a", WEEK, { due: today(3) })).status).toBe(201);
    await teacher.set("b", { ...spelling("casa", "stone"), game: "jumble", language: "es" });
    await ada.hand("a", typed("receive", ["Recieve!", "receive"]), typed("stone"));
    expect((await ada.post(solved("stone", { mistakes: 2 }))).body).toMatchObject({
      language: "es",
      listId: "b",
      done: ["stone"],
      members: [{ week: 4 }],
      lists: [
        { id: "a", title: "Spellings", game: "spell", due: today(3), words: 2, done: 2 },
        { id: "b", game: "jumble", words: 2, done: 1 },
      ],
    });
    expect(resultsOf(await teacher.open("a"))).toEqual({ receive: won(["Recieve!"]), stone: won() });
    expect((await teacher.marks()).body.members).toEqual([
      {
        seat: 0,
        name: "Ada",
        done: 3,
        points: 15,
        marks: [
          { done: 2, points: 11 },
          { done: 1, points: 4 },
        ],
      },
    ]);
  });

  test("default to the newest that has opened, which editing an older one does not change", async () => {
    const { teacher } = await enrolled();
    const shown = async () => (await teacher.read()).body.listId;
    await teacher.set("next", WEEK, { opens: today(2) });
    expect(await shown()).toBeUndefined();
    await teacher.set("undated", WEEK);
    await teacher.set("past", WEEK, { opens: today(-7) });
    expect(await shown()).toBe("undated");
    passDays(3);
    await teacher.set("undated", spelling("tea"));
    expect(await shown()).toBe("next");
  });

  test.each([
    [undefined, "2099-03-09T00:00Z"],
    [13 * 60, "2099-03-08T11:00Z"],
    [-8 * 60, "2099-03-09T08:00Z"],
  ])("open at midnight by a utcOffset of %s", async (utcOffset, instant) => {
    const { teacher, pupils } = await enrolled("Ada");
    await teacher.set("a", WEEK, { opens: "2099-03-09", utcOffset });
    vi.setSystemTime(Date.parse(instant) - 1);
    expect((await pupils[0].open("a")).status).toBe(404);
    vi.setSystemTime(instant);
    expect((await pupils[0].open("a")).status).toBe(200);
  });

  test("that have not opened change no byte of another's replies, and no socket hears of them", async () => {
    const { id, teacher, pupils } = await enrolled("Ada");
    await teacher.set("now", WEEK);
    await call("POST", `/groups/${id}/members`, { name: "Teacher", token: teacher.token });
    const replies = async () => {
      const texts = [];
      for (const client of [pupils[0], inClass(id)])
        for (const reply of [
          await client.read(),
          await client.open("next"),
          await client.hand("next", typed("secret")),
          await client.hand("now", typed("secret")),
          await client.set("next", WEEK),
          await client.drop("next"),
          await client.marks(),
        ])
          texts.push(reply.text);
      return texts;
    };
    const before = await replies();
    const socket = await listenTo(await upgradeAt(`/groups/${id}/live`), "changed");
    await teacher.set("next", spelling("secret"), { opens: today(1) });
    expect(resultsOf(await teacher.hand("next", typed("secret")))).toEqual({ secret: won() });
    expect(await replies()).toEqual(before);
    await teacher.drop("next");
    expect(await socket.drain()).toEqual([]);
    await teacher.set("now", WEEK, { opens: today(1) });
    expect(await socket.drain()).toEqual(["changed"]);
  });

  test("have a version that follows their words and not their dates", async () => {
    const { teacher } = await enrolled();
    const version = async (...change) => (await teacher.set("a", ...change)).body.lists[0].version;
    const first = await version(WEEK);
    expect(await version(WEEK, { due: today(1) })).toBe(first);
    expect(await version({ ...WEEK, showClues: true })).not.toBe(first);
  });

  test("number 60 at most, which can still be edited, and take any id", async () => {
    const { teacher, pupils } = await enrolled("Ada");
    const ids = ["__proto__", "constructor", "1", "x".repeat(64)];
    while (ids.length < 60) ids.push(`w${ids.length}`);
    for (const id of ids) await teacher.set(id, WEEK);
    for (const id of ids.slice(0, 4)) await pupils[0].hand(id, typed("stone"));
    expectProblem(await teacher.set("more", WEEK), 409, "conflict", "60 lists");
    expect((await teacher.set("1", WEEK)).status).toBe(200);
    expect((await teacher.marks()).body.members[0].done).toBe(4);
  });

  test.each([
    ["invalid-date", "2026-02-30", "a", { opens: "2026-02-30" }],
    ["invalid-date", "before it opens", "a", { opens: "2026-03-09", due: "2026-03-08" }],
    ["invalid-request", "utcOffset", "a", { utcOffset: 900 }],
    ["invalid-request", "1 to 64", "x".repeat(65), {}],
    ["invalid-request", '"tea", which is not', "a", { mends: [{ from: "stone", to: "tea" }] }],
    ["invalid-request", "200 items", "a", { mends: Array(201).fill({ from: "a", to: "stone" }) }],
  ])("are refused as %s: %s", async (code, cause, list, rest) => {
    const { id, teacher } = await enrolled();
    const before = await storedIn(id);
    expectProblem(await teacher.set(list, WEEK, rest), 400, code, cause);
    expect(await storedIn(id)).toEqual(before);
  });

  test("leave nothing when they are deleted, and their id starts afresh", async () => {
    const { id, teacher, pupils } = await enrolled("Ada");
    await teacher.set("a", spelling("stone", "pebble"));
    await pupils[0].hand("a", typed("stone", ["stoan", "stone"]));
    await teacher.set("a", spelling("stone"));
    for (const _ of ["first", "again"]) expect((await teacher.drop("a")).status).toBe(204);
    expect(JSON.stringify(await storedIn(id))).not.toMatch(/stone|stoan|pebble/);
    expect(resultsOf(await teacher.set("a", WEEK))).toEqual({});
  });

  test("that do not exist give a 404 to a PATCH that names them, which changes nothing", async () => {
    const { teacher } = await enrolled();
    expect((await teacher.send("PATCH", "?list=a", { open: false })).status).toBe(404);
    expect((await teacher.read()).body.open).toBe(true);
  });
});

describe("a group of dailies", () => {
  test.each([
    ["a list", (owner) => owner.set("a", WEEK)],
    ["a roster", (owner) => owner.enrol("Ada")],
  ])("becomes a class with %s only while it has no results and no other member", async (_, make) => {
    const groups = [await newGroup(1), await newGroup(2), await newGroup(1)];
    const [fresh, joined, played] = groups.map(({ id, members }) => inClass(id, members[0]));
    await played.post(win());
    for (const owner of [joined, played]) expectProblem(await make(owner), 409, "conflict", "not a class");
    expectProblem(await fresh.marks(), 409, "conflict", "not a class");
    await make(fresh);
    await evictDurableObject(stub(groups[0].id));
    expect((await fresh.read()).body.lists).toBeDefined();
  });
});

describe("editing a list", () => {
  const MEND = { mends: [{ from: "recieve", to: "receive" }] };

  async function mistyped() {
    const made = await enrolled("Ada", "Ben");
    await made.teacher.set("a", spelling("recieve", "stone"));
    await made.pupils[0].hand("a", typed("recieve", LOST), typed("stone", ["stoan", "stone"]));
    return made;
  }

  test("keeps the results of the words that stay, and a late one for another blocks none", async () => {
    const { teacher, pupils } = await mistyped();
    await teacher.set("a", WEEK);
    expect(resultsOf(await pupils[0].read())).toEqual({ stone: won(["stoan"]) });
    expect(resultsOf(await pupils[1].hand("a", typed("recieve"), typed("stone")))).toEqual({ stone: won() });
    expectProblem(await pupils[1].hand("a", typed("never")), 400, "invalid-request", "not one of");
  });

  test("gives a mended word's full points to whoever had played it, even offline", async () => {
    const { id, teacher, pupils } = await mistyped();
    await teacher.set("a", WEEK, MEND);
    await evictDurableObject(stub(id));
    expect(resultsOf(await pupils[0].read())).toEqual({ receive: MENDED, stone: won(["stoan"]) });
    await pupils[1].hand("a", typed("receive", ["reseev", "receive"], { hour: 10 }));
    await pupils[1].hand("a", typed("recieve", LOST, { hour: 11 }));
    const again = await pupils[1].hand("a", typed("receive", ["reseev", "receive"], { hour: 10 }));
    expect(resultsOf(again)).toEqual({ receive: MENDED });
    expect((await teacher.marks()).body.members.map(({ points }) => points)).toEqual([11, 6]);
  });

  test("follows a word that is mended twice, or back again", async () => {
    const { id, teacher, pupils } = await mistyped();
    await teacher.set("a", spelling("receeve"), { mends: [{ from: "recieve", to: "receeve" }] });
    await teacher.set("a", WEEK, { mends: [{ from: "receeve", to: "receive" }] });
    expect(resultsOf(await pupils[1].hand("a", typed("recieve", LOST)))).toEqual({ receive: MENDED });
    await teacher.set("a", spelling("recieve"), { mends: [{ from: "receive", to: "recieve" }] });
    const late = await byName(id, "Cem");
    expect(resultsOf(await late.hand("a", typed("recieve")))).toEqual({ recieve: won() });
  });

  test("mends an accent, and a repeat of that leaves later results alone", async () => {
    const { teacher, pupils } = await enrolled("Ada", "Ben", "Cem");
    const accented = { word: "cafe", written: "café" };
    const mend = () => teacher.set("a", spelling(accented), { mends: [{ from: "cafe", to: "cafe" }] });
    await teacher.set("a", spelling("cafe"));
    await pupils[0].hand("a", typed("cafe", ["café", "cafe"]));
    await mend();
    await pupils[1].hand("a", typed("cafe", ["café", "cafe"]));
    await pupils[2].hand("a", typed("cafe", ["cafe", "café"], accented));
    const { members } = (await mend()).body;
    expect(members.map(({ results }) => results.cafe)).toEqual([MENDED, MENDED, won(["cafe"])]);
  });

  test("still takes a game that was played before the list's game changed", async () => {
    const { teacher, pupils } = await enrolled("Ada");
    await teacher.set("a", { ...WEEK, game: "jumble" });
    await teacher.set("a", WEEK);
    expect((await pupils[0].hand("a", solved("stone"))).body.done).toEqual(["stone"]);
  });
});
