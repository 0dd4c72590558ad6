import { env } from "cloudflare:workers";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { dateAt } from "../../shared/dates.ts";
import exported from "../formats/v1/export.json";
import { RIDDLE } from "../shared/games.ts";
import { CAR, call, createOpen, createSealed, read } from "./client.ts";
import { readDocument } from "./contract.ts";
import { LIST, loss, newClass, newGroup, solved, win } from "./group-client.ts";
import { contentsOf, NOTHING } from "./objects.ts";
import { party } from "./party-client.ts";
import { newPlayer, PHONE } from "./player-client.ts";
import { lobby, OPENED_AT, pass, running, stored, useStoppedClock } from "./race-client.ts";

useStoppedClock();

// For a long run: VITE_FUZZ_CASES=5000 VITE_FUZZ_SEED=2. Only variables of that prefix reach the runtime.
const CASES = Number(import.meta.env.VITE_FUZZ_CASES ?? 500);
const SEED = Number(import.meta.env.VITE_FUZZ_SEED ?? 1);

const PUZZLES = [
  CAR,
  { game: "jumble", word: "tea", scramble: "ate", clue: "A drink", language: "en" },
  RIDDLE,
];
const TODAY = dateAt(OPENED_AT, 0);
const SEAT = { group: PHONE, seat: 0, token: PHONE, since: TODAY };
const MORE_BODIES = {
  createGame: PUZZLES,
  putGame: PUZZLES.map((puzzle) => ({ puzzle })),
  playMoves: [
    { moves: [{ action: "reveal" }] },
    { moves: [{ action: "clue", row: 3 }] },
    { moves: [{ action: "give-up" }], finished: exported.games[1].finished },
  ],
  syncPlayer: [
    ...exported.games.map((game) => ({ games: [game] })),
    { seats: [SEAT], device: PHONE },
    { lists: [{ id: PHONE, made: "2026-03-09T12:00:00.000Z", list: LIST }] },
    {
      places: [
        { group: PHONE, token: PHONE, title: "Class", since: TODAY, pupil: { seat: 0, name: "Pupil" } },
      ],
    },
  ],
  createRace: [{ list: LIST, rounds: 2, name: "Host" }],
  replanRace: [
    { list: LIST, game: "in-and-out", language: "de", level: "hard", seats: 2 },
    { keepList: true, game: "jumble" },
  ],
  createGroup: [{ title: "Class", name: "Teacher", language: "en", list: LIST }],
  postResults: [
    { results: [solved("constructor", { mistakes: 1 }), { ...solved("tea"), date: TODAY }] },
    { results: [await win({ date: TODAY, mistakes: 1, seconds: 9 })] },
    { results: [await loss("in-and-out", TODAY), await loss("riddle", TODAY)] },
  ],
};
const ODD = [
  "",
  " ",
  "\0",
  "\ud800",
  "İ",
  "ß",
  "e\u0301",
  "\u202e",
  "😀",
  "__proto__",
  "constructor",
  "a".repeat(5000),
];

const text = fc.oneof(
  fc.constantFrom(...ODD),
  fc.string({ unit: "binary" }),
  fc.stringMatching(/^[a-z]{1,3}$/),
);
const junk = fc.oneof(text, fc.integer({ min: -2, max: 12 }), fc.double(), fc.jsonValue({ maxDepth: 3 }));

function placesIn(value) {
  if (typeof value !== "object" || value === null) return [];
  return Object.keys(value).flatMap((key) => [[value, key], ...placesIn(value[key])]);
}

/** A good body with one fault gets much further into the code than noise does. */
function damage([example, place, how, value, name]) {
  const body = structuredClone(example);
  const places = placesIn(body);
  const [holder, key] = places[place % places.length];
  if (how === "replace") holder[key] = value;
  if (how === "remove") delete holder[key];
  if (how === "add")
    Object.defineProperty(holder, Array.isArray(holder) ? holder.length : name, { value, enumerable: true });
  const json = JSON.stringify(body);
  return how === "cut" ? json.slice(0, place % json.length) : json;
}

function requestsTo(path, method, { operationId, requestBody }) {
  const more = MORE_BODIES[operationId] ?? [];
  const examples = Object.values(requestBody?.content["application/json"].examples ?? [{ value: CAR }]);
  const good = fc.constantFrom(...examples.map(({ value }) => value), ...more);
  const how = fc.constantFrom("replace", "replace", "replace", "remove", "add", "cut", "keep");
  const mostly = (usual, rare) => fc.oneof({ weight: 6, arbitrary: usual }, { weight: 1, arbitrary: rare });
  // The letter keeps a segment from being "..", which would leave the API before the request is sent.
  const segment = text.map((id) => `x${encodeURIComponent(id.toWellFormed())}`);
  return fc.record({
    method: mostly(
      fc.constant(method.toUpperCase()),
      fc.constantFrom("GET", "POST", "PUT", "PATCH", "DELETE"),
    ),
    path: mostly(
      fc.constant(path),
      segment.map((last) => `${path}/${last}`),
    ),
    id: mostly(fc.constantFrom("stored", "stored", "unknown"), fc.oneof(segment, fc.constant("%E0%A4%A"))),
    body: mostly(fc.tuple(good, fc.nat(), how, junk, text).map(damage), fc.oneof(fc.uint8Array(), fc.json())),
    accept: mostly(
      fc.constantFrom("*/*", "text/plain"),
      fc.string().map((rest) => `text/plain${rest}`),
    ),
    puzzle: fc.constantFrom(...PUZZLES),
    create: fc.constantFrom(createOpen, createSealed),
    isClass: fc.boolean(),
    round: fc.constantFrom(undefined, undefined, "", "", "-2", "-3"),
    stage: fc.constantFrom("waiting", "playing", "playing", "over"),
    caller: mostly(fc.constantFrom(0, 1), fc.stringMatching(/^[!-~]{0,70}$/)),
    seat: mostly(fc.constantFrom("0", "1", "2", "1?forget=true", "0?forget="), segment),
    name: fc.oneof(fc.constantFrom(PHONE, "AAAA-AAAA"), segment),
    date: mostly(fc.constantFrom(TODAY, TODAY, "0000-01-01", "9999-12-31"), segment),
  });
}

