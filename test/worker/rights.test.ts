import { describe, expect, test } from "vitest";
import { causeIn, MAX_REVOKED, withRevoked } from "../../worker/groups/revoked.ts";
import { call, expectProblem } from "./client.ts";
import { joinGroup, member, newClass, newGroup, solved, win } from "./group-client.ts";
import { useStoppedClock } from "./race-client.ts";
import { cellsUnder } from "./rights-tables.ts";

useStoppedClock();

const fresh = () => crypto.randomUUID();
const replace = (client, token) => client.send("POST", "/token", { token });
const change = (client, body) => client.send("PATCH", "", body);

/** A group or a class with someone of each column in it, or out of it. */
async function sceneOf(isClass, open) {
  const made = await (isClass ? newClass(3) : newGroup(4));
  const [unlinked, someone, removed, other] = made.members ?? [made.teacher, ...made.pupils];
  const result = () => (isClass ? solved("tea") : win());
  await other.post(result());
  const owner = member(made.id, { token: fresh(), seat: unlinked.seat });
  await replace(unlinked, owner.token);
  await owner.leave(removed.seat);
  await change(owner, { open });
  const { id } = (await call("POST", `/codes/${made.code}`)).body;
  const people = {
    Owner: owner,
    Member: someone,
    "Removed member": removed,
    "Unlinked device": unlinked,
    "Link or code": member(id, { seat: other.seat }),
  };
  return { id, open, owner, other, people, result, seen: async () => (await owner.read()).body };
}

const seatsIn = ({ members }) => members.map(({ seat }) => seat);
const pointsIn = ({ members }) => members.reduce((sum, { week }) => sum + week, 0);

/** Each tries it, and gives whether that had its effect. */
const DEEDS = {
  "Read the table": async (client) => (await client.read()).text.includes('"M3"'),
  "Read the list": async (client) => (await client.read()).text.includes("stone"),
  "See another's name or results": async (client) => /"P2"|"won"/.test((await client.read()).text),
  "Join with a new token": async (_, { id, seen }) => {
    await joinGroup(id, "Newcomer", fresh());
    return (await seen()).members.some(({ name }) => name === "Newcomer");
  },
  "Get their seat back": async ({ token, seat }, { id }) => {
    const { status, body } = await joinGroup(id, "Again", token);
    return status === 201 && body.seat === seat;
  },
  "Send a result": async (client, { result, seen }) => {
    await client.post(result());
    return pointsIn(await seen()) > 6;
  },
  "Replace their token": async (client, { id }) => {
    const token = fresh();
    await replace(client, token);
    return "you" in (await member(id, { token }).read()).body;
  },
  "Remove someone else": async (client, { other, seen }) => {
    await client.leave(other.seat);
    return !seatsIn(await seen()).includes(other.seat);
  },
  "Rename it": async (client, { seen }) => {
    await change(client, { title: "Mine" });
    return (await seen()).title === "Mine";
  },
  "Close or open it": async (client, { open, seen }) => {
    await change(client, { open: !open });
    return (await seen()).open !== open;
  },
  Leave: async (client, { seen }) => {
    const before = seatsIn(await seen());
    await client.leave();
    return seatsIn(await seen()).length < before.length;
  },
  "Delete it": async (client, { owner }) => {
    await client.erase();
    return (await owner.read()).status === 404;
  },
};

const WHEN_OPEN_AND_CLOSED = { yes: [true, true], "while open": [true, false], no: [false, false] };

describe.each(["In a group", "In a class"])("%s", (heading) => {
  test.each(cellsUnder(heading))("%s, %s: %s", async (row, column, cell) => {
    const outcomes = [];
    for (const open of [true, false]) {
      const scene = await sceneOf(heading === "In a class", open);
      outcomes.push(await DEEDS[row](scene.people[column], scene));
    }
    expect(outcomes).toEqual(WHEN_OPEN_AND_CLOSED[cell]);
  });
});

describe("a token that has been taken back", () => {
  test.each([
    ["removed", (owner, gone) => owner.leave(gone.seat)],
    ["left", (_, gone) => gone.leave()],
    ["replaced", (_, gone) => replace(gone, fresh())],
  ])("is told that it was %s, and a stranger's is told nothing", async (revoked, takeBack) => {
    const { id, members } = await newGroup();
    const [owner, gone] = members;
    await takeBack(owner, gone);
    for (const [client, why] of [
      [gone, revoked],
      [member(id, { token: fresh() }), undefined],
    ]) {
      await change(owner, { open: true });
      expect((await client.read()).body.revoked).toBe(why);
      expect((await client.post(win())).body.reason).toEqual({ code: "token-unknown", revoked: why });
      await change(owner, { open: false });
      const { status, body } = await client.read();
      expect([status, body.reason]).toEqual([403, { code: "group-closed", revoked: why }]);
    }
  });

  test("takes no new seat, so a delayed copy of its request to join leaves no name", async () => {
    const { id, members } = await newGroup();
    await members[1].leave();
    expectProblem(await joinGroup(id, "M1", members[1].token), 401, "unauthorized", "No seat");
  });

  test("is remembered until 500 others have been", () => {
    let revoked = withRevoked(undefined, "first", "left");
    for (let count = 1; count < MAX_REVOKED; count++) revoked = withRevoked(revoked, `${count}`, "removed");
    expect(causeIn(revoked, "first")).toBe("left");
    expect(causeIn(withRevoked(revoked, "last", "left"), "first")).toBeUndefined();
  });
});

describe("replacing a token", () => {
  test("keeps the seat, its results and the group, and is safe to repeat", async () => {
    const { id, members } = await newGroup();
    const [before, token] = [(await members[0].post(win())).body, fresh()];
    for (const _ of ["first", "again"]) expect((await replace(members[0], token)).status).toBe(204);
    expect((await member(id, { token }).read()).body).toEqual(before);
  });

  test("leaves the maker's first token nothing to learn from repeating its request", async () => {
    const { members } = await newGroup();
    await replace(members[0], fresh());
    expectProblem(
      await call("POST", "/groups", { title: "Again", token: members[0].token }),
      401,
      "unauthorized",
      "No seat",
    );
  });

  test("is refused for a token that is, or was, someone else's, or is malformed", async () => {
    const { members } = await newGroup(3);
    await members[2].leave();
    for (const { token } of [members[0], members[2]])
      expectProblem(await replace(members[1], token), 409, "conflict", "Choose another");
    expectProblem(await replace(members[1], "short"), 400, "invalid-request", "16 to 64");
  });
});

test("a change leaves alone what it does not name, and a bad title changes nothing", async () => {
  const [owner] = (await newGroup(1)).members;
  await change(owner, { open: false });
  expect((await change(owner, { title: " Cousins " })).body).toMatchObject({ title: "Cousins", open: false });
  expectProblem(await change(owner, { title: "x".repeat(61), open: true }), 400, "invalid-request", "60");
  expect((await change(owner, {})).body).toMatchObject({ title: "Cousins", open: false });
});

test("a deleted group says so, and its maker's token cannot make it again", async () => {
  const [owner] = (await newGroup(1)).members;
  await owner.erase();
  expect((await owner.read()).body.reason).toEqual({ code: "group-not-found", deleted: true });
  expect((await member("a-group-that-never-was").read()).body.reason).toEqual({ code: "group-not-found" });
  expectProblem(
    await call("POST", "/groups", { title: "Again", token: owner.token }),
    410,
    "gone",
    "deleted",
  );
});
