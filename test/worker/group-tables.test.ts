// What a table says over time: to a socket, of a game that was played twice, and of past weeks.
import { evictDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { describe, expect, test, vi } from "vitest";
import { MAX_WATCHERS } from "../../worker/groups/watchers.ts";
import { expectProblem } from "./client.ts";
import { joinGroup, loss, newClass, newGroup, solved, table, today, win } from "./group-client.ts";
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
