import { runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { describe, expect, test } from "vitest";
import {
  byCode,
  byName,
  enrolled,
  inClass,
  listed,
  spelling,
  storedIn,
  stub,
  typed,
} from "./class-client.ts";
import { call, expectProblem } from "./client.ts";
import { newClass, newGroup } from "./group-client.ts";
import { contentsOf, NOTHING, passDays, ring } from "./objects.ts";
import { useStoppedClock } from "./race-client.ts";
import { listenTo, upgradeAt } from "./socket-client.ts";

useStoppedClock();

const WEEK = spelling("receive", "stone");
const fresh = () => crypto.randomUUID();
const namesIn = ({ body }) => body.members.map(({ name }) => name);
const join = (id, body) => call("POST", `/groups/${id}/members`, body);

async function expectGone(...codes) {
  for (const code of codes) {
    expect(await contentsOf(env.CODES.getByName(code))).toEqual(NOTHING);
    expectProblem(await call("POST", `/codes/${code}`), 404, "not-found", "code");
  }
}

describe("the roster", () => {
  test("adds each name once, gives everyone a code, and is safe to repeat or to overlap", async () => {
    const { id, teacher } = await enrolled();
    const joined = await byName(id, "Işık");
    await join(id, { name: "Teacher", token: teacher.token });
    const replies = await Promise.all([1, 2].map(() => teacher.enrol(" Ada L ", "IŞIK", "ada  l", "=1+1")));
    expect(replies[1].body).toEqual(replies[0].body);
    expect(namesIn(replies[0])).toEqual(["Işık", "Ada L", "=1+1"]);
    const [{ code }] = replies[0].body.members;
    expect(code).toMatch(/^\w{4}-\w{4}-\w{4}$/);
    for (const method of ["POST", "GET"]) {
      const { body } = await call(method, `/codes/${code.toLowerCase().replaceAll("-", "")}`);
      expect(body).toEqual({ kind: "seat", id, token: joined.token });
    }
    expect((await storedIn(id)).codes).toHaveLength(3);
  });

  test("tells the sockets only when it changes", async () => {
    const { id, teacher } = await enrolled("Ada");
    const socket = await listenTo(await upgradeAt(`/groups/${id}/live`), "changed");
    await teacher.enrol("Ada");
    expect(await socket.drain()).toEqual([]);
    await teacher.enrol("Ben");
    expect(await socket.drain()).toEqual(["changed"]);
  });

  test("adds no name if one is bad or they do not all fit", async () => {
    const { id, teacher } = await enrolled("Ada");
    const before = await storedIn(id);
    const many = (length) => Array.from({ length }, (_, index) => `P${index}`);
    expectProblem(await teacher.enrol("Ben", " "), 400, "invalid-request", "names[1]");
    expectProblem(await teacher.enrol(...many(61)), 400, "invalid-request", "60 items");
    expectProblem(await teacher.enrol(...many(60)), 409, "conflict", "full");
    expect(await storedIn(id)).toEqual(before);
    expect((await teacher.enrol(...many(59))).body.members).toHaveLength(60);
  });

  test("lets a pupil into a closed class, which tells a stranger no name", async () => {
    const { id, teacher, cards } = await enrolled("Ada", "Ben");
    await teacher.send("PATCH", "", { open: false });
    await teacher.send("PATCH", "/members/0", { name: " Ada L. " });
    expect(namesIn(await (await byCode(cards[0].code)).read())).toEqual(["Ada L."]);
    for (const ifNameTaken of ["refuse", "share"])
      expectProblem(await join(id, { name: "Ben", ifNameTaken }), 403, "forbidden", "use their card");
  });

  test("never gives the owner's own seat to a code, a merge or a name", async () => {
    const made = await newClass(1, { name: "Teacher" });
    const teacher = inClass(made.id, made.teacher);
    for (const reply of [
      await teacher.send("POST", "/members/0/code"),
      await teacher.merge(0, 1),
      await teacher.merge(1, 0),
    ])
      expectProblem(reply, 409, "conflict", "owner's");
    expect((await byName(made.id, "Teacher", "share")).seat).toBe(2);
  });
});

describe("merging two pupils", () => {
  test("keeps the first finish of each word, and both their devices and codes", async () => {
    const { id, teacher, pupils, cards } = await enrolled("Ada", "Adda");
    for (const list of ["a", "b"]) await teacher.set(list, WEEK);
    const slow = (word, hour) => typed(word, ["x", word], { hour });
    await pupils[0].hand("a", slow("stone", 10), slow("receive", 12));
    await pupils[1].hand(
      "a",
      typed("stone", ["stone"], { hour: 11 }),
      typed("receive", ["receive"], { hour: 11 }),
    );
    await pupils[1].hand("b", typed("stone"));
    for (const _ of ["first", "again"]) expect((await teacher.merge(1, 0)).status).toBe(204);
    await pupils[1].hand("b", slow("receive", 13));
    const mark = { done: 2, points: 11 };
    expect((await teacher.marks()).body.members).toEqual([
      { seat: 0, name: "Ada", done: 4, points: 22, marks: [mark, mark] },
    ]);
    expect((await (await byCode(cards[1].code)).read()).text).toBe((await pupils[0].read()).text);
    expect(JSON.stringify(await storedIn(id))).not.toMatch(/Adda|words\/1|marks\/1/);
    expectProblem(await teacher.merge(0, 1), 404, "not-found", "no seat 1");
    expectProblem(await teacher.merge(7, 0), 404, "not-found", "no seat 7");
  });

  test("lets a device leave by the seat that it knew, and by no other that has gone", async () => {
    const { teacher, pupils, cards } = await enrolled("Ada", "Adda", "Ben");
    await teacher.merge(1, 0);
    await teacher.leave(2);
    await pupils[1].leave(2);
    expect(namesIn(await teacher.read())).toEqual(["Ada"]);
    await pupils[1].leave(1);
    expect(namesIn(await teacher.read())).toEqual([]);
    await expectGone(...cards.map(({ code }) => code));
  });
});

describe("a name that is taken", () => {
  test("makes another seat unless the request says otherwise, and always in a group of dailies", async () => {
    const { id } = await enrolled("Ada");
    expectProblem(await join(id, { name: "A DA", ifNameTaken: "refuse" }), 409, "conflict", "this name");
    const seats = [
      await byName(id, "Ada"),
      await byName(id, "Ben", "refuse"),
      await byName(id, "Cem", "share"),
    ];
    expect(seats.map(({ seat }) => seat)).toEqual([1, 2, 3]);
    expect((await byName((await newGroup()).id, "M1", "share")).seat).toBe(2);
  });

  test("is found whatever its accents, and by a first name that only one pupil has", async () => {
    const { id } = await listed("Bo Khan", "Zoë Smith", "Łucja", "Al Roy", "Al Day", "René", "Rene");
    for (const [name, seat] of Object.entries({ Bo: 0, "zoe smith": 1, ZOE: 1, lucja: 2, rene: 6 })) {
      const refusal = await join(id, { name, ifNameTaken: "refuse" });
      expect([refusal.status, refusal.body.reason]).toEqual([409, { code: "name-taken" }]);
      expect((await byName(id, name, "share")).seat).toBe(seat);
    }
    const others = [
      await byName(id, "Al", "refuse"),
      await byName(id, "Bo K", "refuse"),
      await byName(id, "Bo"),
    ];
    expect(others.map(({ seat }) => seat)).toEqual([7, 8, 9]);
  });

  test("that is found by its first name is not told in full", async () => {
    const { id } = await listed("Bo Khan");
    const { body } = await (await byName(id, "Bo", "share")).send("GET", "");
    expect(body.members).toMatchObject([{ seat: 0, name: "Bo" }]);
  });

  test("that is shared does not follow a renaming or a merge, which would reveal the roster", async () => {
    const { id, teacher } = await listed("Ada", "Bo", "Robert Khan");
    const [ada, bo] = [await byName(id, "Ada", "share"), await byName(id, "Bo", "share")];
    await teacher.send("PATCH", "/members/0", { name: "Ada Lovelace" });
    await teacher.merge(1, 2);
    expect(namesIn(await teacher.read())).toEqual(["Ada Lovelace", "Robert Khan"]);
    expect([namesIn(await ada.read()), namesIn(await bo.read())]).toEqual([["Ada"], ["Bo"]]);
  });

  test("can be shared to send results, but not to see, replace or erase any", async () => {
    const { id, teacher } = await listed();
    const ada = await byName(id, "Ada");
    await teacher.set("a", WEEK);
    await ada.hand("a", typed("stone", ["stoan", "stone"], { hour: 12 }));
    const first = await byName(id, "ada", "share");
    const other = inClass(id, { token: fresh(), seat: 0 });
    await first.send("POST", "/token", { token: other.token });
    const { body } = await other.hand("a", typed("stone", ["stone"], { hour: 10 }), typed("receive"));
    expect([body.you, body.members, body.done, body.lists[0].done]).toEqual([
      { seat: 0, isOwner: false, isShared: true },
      [{ seat: 0, name: "Ada", week: 0, rank: 1, results: {} }],
      ["stone", "receive"],
      2,
    ]);
    for (const _ of ["first", "again"]) await other.leave(0, "?forget=true");
    expect((await other.read()).body.revoked).toBe("left");
    expect((await ada.read()).body.members[0].week).toBe(11);
  });

  test.each(["GET", "POST"])(
    "is not shared once %s has used the card, even after a merge and a new code",
    async (method) => {
      const { id, teacher, cards } = await listed("Ada Byron", "Lovelace", "Ben");
      const expectRefused = async (name) =>
        expectProblem(await join(id, { name, ifNameTaken: "share" }), 409, "conflict", "uses a card");
      await call(method, `/codes/${cards[0].code}`);
      for (const name of ["Ada Byron", "ada"]) await expectRefused(name);
      await teacher.merge(0, 1);
      await expectRefused("Lovelace");
      await teacher.send("POST", "/members/1/code");
      await expectRefused("Lovelace");
      expect((await byName(id, "Ben", "share")).seat).toBe(2);
    },
  );

  test("is left by a request that is safe to repeat", async () => {
    const other = await byName((await listed("Ada")).id, "Ada", "share");
    expect([(await other.leave()).status, (await other.leave()).status]).toEqual([204, 204]);
  });

  test("is shared by 30 devices at most, and one that asks again is not counted twice", async () => {
    const { id, teacher } = await listed("Ada", "Ben");
    const tokens = Array.from({ length: 30 }, fresh);
    for (const token of [...tokens, tokens[0]])
      expect((await join(id, { name: "Ada", token, ifNameTaken: "share" })).body.seat).toBe(0);
    expectProblem(await join(id, { name: "Ada", ifNameTaken: "share" }), 409, "conflict", "30");
    expectProblem(await teacher.merge(1, 0), 409, "conflict", "30");
  });
});

describe("replacing", () => {
  test("a pupil's code shuts out their devices and keeps their results, once for each nonce", async () => {
    const { id, teacher, cards } = await listed("Ada");
    const namesake = await byName(id, "Ada", "share");
    const ada = await byCode(cards[0].code);
    await teacher.set("a", WEEK);
    await ada.hand("a", typed("stone"));
    const replace = async (nonce) => (await teacher.send("POST", `/members/0/code?nonce=${nonce}`)).body;
    const nonce = fresh();
    const card = await replace(nonce);
    const device = await byCode(card.code);
    expect(await replace(nonce)).toEqual(card);
    expect((await device.read()).body.members[0].week).toBe(6);
    for (const old of [ada, namesake])
      expect((await old.read()).body).toMatchObject({ revoked: "replaced", members: [] });
    await replace(fresh());
    await expectGone(cards[0].code, card.code);
  });

  test("the key cancels the one before, and a key gives the owner's present token", async () => {
    const { id, teacher, pupils } = await enrolled("Ada");
    const first = (await teacher.send("POST", "/key")).body;
    const path = `/key?nonce=${fresh()}`;
    const { key, made } = (await teacher.send("POST", path)).body;
    expect((await teacher.send("POST", path)).body).toEqual({ key, made });
    expect(key).toMatch(/^(\w{4}-){4}\w{4}$/);
    await expectGone(first.key);
    const token = fresh();
    await teacher.send("POST", "/token", { token });
    expect((await call("POST", `/codes/${key}`)).body).toEqual({ kind: "teacher", id, token });
    const { body, text } = await (await byCode(key)).read();
    expect([body.keyMade, text.includes(key)]).toEqual([new Date().toISOString(), false]);
    expect((await pupils[0].read()).body.keyMade).toBeUndefined();
  });
});

describe("erasing", () => {
  async function used() {
    const made = await enrolled("Ada", "Ben");
    for (const list of ["1", "a", "b"]) {
      await made.teacher.set(list, WEEK);
      await made.pupils[0].hand(list, typed("stone", ["stoan", "stone"]));
    }
    const { key } = (await made.teacher.send("POST", "/key")).body;
    return { ...made, codes: [...made.cards.map(({ code }) => code), key] };
  }

  test("a pupil leaves no name, try, token or code of theirs", async () => {
    const { id, teacher, pupils, codes } = await used();
    await teacher.leave(0);
    const traces = new RegExp(["Ada", "stoan", "words/0", "marks/0", pupils[0].token, codes[0]].join("|"));
    expect(JSON.stringify(await storedIn(id))).not.toMatch(traces);
    await expectGone(codes[0]);
    expect(namesIn(await (await byCode(codes[1])).read())).toEqual(["Ben"]);
  });

  test.each([
    ["is deleted", (teacher) => teacher.erase(), ["deleted"]],
    ["expires", () => passDays(401), []],
  ])("a class that %s leaves none of its codes", async (_, end, left) => {
    const { id, teacher, codes } = await used();
    await end(teacher);
    await ring(stub(id));
    expect(Object.keys(await storedIn(id))).toEqual(left);
    await expectGone(...codes);
  });

  test("a code that a failure left claimed gives nothing, and goes with the next change", async () => {
    const { id, teacher } = await enrolled();
    const stray = "AAAA-BBBB-CCCC";
    await env.CODES.getByName(stray).claim({ kind: "seat", id });
    await runInDurableObject(stub(id), (_, { storage }) => storage.kv.put("codes", [stray]));
    expect((await call("POST", `/codes/${stray}`)).status).toBe(404);
    await teacher.enrol("Ada");
    await expectGone(stray);
  });
});
