// What a table says over time: to a socket, of a game that was played twice, and of past weeks.
import { evictDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { describe, expect, test, vi } from "vitest";
import { MAX_WATCHERS } from "../../worker/groups/watchers.ts";
import { expectProblem } from "./client.ts";
import { climbed, joinGroup, loss, newClass, newGroup, solved, table, today, win } from "./group-client.ts";
import { contentsOf, NOTHING, passDays } from "./objects.ts";
import { useStoppedClock } from "./race-client.ts";
import { listenTo, upgradeAt } from "./socket-client.ts";

// Each test begins on Thursday 2099-01-01, in the week of Monday 2098-12-29.
useStoppedClock();

const stub = (id) => env.GROUPS.getByName(id);
const watch = async (id, query = "") => listenTo(await upgradeAt(`/groups/${id}/live${query}`), "changed");

describe("a socket", () => {
  test("is told of each change, also after the object has slept, and not of a read or a refusal", async () => {
    const { id, members } = await newGroup();
    const [owner, other] = members;
    const { drain, closed } = await watch(id);
    await evictDurableObject(stub(id));
    for (const change of [
      () => joinGroup(id, "New"),
      () => other.post(win()),
      () => owner.send("PATCH", "", { title: "Ours" }),
      () => other.send("POST", "/token", { token: "the-token-after-unlinking" }),
      () => owner.leave(1),
    ]) {
      await change();
      expect(await drain()).toEqual(["changed"]);
    }
    await owner.read();
    await other.erase();
    expect(await drain()).toEqual([]);
    await owner.erase();
    expect(await closed).toBe(1000);
  });

  test("of a pupil is spared the others' results", async () => {
    const { id, teacher, pupils } = await newClass();
    const sockets = [await watch(id), await watch(id, "?results=false")];
    const heard = () => Promise.all(sockets.map(({ drain }) => drain()));
    await pupils[0].post(solved("tea"));
    expect(await heard()).toEqual([["changed"], []]);
    await teacher.leave(1);
    expect(await heard()).toEqual([["changed"], ["changed"]]);
  });

  test("is closed if it speaks, or is the oldest of too many", async () => {
    const { id } = await newGroup(1);
    const talker = await watch(id);
    talker.webSocket.send("hello");
    expect(await talker.closed).toBe(1008);
    const oldest = await watch(id);
    vi.setSystemTime(Date.now() + 1);
    for (let more = 0; more < MAX_WATCHERS; more++)
      (await upgradeAt(`/groups/${id}/live`)).webSocket.accept();
    expect(await oldest.closed).toBe(1000);
  });

  test("to an unknown group is refused, and stores nothing", async () => {
    const id = "nobody-has-made-this-group";
    expect((await upgradeAt(`/groups/${id}/live`)).status).toBe(404);
    expect(await contentsOf(stub(id))).toEqual(NOTHING);
  });
});

describe("of two results for one puzzle", () => {
  const at = async (result, time) => ({
    ...(await result),
    finished: time && { date: today(), at: `${today()}T${time}` },
  });

  test.each([
    ["the earlier finish replaces the later", "10:00Z", "09:00Z", "won"],
    ["instants are compared, and not their spellings", "10:00Z", "11:00+02:00", "won"],
    ["a later finish changes nothing", "09:00Z", "10:00Z", "lost"],
    ["the first stands if it has no time", undefined, "09:00Z", "lost"],
    ["the first stands if the second has no time", "10:00Z", undefined, "lost"],
  ])("%s", async (_, lostAt, wonAt, status) => {
    const [{ members }, { pupils }] = [await newGroup(1), await newClass(1)];
    const givenUp = { ...solved("tea"), moves: [{ action: "give-up" }] };
    for (const [player, lost, won] of [
      [members[0], loss("jumble"), win()],
      [pupils[0], givenUp, solved("tea")],
    ]) {
      await player.post(at(lost, lostAt));
      const { body } = await player.post(at(won, wonAt));
      expect(Object.values(body.members[0].results)).toMatchObject([{ status }]);
    }
  });

  test("a time that is none is refused", async () => {
    const { members } = await newGroup(1);
    expectProblem(await members[0].post(at(win(), "noon")), 400, "invalid-request", "finished");
  });
});

describe("a climb", () => {
  test("shows its height, steps and lives, and has no points, even at the top", async () => {
    const { id, members } = await newGroup();
    await members[0].post(climbed(16, 600), win({ mistakes: 1 }));
    await members[1].post(climbed(3));
    const [top, low] = (await table(id)).members;
    const clean = { mistakes: 0, hints: 0, points: 0, steps: 16, lives: 5 };
    expect(top.results.climb).toEqual({ ...clean, status: "won", height: 16, seconds: 600 });
    expect(low.results.climb).toEqual({ ...clean, status: "lost", height: 3 });
    expect([top.week, low.week]).toEqual([5, 0]);
  });

  test("changes no rank, tie or winner, whether its time is long, short or unknown", async () => {
    const { id, members } = await newGroup(5);
    for (const [seat, seconds] of [30, 30, 40].entries()) await members[seat].post(win({ seconds }));
    await members[0].post(climbed(16, 900));
    await members[1].post(climbed(2));
    await members[3].post(climbed(16, 1));
    expect((await table(id)).members.map(({ rank }) => rank)).toEqual([1, 1, 3, 4, 4]);
    vi.setSystemTime("2099-01-05T12:00Z");
    expect((await table(id)).pastWeeks).toEqual([{ monday: "2098-12-29", points: 6, seats: [0, 1] }]);
  });
});

describe("a past week", () => {
  const WEEK = { monday: "2098-12-29", points: 6, seats: [1] };
  const pastWeeks = async (id) => (await table(id, "2099-01-05")).pastWeeks;

  async function wonByTheSecond() {
    const group = await newGroup();
    await group.members[0].post(win({ mistakes: 1 }));
    await group.members[1].post(win());
    return group;
  }

  test("is named only once its Sunday has ended in the last time zone", async () => {
    const { id } = await wonByTheSecond();
    vi.setSystemTime("2099-01-05T11:59:59Z");
    expect(await pastWeeks(id)).toEqual([]);
    vi.setSystemTime("2099-01-05T12:00Z");
    expect(await pastWeeks(id)).toEqual([WEEK]);
  });

  test("keeps its winner when a result comes late", async () => {
    const { id, members } = await wonByTheSecond();
    vi.setSystemTime("2099-01-05T12:00Z");
    expect((await members[0].post(win({ date: "2099-01-04" }))).body.members[0]).toMatchObject({
      seat: 0,
      week: 11,
    });
    expect(await pastWeeks(id)).toEqual([WEEK]);
  });

  test("does not pass to the runner-up when its winner is removed, and is erased with its results", async () => {
    const { id, members } = await wonByTheSecond();
    vi.setSystemTime("2099-01-05T12:00Z");
    await members[0].leave(1);
    await evictDurableObject(stub(id));
    expect(await pastWeeks(id)).toEqual([{ ...WEEK, seats: [] }]);
    expect(JSON.stringify(await contentsOf(stub(id)))).not.toContain('"M1"');
    passDays(56);
    expect(await pastWeeks(id)).toEqual([]);
    expect(Object.keys((await contentsOf(stub(id))).rows)).toEqual(["group"]);
  });
});
