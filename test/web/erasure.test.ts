import { afterEach, beforeEach, expect, test } from "vitest";
import { addDays, DAY_MS } from "../../shared/dates.ts";
import { Database } from "../../web/storage/database.ts";
import { addGame, putGame } from "../../web/storage/games.ts";
import { putMembership } from "../../web/storage/memberships.ts";
import { eraseFromServer } from "../../web/sync/erasure.ts";
import { played, WIN } from "./records.ts";
import { byClockOf, byTrueTime, Clock, TODAY } from "./simulation/clock.ts";
import { MemoryDisk } from "./simulation/memory-disk.ts";
import { OUTAGES, ScriptedNetwork } from "./simulation/network.ts";
import { problem, response } from "./simulation/responses.ts";

const ago = (days) => addDays(TODAY, -days);
const won = (days, name = "game") => played(name, WIN, { onServer: true, heardOn: ago(days) });
/** More than are asked for at once, so that the server has told its date before the turn of an older game. */
const GAMES = Array.from({ length: 30 }, (_, index) => won(0, `today-${index}`));

let clock: Clock;
let network: ScriptedNetwork;
let disk: MemoryDisk;
let stop: AbortController;
let progress: number[];

beforeEach(() => {
  clock = new Clock();
  network = new ScriptedNetwork({ answer: () => byTrueTime(() => response(204, "")) });
  disk = new MemoryDisk(GAMES);
  stop = new AbortController();
  progress = [];
});

afterEach(() => clock.restore());

const erase = () =>
  clock.finish(eraseFromServer(network.api, new Database(disk), stop.signal, (done) => progress.push(done)));
const asked = () =>
  network.requests.map(({ method, kind, id, part }) => [method, kind, id, part].filter(Boolean).join(" "));

test("it asks once for each game, and counts them off", async () => {
  expect(await erase()).toBeUndefined();
  expect(asked().sort()).toEqual(GAMES.map(({ id }) => `DELETE games ${id}`).sort());
  expect(progress).toEqual(GAMES.map((_, index) => index + 1));
});

test.each([
  ["an untouched game", false, played("game", "")],
  ["a race's game", false, played("game", WIN, { source: "race" })],
  ["an old unfinished game", true, played("game", "c", { onServer: true, heardOn: ago(90) })],
  ["an old game that is still being sent", true, won(90), addGame],
  ["a game last heard of 32 days ago", true, won(32)],
  ["a game last heard of 33 days ago", false, won(33)],
  ["a game that may have been sent on any day", true, played("game", WIN)],
])("whether it asks for %s is %s", async (_name, expected, record, store = putGame) => {
  await disk.prepare((transaction) => store(transaction, record));
  await erase();
  expect(asked().includes(`DELETE games ${record.id}`)).toBe(expected);
});

test("a clock that is 40 days ahead leaves none of today's games behind", async () => {
  expect(await byClockOf({ clockError: 40 * DAY_MS }, erase)).toBeUndefined();
  expect(asked()).toHaveLength(GAMES.length);
});

test.each([
  ["a JSON 403", problem("forbidden")],
  ["a JSON 404", problem("not-found")],
  [
    "a portal's JSON 200 with a wrong date",
    response(200, '{"login":true}', { date: "1 Jan 2040 00:00 GMT" }),
  ],
])("it reports %s as refused, and deletes the rest", async (_name, reply) => {
  network.intercept = ({ id }) => (id === GAMES[10].id ? reply : undefined);
  expect([await erase(), asked().length, progress.at(-1)]).toEqual(["refused", 30, 29]);
});

test.each(Object.entries(OUTAGES))(
  "it reports %s as unreached, and asks no further",
  async (_name, outage) => {
    network.intercept = () => outage;
    expect([await erase(), progress, asked().length]).toEqual(["unreached", [], 6]);
  },
);

test("it stops after the requests that are under way", async () => {
  setTimeout(() => stop.abort(), 15);
  expect([await erase(), asked().length, progress.at(-1)]).toEqual(["stopped", 12, 12]);
});

function holdOnly(membership) {
  disk = new MemoryDisk();
  const common = { key: "mine", token: "mine", id: "it", state: "active" };
  return disk.prepare((transaction) => putMembership(transaction, { ...common, ...membership }));
}

const joining = (kind, operation) => ({ kind, state: "joining", request: { operation, id: "it", body: {} } });

test.each([
  ["a class", { kind: "class" }, ["GET groups it", "DELETE groups it"]],
  ["a party that is hosted without a seat", { kind: "race" }, ["DELETE races it"]],
  [
    "a race that was left, which keeps the name",
    { kind: "race", seat: 0, state: "ended" },
    ["DELETE races it 0"],
  ],
  ["a group that was left", { kind: "group", seat: 0, state: "ended" }, []],
  [
    "a group that was started with no answer",
    joining("group", "createGroup"),
    ["POST groups", "DELETE groups it 3"],
  ],
  [
    "a class that was joined with no answer",
    joining("class", "joinGroup"),
    ["POST groups it", "DELETE groups it 3"],
  ],
  [
    "a race that was joined with no answer",
    joining("race", "joinRace"),
    ["POST races it", "DELETE races it 3"],
  ],
])("it leaves nothing of %s", async (_name, membership, requests) => {
  await holdOnly(membership);
  const replies = { POST: response(201, '{"id":"it","seat":3}'), GET: response(200, '{"id":"it"}') };
  network.intercept = ({ method }) => replies[method];
  expect([await erase(), asked()]).toEqual([undefined, requests]);
});

test.each([
  [{ kind: "class" }, "not-found", "group-not-found", undefined],
  [{ kind: "class" }, "forbidden", "not-owner", "refused"],
  [{ kind: "race", seat: 0 }, "not-found", "race-not-found", undefined],
  [{ kind: "race", seat: 0 }, "unauthorized", "token-unknown", undefined],
  [{ kind: "race", seat: 0 }, "forbidden", "not-your-seat", "refused"],
])("for %j, a %s with the reason %s gives %s", async (membership, code, reason, outcome) => {
  await holdOnly(membership);
  network.intercept = () => problem(code, { reason: { code: reason } });
  expect(await erase()).toBe(outcome);
});

test("a portal's answer to a repeated request to join does not pass for the server's", async () => {
  await holdOnly(joining("group", "joinGroup"));
  network.intercept = () => response(200, '{"login":true}');
  expect(await erase()).toBeDefined();
});