async function storeGame({ create, puzzle }) {
  const id = await create(puzzle);
  return { id, contents: async () => (await read(id)).text };
}

/** `round` ends the id, which may then be that of a past round or of one still to come. */
async function storeParty({ stage, caller, round }) {
  const { id, host, players } = await party({ list: LIST, rounds: 2 });
  if (stage !== "waiting") await host.start();
  if (stage === "over") await host.end();
  if (stage !== "waiting") pass(stage === "over" ? 10 : 3);
  const token = typeof caller === "number" ? [host, players[0]][caller].token : caller;
  return { id: id + round, token, contents: async () => (await stored(id)).rows };
}

async function storeRace({ stage, puzzle, caller, round }) {
  if (round !== undefined) return storeParty({ stage, caller, round });
  const game = puzzle.game === "jumble" ? "jumble" : "in-and-out";
  const { id, players } = await (stage === "waiting" ? lobby : running)(2, game);
  if (stage === "over") pass(600);
  // Even a refused request is a sign of life, so no caller may be away.
  for (const player of players) await player.read();
  const token = typeof caller === "number" ? players[caller].token : caller;
  return { id, token, contents: async () => (await stored(id)).rows };
}

async function storePlayer({ stage }) {
  const { id } = await newPlayer({ games: exported.games, device: PHONE });
  if (stage === "over") await call("DELETE", `/players/${id}`);
  return { id, contents: () => contentsOf(env.PLAYERS.getByName(id)) };
}

async function storeGroup({ stage, caller, isClass }) {
  const { id, teacher, pupils, members = [teacher, ...pupils] } = await (isClass ? newClass : newGroup)();
  if (stage === "over") await members[1].post(isClass ? solved("stone") : win());
  const token = typeof caller === "number" ? members[caller].token : caller;
  return { id, token, contents: () => contentsOf(env.GROUPS.getByName(id)) };
}

const STORES = { games: storeGame, races: storeRace, players: storePlayer, groups: storeGroup };

/** `call` itself checks that the reply is one that the document describes. */
async function send(request) {
  const { method, path, id: kind, body, accept, seat, name, date } = request;
  const [, noun] = path.split("/");
  const isStored = kind === "stored" && path.includes("{id}");
  const {
    id,
    token = "none",
    contents,
  } = isStored ? await STORES[noun](request) : { id: kind === "unknown" ? crypto.randomUUID() : kind };
  const before = await contents?.();
  const address = path
    .replace(/^\/groups\/\{id\}(\/results)?$/, `$&?date=${date}`)
    .replace("{id}", id)
    .replace("{seat}", seat)
    .replace("{list}", name === PHONE ? "1" : name)
    .replace(/\{(device|code)\}/, name);
  const reply = await call(method, address, method === "GET" ? undefined : body, {
    accept,
    authorization: `Bearer ${token}`,
  });
  expect(reply.status).toBeLessThan(500);
  if (reply.status < 400) return;
  expect(reply.body.detail.isWellFormed() && reply.body.detail.length < 400).toBe(true);
  // Each body has one good move at most, and only a refusal after it may leave it standing.
  const stands = reply.body.code === "move-refused" && !reply.body.detail.startsWith("moves[0]");
  if (isStored && !stands) expect(await contents()).toEqual(before);
  if (kind === "unknown" && path.includes("{id}"))
    expect(await contentsOf(env[noun.toUpperCase()].getByName(id))).toEqual(NOTHING);
}

test(
  "no request to any route gets a 5xx or an undocumented reply, and a refused one changes nothing",
  async () => {
    const requests = Object.entries((await readDocument()).paths)
      .filter(([path]) => path.startsWith("/api/v1/"))
      .flatMap(([path, methods]) =>
        Object.entries(methods).map(([method, operation]) => ({
          weight: operation.requestBody ? 6 : 1,
          arbitrary: requestsTo(path.slice("/api/v1".length), method, operation),
        })),
      );
    await fc.assert(fc.asyncProperty(fc.oneof(...requests), send), {
      seed: SEED,
      numRuns: CASES,
      unbiased: true,
    });
  },
  120_000 + CASES * 200,
);
