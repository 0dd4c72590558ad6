import { evictDurableObject, listDurableObjectIds, runDurableObjectAlarm } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { describe, expect, test } from "vitest";
import { MAX_MEMBERS } from "../../shared/people/group.ts";
import { call, expectProblem } from "./client.ts";
import { joinGroup, member, newGroup } from "./group-client.ts";
import { contentsOf, loseAlarm, NOTHING, passDays } from "./objects.ts";
import { endAll, party, useCode } from "./party-client.ts";
import { join, pass, running, seated, snapshot, useStoppedClock } from "./race-client.ts";

useStoppedClock();

async function liveCodes() {
  const ids = await listDurableObjectIds(env.CODES);
  const contents = await Promise.all(ids.map((id) => contentsOf(env.CODES.get(id))));
  return contents.flatMap(({ rows }) => rows.code?.id ?? []);
}

describe.each([
  {
    path: "/races",
    objects: env.RACES,
    fields: { game: "jumble" },
    bad: { game: undefined },
    client: seated,
  },
  { path: "/groups", objects: env.GROUPS, fields: { title: "Ours" }, bad: { title: "" }, client: member },
])("POST $path with a token", ({ path, objects, fields, bad, client }) => {
  const create = (token, more = { name: "Ada" }) => call("POST", path, { ...fields, token, ...more });
  const contents = (id) => contentsOf(objects.getByName(id));
  const erase = (ticket) => client(ticket.id, ticket).erase();

  test.each([
    ["a seat", { name: "Ada" }, 0],
    ["no seat", {}, undefined],
  ])(
    "gives a maker with %s the same reply whatever the body says, and changes nothing",
    async (_, first, seat) => {
      const token = crypto.randomUUID();
      const { body, headers } = await create(token, first);
      expect([body.token, body.seat]).toEqual([token, seat]);
      const before = await contents(body.id);
      await evictDurableObject(objects.getByName(body.id));
      pass(10);
      for (const more of [{}, { name: "Bo", language: "de" }, { name: "", ...bad }]) {
        const again = await create(token, more);
        expect([again.status, again.body, again.headers.get("location")]).toEqual([
          201,
          body,
          headers.get("location"),
        ]);
      }
      expect(await contents(body.id)).toEqual(before);
    },
  );

  test("makes one object, seat and code when requests overlap", async () => {
    const token = crypto.randomUUID();
    const replies = await Promise.all(
      Array.from({ length: 6 }, (_, index) => create(token, { name: `P${index}` })),
    );
    const [{ body }] = replies;
    expect(replies.map((reply) => reply.body)).toEqual(Array(6).fill(body));
    const shown = (await client(body.id).read()).body;
    expect(shown.players ?? shown.members).toHaveLength(1);
    expect((await useCode(body.code)).body.id).toBe(body.id);
    expect((await liveCodes()).filter((id) => id === body.id)).toHaveLength(1);
  });

  test("does not seat a maker who has left", async () => {
    const { body } = await create(crypto.randomUUID());
    await client(body.id, body).leave();
    expect((await create(body.token)).body).toEqual(body);
    expect(JSON.stringify(await contents(body.id))).not.toContain("Ada");
  });

  // A deleted group's token makes nothing more.
  const deletions = [
    ["was deleted", erase],
    [
      "was deleted and cleared",
      (ticket) => erase(ticket).then(() => runDurableObjectAlarm(objects.getByName(ticket.id))),
    ],
  ];
  test.each([
    ...(path === "/races" ? deletions : []),
    ["expired unnoticed", ({ id }) => loseAlarm(objects.getByName(id)).then(() => passDays(400))],
  ])("starts afresh when the first %s", async (_, end) => {
    const { body: first } = await create(crypto.randomUUID());
    await end(first);
    const { body } = await create(first.token, { name: "Bo" });
    expect(await runDurableObjectAlarm(objects.getByName(body.id))).toBe(true);
    const { text } = await client(body.id).read();
    expect([text.includes("Ada"), text.includes("Bo")]).toEqual([false, true]);
    expect((await useCode(body.code)).body.id).toBe(body.id);
    expect(await contentsOf(env.CODES.getByName(first.code))).toEqual(NOTHING);
    expect((await contents(body.id)).rows).not.toHaveProperty("remains");
  });

  test("refuses a malformed one, and keeps nothing of a refused request", async () => {
    expectProblem(await create("short"), 400, "invalid-request", "token must be 16 to 64");
    const token = crypto.randomUUID();
    expect((await create(token, bad)).status).toBe(400);
    expect((await create(token)).body.seat).toBe(0);
  });
});

test("one token makes a race and a group whose ids are its SHA-256 digests", async () => {
  const token = "a-token-of_my-own";
  const race = await call("POST", "/races", { game: "jumble", token });
  const group = await call("POST", "/groups", { title: "Ours", token });
  expect([race.body.id, group.body.id]).toEqual([
    "76aaca7b31a05488d10c1b5688495f7d",
    "68ec9e6b8e85289bbf9ddc82fc715e25",
  ]);
});

describe("a token that has a seat gets it back", () => {
  test.each([
    ["a plain race", { seconds: undefined, name: "Host" }, 8],
    ["a party", { seats: 3, rounds: 2 }, 3],
  ])("in %s that is full, in play or over", async (_, settings, size) => {
    const { id, host, players } = await party(settings, size);
    const { token, seat } = players[1];
    for (const goOn of [() => {}, () => host.start(), () => pass(3), () => endAll(id, host)]) {
      await goOn();
      expect(await join(id, "Other", token)).toMatchObject({ status: 201, body: { token, seat } });
    }
    expect((await snapshot(id)).players).toHaveLength(size);
  });

  test("in a rematch that is full, in play or over", async () => {
    const { players } = await running();
    pass(600);
    const { body } = await players[1].rematch();
    const fill = () => Promise.all(Array.from({ length: 7 }, () => join(body.id, "Guest")));
    for (const goOn of [fill, () => seated(body.id, players[1]).start(), () => pass(603)]) {
      await goOn();
      expect((await players[1].rematch()).body).toEqual(body);
    }
    expect((await snapshot(body.id)).status).toBe("over");
  });

  test("in a full group", async () => {
    const { id, members } = await newGroup(MAX_MEMBERS);
    const { token, seat } = members[1];
    expect(await joinGroup(id, "Other", token)).toMatchObject({ status: 201, body: { token, seat } });
  });
});
