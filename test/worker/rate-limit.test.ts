import { env } from "cloudflare:workers";
import { afterEach, expect, test, vi } from "vitest";
import { app } from "../../worker/app.ts";
import { RATE_LIMITS } from "../../worker/http/rate-limit.ts";
import { enrolled } from "./class-client.ts";
import { CAR, call, createOpen, expectProblem, letters, read } from "./client.ts";
import { newGroup, win } from "./group-client.ts";
import { contentsOf, NOTHING } from "./objects.ts";
import { newPlayer, saved } from "./player-client.ts";
import { lobby } from "./race-client.ts";

const from = (address) => ({ "cf-connecting-ip": address });

/** The count starts anew each minute by the clock, so the allowance is used up again if a minute began meanwhile. */
async function withAllowance(name, left, key, work) {
  for (let attempt = 0; ; attempt++) {
    const minute = Math.floor(Date.now() / 60_000);
    const address = `${key}.${attempt}`;
    await env[name].limit({ key: address, delta: RATE_LIMITS[name] - left });
    const outcome = await work(from(address));
    if (minute === Math.floor(Date.now() / 60_000)) return outcome;
  }
}

test("an address may start 300 games a minute, and then still play, while others start theirs", async () => {
  const open = await createOpen();
  const { id, replies } = await withAllowance("GAME_LIMIT", 1, "198.51.100", async (headers) => {
    const id = crypto.randomUUID();
    const replies = {
      last: await call("POST", "/games", CAR, headers),
      posted: await call("POST", "/games", CAR, headers),
      put: await call("PUT", `/games/${id}`, { puzzle: CAR }, headers),
      move: await call("POST", `/games/${open}/moves`, { base: 0, moves: letters("c") }, headers),
      other: await call("POST", "/games", CAR, from("192.0.2.1")),
    };
    return { id, replies };
  });
  expect([replies.last.status, replies.move.status, replies.other.status]).toEqual([201, 200, 201]);
  for (const refused of [replies.posted, replies.put]) {
    expectProblem(refused, 429, "rate-limited", "300 requests a minute");
    expect(refused.headers.get("retry-after")).toBe("60");
  }
  expect((await read(id)).status).toBe(404);
});

test.each([
  ["2001:db8:0:7::1", "2001:0DB8:0000:0007:ffff:1:2:3", true],
  ["2001:db8:0:7::1", "2001:db8:0:8::1", false],
  ["::ffff:192.0.2.1", "::ffff:192.0.2.2", false],
  ["192.0.2.1", "192.0.2.2", false],
])("%s and %s share one limit: %s", async (one, other, isShared) => {
  const keys = [];
  const GAME_LIMIT = { limit: async ({ key }) => ({ success: keys.push(key) < 0 }) };
  for (const address of [one, other]) {
    const init = { method: "POST", headers: from(address), body: JSON.stringify(CAR) };
    expect((await app.request("/api/v1/games", init, { GAME_LIMIT })).status).toBe(429);
  }
  expect(keys[0] === keys[1]).toBe(isShared);
});

afterEach(() => vi.useRealTimers());

test.each(Object.keys(RATE_LIMITS))("%s is in wrangler.toml as the Worker states it", async (name) => {
  const outcomes = await withAllowance(name, 1, "100.64.0", async (headers) => {
    const count = async () => (await env[name].limit({ key: headers["cf-connecting-ip"] })).success;
    return [await count(), await count()];
  });
  expect(outcomes).toEqual([true, false]);
});

test.each([
  ["GAME_LIMIT", ["game"]],
  ["PLAYER_LIMIT", ["player", "tombstone"]],
  ["INVITATION_LIMIT", ["race", "rematch", "group", "linkCode"]],
  ["LOOKUP_LIMIT", ["lookup"]],
])("once %s is used up, only these are refused: %s", async (name, expected) => {
  const [player, group, race] = [await newPlayer(), await newGroup(1), await lobby()];
  await race.players[0].start();
  for (const each of race.players) await each.leave();
  const { token } = race.players[0];
  const { replies, unknown } = await withAllowance(
    name,
    0,
    `203.0.${Object.keys(RATE_LIMITS).indexOf(name)}`,
    async (address) => {
      const post = (path, body, bearer = group.members[0].token) =>
        call("POST", path, body, { ...address, authorization: `Bearer ${bearer}` });
      const unknown = crypto.randomUUID();
      const replies = {
        game: await post("/games", CAR),
        player: await post(`/players/${unknown}/sync`, {}),
        tombstone: await call("DELETE", `/players/${crypto.randomUUID()}`, undefined, address),
        race: await post("/races", { game: "jumble", name: "Host" }),
        rematch: await post(`/races/${race.id}/rematch`, {}, token),
        group: await post("/groups", { title: "Family" }),
        linkCode: await post(`/players/${player.id}/codes`),
        lookup: await post(`/codes/${group.code}`),
        sync: await post(`/players/${player.id}/sync`, { games: [saved()] }),
        seat: await post(`/races/${race.id}/players`, { name: "P0", token }),
        member: await post(`/groups/${group.id}/members`, { name: unknown.slice(0, 8) }),
        result: await post(`/groups/${group.id}/results`, { results: [await win()] }),
      };
      return { replies, unknown };
    },
  );
  expect(Object.keys(replies).filter((kind) => replies[kind].status >= 300)).toEqual(expected);
  for (const kind of expected)
    expectProblem(replies[kind], 429, "rate-limited", `${RATE_LIMITS[name]} requests a minute`);
  if (expected.includes("player")) expect(await contentsOf(env.PLAYERS.getByName(unknown))).toEqual(NOTHING);
});

test("a class's codes count as invitations, and guesses at them as wrong codes", async () => {
  const { id, teacher, cards } = await enrolled("Ada");
  const made = await withAllowance("INVITATION_LIMIT", 0, "198.18.1", async (address) => {
    const headers = { ...address, authorization: `Bearer ${teacher.token}` };
    const statuses = [];
    for (const path of ["roster", "members/0/code", "key"])
      statuses.push((await call("POST", `/groups/${id}/${path}`, { names: [] }, headers)).status);
    return statuses;
  });
  const guessed = await withAllowance("WRONG_CODE_LIMIT", 1, "198.18.2", async (headers) => {
    const statuses = [];
    for (const typed of ["A".repeat(12), cards[0].code, "A".repeat(20), cards[0].code])
      statuses.push((await call("GET", `/codes/${typed}`, undefined, headers)).status);
    return statuses;
  });
  expect([made, guessed]).toEqual([
    [429, 429, 429],
    [404, 200, 429, 429],
  ]);
});

test("only wrong codes use up the guesses, and then a right one is refused too, unspent, for a minute", async () => {
  const [player, group] = [await newPlayer(), await newGroup(1)];
  const { code } = (await call("POST", `/players/${player.id}/codes`)).body;
  const tryCode = async (typed, headers) =>
    (await call("POST", `/codes/${typed}`, undefined, headers)).status;
  const { statuses, headers } = await withAllowance("WRONG_CODE_LIMIT", 1, "198.18.0", async (headers) => {
    const statuses = [];
    for (const typed of [group.code, "no-code", "AAAA-AAAA", group.code, "AAAA-AAAB", group.code])
      statuses.push(await tryCode(typed, headers));
    return { statuses, headers };
  });
  expect(statuses).toEqual([200, 404, 404, 200, 429, 429]);
  expect([await tryCode(code, headers), await tryCode(group.code, from("192.0.2.9"))]).toEqual([429, 200]);
  vi.setSystemTime(Date.now() + 60_000);
  expect(await tryCode(code, headers)).toBe(200);
});
