import { evictDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { describe, expect, test, vi } from "vitest";
import { DAY_MS } from "../../shared/dates.ts";
import { riddleSolution } from "../shared/games.ts";
import { CAR, call, expectProblem, letters } from "./client.ts";
import { dailyOf, hintedWin, joinGroup, loss, member, newGroup, table, today, win } from "./group-client.ts";
import { contentsOf, loseAlarm, NOTHING, passDays, ring } from "./objects.ts";
import { OPENED_AT, useStoppedClock } from "./race-client.ts";

// Each test begins on Thursday 2099-01-01, in the week of Monday 2098-12-29.
useStoppedClock();

const STRANGER = { token: "nobody-has-this-token" };

const stub = (id) => env.GROUPS.getByName(id);
const stored = (id) => contentsOf(stub(id));
const use = (code) => call("POST", `/codes/${code}`);
const weeks = ({ members }) => members.map(({ name, week }) => `${name} ${week}`);

/** It answers as an unknown group does at once, and its alarm then frees the group and its code. A deletion's time stays for 400 days. */
async function expectEnded({ id, code, members: [owner] }, wasDeleted = true) {
  for (const reply of [await owner.read(), await joinGroup(id, "Late"), await owner.post(win())])
    expectProblem(reply, 404, "not-found", "No group");
  expect((await use(code)).status).toBe(404);
  expect(Object.keys((await stored(id)).rows)).toEqual(wasDeleted ? ["deleted", "remains"] : ["remains"]);
  await evictDurableObject(stub(id));
  await ring(stub(id));
  expect(await contentsOf(env.CODES.getByName(code))).toEqual(NOTHING);
  if (wasDeleted) {
    expect((await stored(id)).rows).toEqual({ deleted: Date.now() });
    passDays(400);
    await ring(stub(id));
  }
  expect(await stored(id)).toEqual(NOTHING);
}

describe("starting and joining", () => {
  test("a new group has its owner's seat, a table for today, and a code that goes on working", async () => {
    const { body, headers } = await call("POST", "/groups", { title: " Cafe\u0301 ", name: " Owner " });
    const { id, code } = body;
    expect([body.seat, headers.get("location")]).toEqual([0, `/api/v1/groups/${id}`]);
    expect((await member(id, body).read()).body).toEqual({
      id,
      title: "Café",
      language: "en",
      code,
      open: true,
      expires: "2100-02-05",
      played: {},
      date: "2099-01-01",
      members: [{ seat: 0, name: "Owner", week: 0, rank: 1, results: {} }],
      pastWeeks: [],
      owner: 0,
      you: { seat: 0, isOwner: true },
    });
    passDays(399);
    for (const typed of [code, code.replace("-", "").toLowerCase()])
      expect((await use(typed)).body).toEqual({ kind: "group", id });
  });

  test("an owner without a name has no seat until joining with the owner's token", async () => {
    const { body } = await call("POST", "/groups", { title: "Class" });
    const owner = member(body.id, body);
    expect(body).not.toHaveProperty("seat");
    expect((await owner.read()).body).toMatchObject({ members: [], you: { isOwner: true } });
    expectProblem(await owner.post(win()), 403, "forbidden", "no seat");
    await joinGroup(body.id, "Teacher", body.token);
    expect((await owner.post(win())).body).toMatchObject({ owner: 0, you: { seat: 0, isOwner: true } });
  });

  test("only a token that the group knows is told who it is", async () => {
    const { id, members } = await newGroup();
    const you = async (client) => (await client.read()).body.you;
    expect(await you(members[1])).toEqual({ seat: 1, isOwner: false });
    expect([await you(member(id)), await you(member(id, STRANGER))]).toEqual([undefined, undefined]);
  });

  test("of a crowd 60 get seats, a token gets its own back, and a freed place has a new number", async () => {
    const { id, members } = await newGroup(1);
    const tokens = Array.from({ length: 62 }, () => crypto.randomUUID());
    const replies = await Promise.all([tokens[0], ...tokens].map((token) => joinGroup(id, "Twin", token)));
    const refused = replies.filter(({ status }) => status !== 201);
    expect(refused).toHaveLength(3);
    for (const reply of refused) expectProblem(reply, 409, "conflict", "60 members");
    await evictDurableObject(stub(id));
    expect((await joinGroup(id, "Renamed", tokens[0])).body).toEqual(replies[1].body);
    const listed = (await table(id)).members;
    expect(listed.map(({ seat }) => seat)).toEqual([...Array(60).keys()]);
    expect(new Set(listed.map(({ name }) => name))).toEqual(new Set(["M0", "Twin"]));
    await members[0].leave(7);
    expect((await joinGroup(id, "Last")).body.seat).toBe(60);
  });

  test.each(["<img src=x onerror=a()>", "__proto__", "'); DROP TABLE _cf_KV;--", "😀".repeat(24), "مرحبا"])(
    "%j is a name and a title like any other",
    async (text) => {
      const { id } = (await call("POST", "/groups", { title: text, name: text })).body;
      expect(await table(id)).toMatchObject({ title: text, members: [{ name: text }] });
    },
  );

  test.each([
    ["nothing", "", "visible"],
    ["blanks", " \u200b\u3164\u2800", "visible"],
    ["a line break", "a\nb", "U+000A"],
    ["an escape", "\u001b[2J", "U+001B"],
    ["a turn of direction", "a\u202eb", "U+202E"],
    ["half a pair", "a\ud800", "U+D800"],
    ["61 letters", "a".repeat(61), "at most"],
    ["a letter far behind spaces", `a${" ".repeat(900)}b`, "at most"],
    ["a pile of accents", `a${"\u0301".repeat(50_000)}`, "at most"],
  ])("a name or a title of %s is refused", async (_, text, cause) => {
    const { id } = await newGroup(1);
    for (const reply of [
      await call("POST", "/groups", { title: text }),
      await call("POST", "/groups", { title: "a".repeat(60), name: text }),
      await joinGroup(id, text),
    ])
      expectProblem(reply, 400, "invalid-request", cause);
    expect((await table(id)).members).toHaveLength(1);
  });

  test("an unknown group gets 404 on every route, and stores nothing", async () => {
    const id = crypto.randomUUID();
    const client = member(id, STRANGER);
    const requests = [client.read(), client.post(win()), client.leave(0), client.erase(), joinGroup(id, "A")];
    for (const reply of await Promise.all(requests)) expectProblem(reply, 404, "not-found", "No group");
    expect(await stored(id)).toEqual(NOTHING);
  });
});

describe("results", () => {
  test("a win is 6 points less mistakes and hints, and at least 1, and a loss is 0", async () => {
    const { id, members } = await newGroup();
    await members[0].post(win({ mistakes: 9 }));
    await members[1].post(win({ mistakes: 2, seconds: 48 }), hintedWin(), loss("riddle"));
    await evictDurableObject(stub(id));
    const [best, other] = (await table(id)).members;
    expect(best).toEqual({
      seat: 1,
      name: "M1",
      week: 9,
      rank: 1,
      results: {
        jumble: { status: "won", mistakes: 2, hints: 0, seconds: 48, points: 4 },
        "in-and-out": { status: "won", mistakes: 0, hints: 1, points: 5 },
        riddle: { status: "lost", mistakes: 0, hints: 0, points: 0 },
      },
    });
    expect(other).toMatchObject({ week: 1, rank: 2, results: { jumble: { mistakes: 9, points: 1 } } });
  });

  test("the first for a puzzle stands, within a request and after it", async () => {
    const { members } = await newGroup(1);
    const { body } = await members[0].post(loss("jumble"), win());
    expect(body.members[0].results.jumble.status).toBe("lost");
    expect((await members[0].post(win({ seconds: 1 }))).body).toEqual(body);
  });

  test("that arrive together all count, once", async () => {
    const { id, members } = await newGroup(4);
    const results = [win(), win(), hintedWin(), win({ date: today(-1) })];
    await Promise.all(members.flatMap((each) => results.map((result) => each.post(result))));
    await evictDurableObject(stub(id));
    expect(weeks(await table(id))).toEqual(["M0 17", "M1 17", "M2 17", "M3 17"]);
  });

  test("of a member who is removed while they are replayed are not kept", async () => {
    const { id, members } = await newGroup();
    // Calls on one stub arrive in order.
    const [object, results] = [stub(id), Array(50).fill(await win())];
    await Promise.all([
      object.addResults(members[1].token, results, today()),
      object.leave(members[0].token, 1, false),
    ]);
    expect(Object.keys((await stored(id)).rows)).toEqual(["group"]);
  });

  test.each([
    ["is unfinished", () => ({ moves: [] }), "invalid-request", "do not end"],
    ["does not replay", () => ({ moves: [{ from: 99, to: 0 }] }), "invalid-request", "moves[0]"],
    ["goes on after its end", ({ moves }) => ({ moves: [...moves, ...moves] }), "invalid-request", "is over"],
    ["has no date", () => ({ date: undefined }), "invalid-request", "date is missing"],
    ["has no word", () => ({ puzzle: { ...CAR, word: "7" } }), "invalid-request", "not a letter"],
    ["is no daily", () => ({ puzzle: CAR, moves: letters("car") }), "invalid-date", "not the daily"],
    ["is another date's", () => ({ date: today(-1) }), "invalid-date", "not the daily"],
    ["is dated by no day", () => ({ date: "2098-02-30" }), "invalid-date", "no such day"],
    ["is dated by text", () => ({ date: "__proto__" }), "invalid-date", "not a date"],
    ["has not begun anywhere", () => win({ date: today(1) }), "invalid-date", "not begun"],
    ["is 8 days old", () => win({ date: today(-8) }), "invalid-date", "7 days old"],
  ])("are refused together when one %s", async (_, change, code, cause) => {
    const { id, members } = await newGroup(1);
    const [before, good] = [await stored(id), await win()];
    const reply = await members[0].post(good, { ...good, ...(await change(good)) });
    expectProblem(reply, 400, code, cause);
    expect(reply.body.reason).toMatchObject({ code: "in-result", index: 1 });
    expect(await stored(id)).toEqual(before);
  });

  test("are taken from when their date begins anywhere until the seventh day after it ends in UTC", async () => {
    const { members } = await newGroup(1);
    vi.setSystemTime(OPENED_AT + DAY_MS - 1);
    for (const date of ["2099-01-02", "2098-12-25"])
      expect((await members[0].post(win({ date }))).body).toMatchObject({ date, members: [{ week: 6 }] });
  });

  test("need a seat's token, and may ask for any date's table", async () => {
    const { id, members } = await newGroup(1);
    expectProblem(await member(id).post(win()), 401, "unauthorized", "Bearer");
    expectProblem(await member(id, STRANGER).post(win()), 401, "unauthorized", "No seat");
    const post = async (date) => members[0].send("POST", `/results?date=${date}`, { results: [await win()] });
    expectProblem(await post("soon"), 400, "invalid-date", "soon");
    expect((await members[0].post()).body).toMatchObject({ date: today(), members: [{ week: 0 }] });
    expect((await post(today(-1))).body).toMatchObject({ date: today(-1), members: [{ week: 6 }] });
  });
});

describe("the table", () => {
  test("holds no text of any puzzle and no token, and the object keeps no puzzle either", async () => {
    const { id, code, members } = await newGroup();
    const puzzle = await dailyOf("riddle", today());
    const riddle = { puzzle, moves: riddleSolution(puzzle), date: today() };
    const { body } = await members[0].post(win({ mistakes: 1 }), hintedWin(), riddle);
    function textsIn(value) {
      if (typeof value === "object") return Object.values(value).flatMap(textsIn);
      return typeof value === "string" ? [value] : [];
    }
    const shown = [id, "Family", "en", code, "M0", "M1", "won"];
    expect(new Set(textsIn(body))).toEqual(
      new Set([...shown, today(), today(400), "jumble", "in-and-out", "riddle"]),
    );
    const tokens = members.map(({ token }) => token);
    expect(new Set(textsIn((await stored(id)).rows))).toEqual(new Set([...shown, ...tokens]));
  });

  test("breaks a tie by fewer seconds, with an unknown time last", async () => {
    const { id, members } = await newGroup(5);
    for (const [seat, seconds] of [undefined, 30, 0, 30].entries())
      await members[seat].post(win({ seconds }));
    await members[4].post(win({ seconds: 0, mistakes: 1 }));
    const ranks = (await table(id)).members.map(({ name, rank }) => `${rank} ${name}`);
    expect(ranks).toEqual(["1 M2", "2 M1", "2 M3", "4 M0", "5 M4"]);
  });

  test("counts a week from Monday to Sunday, across a new year", async () => {
    const { id, members } = await newGroup(1);
    const dates = ["2098-12-28", "2098-12-29", "2099-01-04", "2099-01-05"];
    passDays(3.5);
    await members[0].post(...dates.map((date, mistakes) => win({ date, mistakes })));
    const tables = await Promise.all(dates.map((date) => table(id, date)));
    expect(tables.map(({ members: [{ week, results }] }) => [week, results.jumble.points])).toEqual([
      [6, 6],
      [9, 5],
      [9, 4],
      [3, 3],
    ]);
  });

  test("names past weeks' winners, the latest first, with ties and without weeks of no points", async () => {
    const { id, members } = await newGroup();
    const plays = [
      [win, () => win({ mistakes: 1 })],
      [() => loss("jumble"), () => loss("riddle")],
      [() => win({ mistakes: 2 }), () => win({ mistakes: 2 })],
      [() => win({ seconds: 9 }), () => win({ seconds: 8 })],
      [win, win],
    ];
    for (const [week, results] of plays.entries()) {
      vi.setSystemTime(OPENED_AT + week * 7 * DAY_MS);
      for (const [seat, result] of results.entries()) await members[seat].post(result());
    }
    const first = { monday: "2098-12-29", points: 6, seats: [0] };
    expect((await table(id)).pastWeeks).toEqual([
      { monday: "2099-01-19", points: 6, seats: [1] },
      { monday: "2099-01-12", points: 4, seats: [0, 1] },
      first,
    ]);
    expect((await table(id, "2099-01-18")).pastWeeks).toEqual([first]);
  });

  test("of any real date is given, and any other date gets 400", async () => {
    const { id, members } = await newGroup(1);
    await members[0].post(win());
    for (const date of ["0000-01-01", "1969-12-31", "2096-02-29", "9999-12-31"])
      expect(await table(id, date)).toMatchObject({ date, members: [{ week: 0, results: {} }] });
    for (const date of ["", "2099-02-29", "2099-1-1", "2099-01-01T00:00Z", "+002099-01-01", "\0".repeat(999)])
      expectProblem(await members[0].read(date), 400, "invalid-date", "not a date");
    const twice = await call("GET", `/groups/${id}?date=2099-01-01&date=2099-01-02`);
    expectProblem(twice, 400, "invalid-request", "date");
  });
});

describe("leaving", () => {
  test.each([
    ["leaves", 1],
    ["is removed", 0],
  ])("a member who %s is erased, with every result, and a repeat is harmless", async (_, caller) => {
    const { id, members } = await newGroup();
    await members[0].post(win({ mistakes: 1 }));
    await members[1].post(win({ seconds: 4321 }), win({ date: today(-7), seconds: 4321 }));
    for (const _ of ["first", "again"]) expect((await members[caller].leave(1)).status).toBe(204);
    const { group, "weeks/2098-12-22": lastWeek, ...days } = (await stored(id)).rows;
    expect(lastWeek).toEqual({ monday: "2098-12-22", points: 0, seats: [] });
    expect(JSON.stringify(group)).not.toMatch(new RegExp(`"M1"|${members[1].token}`));
    expect(Object.values(days).map(Object.keys)).toEqual([["0"]]);
    expectProblem(await members[1].post(win()), 401, "unauthorized", "No seat");
    await joinGroup(id, "Back");
    expect(weeks(await table(id))).toEqual(["M0 5", "Back 0"]);
  });

  test("only the owner removes another member or deletes the group", async () => {
    const { id, members } = await newGroup(3);
    const before = await stored(id);
    for (const [client, status] of [
      [members[1], 403],
      [member(id, STRANGER), 401],
      [member(id), 401],
    ]) {
      const replies = [await client.leave(0, "?forget=true"), await client.leave(2), await client.erase()];
      expect(replies.map((reply) => reply.status)).toEqual([status, status, status]);
    }
    expectProblem(await members[0].leave(3), 404, "not-found", "no seat 3");
    expect(await stored(id)).toEqual(before);
  });

  test("an owner who leaves, or who forgets someone else, still owns the group", async () => {
    const { members } = await newGroup(3);
    await members[0].leave(1, "?forget=true");
    await members[0].leave();
    expect((await members[0].read()).body.you).toEqual({ isOwner: true });
    expectProblem(await members[2].erase(), 403, "forbidden", "owner");
  });

  test("an owner who is forgotten hands the group to its oldest seat, and the last one ends it", async () => {
    const group = await newGroup(4);
    const { id, members } = group;
    await members[3].post(win());
    await members[1].leave(1, "?forget=true");
    for (const _ of ["first", "again"]) expect((await members[0].leave(0, "?forget=true")).status).toBe(204);
    expect(JSON.stringify(await stored(id))).not.toContain(members[0].token);
    expect((await members[2].read()).body).toMatchObject({ owner: 2, you: { isOwner: true } });
    expectProblem(await members[0].erase(), 401, "unauthorized", "No seat");
    await members[2].leave(3);
    expect((await members[2].leave(2, "?forget=true")).status).toBe(204);
    await expectEnded(group);
  });

  test("deleting ends the group and its code", async () => {
    const group = await newGroup();
    await group.members[1].post(win());
    expect((await group.members[0].erase()).status).toBe(204);
    await expectEnded(group);
  });
});

describe("time", () => {
  test("results are kept for 8 weeks, and a week that has lost a day names no winner", async () => {
    const { id, members } = await newGroup(1);
    await members[0].post(win({ date: "2098-12-29" }), win());
    await loseAlarm(stub(id));
    passDays(53);
    expect((await table(id)).pastWeeks).toEqual([{ monday: "2098-12-29", points: 12, seats: [0] }]);
    passDays(3);
    expect([(await table(id)).pastWeeks, weeks(await table(id, "2099-01-01"))]).toEqual([[], ["M0 6"]]);
    passDays(1);
    expect(weeks(await table(id, "2099-01-01"))).toEqual(["M0 0"]);
    expect(Object.keys((await stored(id)).rows)).toEqual(["group"]);
  });

  test("alarms alone drop the results within 9 weeks, and the group and its code after 400 days", async () => {
    const { id, code, members } = await newGroup(1);
    await members[0].post(win());
    const rung = [];
    for (let { alarm } = await stored(id); alarm; { alarm } = await stored(id)) {
      vi.setSystemTime(alarm);
      await evictDurableObject(stub(id));
      await ring(stub(id));
      rung.push([(alarm - OPENED_AT) / DAY_MS, Object.keys((await stored(id)).rows).length]);
    }
    expect(rung.slice(-3)).toEqual([
      [56, 2],
      [63, 1],
      [400, 0],
    ]);
    expect([await stored(id), await contentsOf(env.CODES.getByName(code))]).toEqual([NOTHING, NOTHING]);
  });

  test.each([
    ["A result", ({ members }) => members[0].post(win())],
    ["Joining", ({ id }) => joinGroup(id, "New")],
  ])("%s postpones the end, and reading does not, also when the alarm has failed", async (_, act) => {
    const group = await newGroup(1);
    passDays(100);
    await act(group);
    await loseAlarm(stub(group.id));
    passDays(399.5);
    expect((await group.members[0].read()).status).toBe(200);
    passDays(0.5);
    await expectEnded(group, false);
  });
});
