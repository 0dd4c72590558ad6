import { evictDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { describe, expect, test } from "vitest";
import { call, expectProblem, letters } from "./client.ts";
import { joinGroup, LIST, member, newClass, newGroup, solved, table, today, win } from "./group-client.ts";
import { contentsOf, NOTHING, passDays, ring } from "./objects.ts";
import { useStoppedClock } from "./race-client.ts";

useStoppedClock();

const stub = (id) => env.GROUPS.getByName(id);
const create = (fields) => call("POST", "/groups", { title: "Class", ...fields });
const rowsOf = async (id) => Object.keys((await contentsOf(stub(id))).rows);
const won = (points, rest) => ({ status: "won", mistakes: 6 - points, hints: 0, points, ...rest });

describe("starting a class", () => {
  test("keeps the list in its one spelling, and takes its language", async () => {
    const list = { title: " Sözcükler ", game: "in-and-out", language: "tr", entries: [{ word: "IŞIK" }] };
    const { id, code, teacher } = await newClass(0, { list });
    expect(teacher.seat).toBeUndefined();
    expect(await table(id)).toMatchObject({
      language: "tr",
      list: { ...list, title: "Sözcükler", showClues: false, entries: [{ word: "ışık" }] },
    });
    expect((await call("POST", `/codes/${code}`)).body).toEqual({ kind: "group", id });
  });

  test.each([
    ["invalid-request", "1 to 200 words", { list: { ...LIST, entries: [] } }],
    ["invalid-request", "has 201", { list: { ...LIST, entries: Array(201).fill({ word: "tea" }) } }],
    ["invalid-request", "list.game", { list: { ...LIST, game: "riddle" } }],
    ["invalid-request", "list must be an object", { list: null }],
    ["invalid-request", "language must be one of en", { list: LIST, language: "es" }],
    ["invalid-word", "list.entries[0]", { list: { ...LIST, entries: [{ word: "año" }] } }],
    ["invalid-word", "already", { list: { ...LIST, entries: [{ word: "tea" }, { word: "TEA" }] } }],
  ])("is refused as %s: %s", async (code, cause, fields) => {
    expectProblem(await create(fields), 400, code, cause);
  });
});

describe("a class's results", () => {
  test("go by word, with any scramble and with or without the clue, and the first stands", async () => {
    const [pupil] = (await newClass()).pupils;
    await pupil.post(solved("tea", { mistakes: 2, seconds: 9, clue: "A drink" }), solved("tea"));
    await pupil.post(solved("tea"));
    const { body } = await pupil.post(solved("STONE", { scramble: "notes" }));
    expect(body.members).toEqual([
      { seat: 0, name: "P0", week: 10, rank: 1, results: { tea: won(4, { seconds: 9 }), stone: won(6) } },
    ]);
  });

  test('take the word "constructor" like any other', async () => {
    const { id, teacher, pupils } = await newClass(1);
    await pupils[0].post(solved("tea"));
    await pupils[0].post(solved("constructor", { mistakes: 1 }));
    await evictDurableObject(stub(id));
    await pupils[0].post(solved("constructor"));
    const [{ week, results }] = (await teacher.read()).body.members;
    expect([week, Object.entries(results)]).toEqual([
      11,
      [
        ["tea", won(6)],
        ["constructor", won(5)],
      ],
    ]);
  });

  test("take a phrase in any of its spellings", async () => {
    const list = { ...LIST, entries: [{ word: "Ice Cream" }, { word: "don’t" }] };
    const [pupil] = (await newClass(1, { list })).pupils;
    const result = (word, scramble, guess) => ({
      puzzle: { game: "jumble", word, scramble },
      moves: [{ word: guess }],
    });
    const { body } = await pupil.post(
      result("ICE CREAM", "maerceci", "icecream"),
      result("don't", "tnod", "dont"),
    );
    expect(body.members[0].results).toEqual({ "ice cream": won(6), "don't": won(6) });
  });

  test("are in the list's language when they name none", async () => {
    const list = { ...LIST, game: "in-and-out", language: "es", entries: [{ word: "casa" }] };
    const [pupil] = (await newClass(1, { list })).pupils;
    const { body } = await pupil.post({
      puzzle: { game: "in-and-out", word: "casa" },
      moves: letters("cas"),
    });
    expect(body.members[0].results).toEqual({ casa: won(6) });
  });

  test.each([
    ["another word", "not one of", solved("cup")],
    ["another language", "not one of", solved("tea", { language: "es" })],
    ["another game", "not one of", { puzzle: { game: "in-and-out", word: "tea" }, moves: letters("tea") }],
    ["a scramble of other letters", "scramble", solved("tea", { scramble: "cup" })],
    ["an unfinished game", "do not end", { ...solved("tea"), moves: [] }],
    ["a move that does not replay", "moves[0]", { ...solved("tea"), moves: [{ from: 9, to: 0 }] }],
    ["a date that is none", "soon", { ...solved("tea"), date: "soon" }, "invalid-date"],
  ])("refuse %s, and the request stores nothing", async (_name, cause, result, code = "invalid-request") => {
    const { id, pupils } = await newClass(1);
    const reply = await pupils[0].post(solved("stone"), result);
    expectProblem(reply, 400, code, cause);
    expect(reply.body.reason).toMatchObject({ code: "in-result", index: 1 });
    expect(await rowsOf(id)).toEqual(["group", "list"]);
  });

  test("may be dated `today`, as a daily may", async () => {
    const { pupils } = await newClass(1);
    const { status, body } = await pupils[0].post({ ...solved("tea"), date: "today" });
    expect([status, body.date, body.done]).toEqual([200, today(), ["tea"]]);
  });

  test("are no dailies, and a group of dailies takes none of them", async () => {
    expectProblem(await (await newClass()).pupils[0].post(win()), 400, "invalid-request", "not one of");
    expectProblem(await (await newGroup()).members[0].post(solved("tea")), 400, "invalid-request", "date");
  });

  test("last as long as the class, which each of them prolongs", async () => {
    const { id, teacher, pupils } = await newClass(1);
    await pupils[0].post(solved("tea"));
    passDays(399);
    await pupils[0].post(solved("stone"));
    passDays(399);
    await ring(stub(id));
    expect((await teacher.read()).body.members[0].week).toBe(12);
    passDays(1);
    await ring(stub(id));
    expect(await contentsOf(stub(id))).toEqual(NOTHING);
  });
});

describe("who sees what in a class", () => {
  test("the owner sees every member, ranked", async () => {
    const { teacher, pupils } = await newClass(3);
    await pupils[0].post(solved("tea", { mistakes: 1 }));
    await pupils[1].post(solved("tea"), solved("stone"));
    const { members, you, list } = (await teacher.read()).body;
    expect(members.map(({ rank, name, week }) => `${rank} ${name} ${week}`)).toEqual([
      "1 P1 12",
      "2 P0 5",
      "3 P2 0",
    ]);
    expect([you, list]).toEqual([{ isOwner: true }, LIST]);
  });

  test("nothing that others do changes a byte of what a pupil or a stranger is told", async () => {
    const { id, teacher, pupils } = await newClass(2, { name: "Teacher" });
    const result = solved("tea", { mistakes: 3 });
    const strangers = [member(id), member(id, { token: "nobody-has-this-token" })];
    const replies = async () => [
      await pupils[0].post(result),
      await pupils[0].post(),
      await pupils[0].read("2099-02-01"),
      ...(await Promise.all(strangers.map((stranger) => stranger.read()))),
    ];
    const before = await replies();
    for (const other of [teacher, pupils[1]]) await other.post(solved("tea"), solved("stone"));
    await joinGroup(id, "Late");
    expect((await replies()).map(({ text }) => text)).toEqual(before.map(({ text }) => text));
    expect(before.map(({ body }) => body.members.map(({ name }) => name))).toEqual([
      ["P0"],
      ["P0"],
      ["P0"],
      [],
      [],
    ]);
    expect(before.map(({ body }) => [body.list, body.owner])).toEqual(Array(5).fill([LIST, undefined]));
  });
});

describe("leaving a class", () => {
  test("a pupil can remove no other, nor delete the class", async () => {
    const { teacher, pupils } = await newClass();
    for (const reply of [
      await pupils[0].leave(1),
      await pupils[0].leave(1, "?forget=true"),
      await pupils[0].erase(),
    ])
      expectProblem(reply, 403, "forbidden", "owner");
    expect((await teacher.read()).body.members).toHaveLength(2);
  });

  test("erases that pupil's results, whoever asks", async () => {
    const { id, teacher, pupils } = await newClass(3);
    for (const pupil of pupils) await pupil.post(solved("tea"));
    await pupils[0].leave(0, "?forget=true");
    await teacher.leave(1, "?forget=true");
    expect(await rowsOf(id)).toEqual(["group", "list", "words/2"]);
    expect((await pupils[1].read()).body.members).toEqual([]);
    expectProblem(await pupils[1].post(solved("stone")), 401, "unauthorized", "token");
  });

  test("an owner who leaves still owns it, and one who is forgotten deletes it", async () => {
    const { id, teacher, pupils } = await newClass(1, { name: "Teacher" });
    await pupils[0].post(solved("tea"));
    await teacher.leave();
    expect((await teacher.read()).body.members).toHaveLength(1);
    const { seat } = (await joinGroup(id, "Teacher", teacher.token)).body;
    expect((await teacher.leave(seat, "?forget=true")).status).toBe(204);
    expectProblem(await pupils[0].read(), 404, "not-found", "No group");
    expect(await rowsOf(id)).toEqual(["deleted", "remains"]);
  });
});
