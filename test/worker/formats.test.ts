import { evictDurableObject, runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { expect, onTestFinished, test, vi } from "vitest";
import samples from "../formats/v1/game-objects.json" with { type: "json" };
import races from "../formats/v1/race-objects.json" with { type: "json" };
import objects from "../formats/v2/objects.json" with { type: "json" };
import classes from "../formats/v3/class-objects.json" with { type: "json" };
import objects3 from "../formats/v3/objects.json" with { type: "json" };
import { byCode, inClass, spelling, typed } from "./class-client.ts";
import { call, move, read } from "./client.ts";
import { endAll } from "./party-client.ts";
import { stub as raceStub, seated, snapshot } from "./race-client.ts";

const GIVE_UP = { action: "give-up" };
const ADDED_SINCE = { mistakes: expect.any(Number), hints: expect.any(Number) };
/** These two are worked out for each reply, and are no part of what was stored. */
const withoutEnding = ({ share: _share, meaning: _meaning, ...game }) => game;
const named = samples.map((sample) => [sample.game.sealed ? "sealed" : "open", sample.game.game, sample]);

test.each(named)("version 1's %s %s is whole, and plays on if unfinished", async (_kind, _name, sample) => {
  const { rows, lastModified, game } = sample;
  vi.setSystemTime(lastModified);
  onTestFinished(() => vi.useRealTimers());
  const stub = () => env.GAMES.getByName(game.id);
  await runInDurableObject(stub(), (_, { storage }) => {
    for (const [key, value] of Object.entries(rows)) storage.kv.put(key, value);
  });
  await evictDurableObject(stub());
  const opened = await read(game.id);
  expect(withoutEnding(opened.body)).toEqual({ ...game, ...ADDED_SINCE });
  expect(opened.headers.get("last-modified")).toBe(lastModified);

  const playing = game.status === "playing";
  expect((await move(game.id, [GIVE_UP], game.moves.length)).status).toBe(playing ? 200 : 422);
  await evictDurableObject(stub());
  expect((await read(game.id)).body).toMatchObject({
    puzzle: rows.game.puzzle,
    moves: playing ? [...game.moves, GIVE_UP] : game.moves,
  });
});

const stubOf = ({ binding, name }) => env[binding].getByName(name);

async function load(sample) {
  await runInDurableObject(stubOf(sample), async (_, { storage }) => {
    await storage.deleteAll();
    for (const [key, value] of Object.entries(sample.rows)) storage.kv.put(key, value);
    if (sample.table) storage.sql.exec(sample.table.schema);
    for (const { change, key, json } of sample.table?.entries ?? [])
      storage.sql.exec("INSERT INTO entries VALUES (?, ?, ?)", change, key, json);
  });
  await evictDurableObject(stubOf(sample));
}

const loadRace = (rows) => load({ binding: "RACES", name: rows.race.id, rows });

test.each(races)("version 1's race that is $snapshot.status is whole, and can be left", async (sample) => {
  const { id, seats } = sample.rows.race;
  vi.setSystemTime(sample.snapshot.now);
  onTestFinished(() => vi.useRealTimers());
  await loadRace(sample.rows);
  const { players: racers, status } = sample.snapshot;
  const number = expect.any(Number);
  const result = status === "over" && { seconds: number, earned: number, standing: number, spareMs: number };
  expect(await snapshot(id)).toEqual({
    ...sample.snapshot,
    ...{ level: "normal", language: "en", seats: 8, rounds: 1, seconds: 600, round: 1 },
    players: racers.map((racer) => ({ ...racer, away: false, points: number, ...result })),
  });
  const players = seats.flatMap(({ seat, player }) => (player ? seated(id, { seat, ...player }) : []));
  for (const [index, game] of sample.games.entries())
    expect(withoutEnding((await players[index].game()).body)).toEqual({ ...game, ...ADDED_SINCE });
  for (const player of players) expect((await player.leave()).status).toBe(204);
  expect((await snapshot(id)).players.filter(({ status }) => status === "playing")).toEqual([]);
});

test("a plain race that ran out of time in format 1 still says who was cut off, and its maker can delete it", async () => {
  const { rows, snapshot: before } = races.find((sample) => sample.snapshot.status === "over");
  const { id, seats } = rows.race;
  vi.setSystemTime(Date.parse(before.now) + 3_600_000);
  onTestFinished(() => vi.useRealTimers());
  await loadRace({ ...rows, race: { ...rows.race, cutOff: [1] } });
  const opened = await snapshot(id);
  expect(opened.players.map(({ cutOff }) => cutOff)).toEqual([undefined, true, undefined]);
  await evictDurableObject(raceStub(id));
  expect(await snapshot(id)).toEqual(opened);
  expect((await seated(id, seats[0].player).erase()).status).toBe(204);
});

test("version 2's party plays its last round, and then plays again with its list", async () => {
  const { rows, now } = objects.find((sample) => sample.rows.race?.party);
  const { id, hostToken, party } = rows.race;
  vi.setSystemTime(now);
  onTestFinished(() => vi.useRealTimers());
  await loadRace(rows);
  const [, last] = await endAll(`${id}-2`, { token: hostToken });
  expect(last).toMatchObject({ round: 3, puzzle: party.deck[0] });
  expect(last.players[0].points).toBeGreaterThanOrEqual(party.earlier[0].points);
  const again = await seated(last.id, { token: hostToken }).rematch();
  expect(await snapshot(again.body.id)).toMatchObject({
    status: "waiting",
    list: party.list,
    language: "es",
  });
});

test("version 2's class is list 1, and takes more lists and codes with its pupil's results whole", async () => {
  const sample = objects.find(({ what }) => what === "class");
  const { id, ownerToken, seats } = sample.rows.group;
  vi.setSystemTime(sample.now);
  onTestFinished(() => vi.useRealTimers());
  await load(sample);
  const teacher = inClass(id, { token: ownerToken });
  const before = (await teacher.read()).body;
  await teacher.set("next", spelling("tea"));
  const [card] = (await teacher.enrol()).body.members;
  const pupil = await byCode(card.code);
  expect(pupil.token).toBe(seats[0].player.token);
  await pupil.post(typed("tea"));
  await evictDurableObject(stubOf(sample));
  expect((await teacher.open("1")).body).toEqual({ ...before, lists: [...before.lists, expect.anything()] });
  expect((await teacher.marks()).body.members[0].marks).toEqual([
    { done: Object.keys(sample.rows["words/0"]).length, points: before.members[0].week },
    { done: 1, points: 6 },
  ]);
});

const SAMPLES = [
  ...objects.map((each) => ({ ...each, version: 2 })),
  ...[...classes, ...objects3].map((each) => ({ ...each, version: 3 })),
];

test.each(SAMPLES)("version $version's $what gives the replies that it gave", async (sample) => {
  vi.setSystemTime(sample.now);
  onTestFinished(() => vi.useRealTimers());
  // A code comes with what it names.
  for (const each of SAMPLES) if (each === sample || each.name === sample.rows.code?.id) await load(each);
  for (const { method, path, token, body, status, reply } of sample.exchanges) {
    const given = await call(method, path, body, token ? { authorization: `Bearer ${token}` } : {});
    // A change begins a new epoch, whose name is random.
    const renamed = body?.games && {
      ...reply,
      cursor: expect.stringMatching(`[.]${reply.cursor.split(".")[1]}$`),
    };
    expect(given, `${method} ${path}`).toMatchObject({ status, body: renamed ?? reply ?? "" });
    await evictDurableObject(stubOf(sample));
  }
});
