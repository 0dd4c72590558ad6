import * as fc from "fast-check";
import { afterEach, beforeEach, describe, expect, test } from "vitest";
import { seededRandom } from "../../shared/random.ts";
import { askSealed } from "../../web/sync/sealed-game.ts";
import { CLUE, GIVE_UP } from "../shared/games.ts";
import { Clock } from "./simulation/clock.ts";
import { CAR, ID, letters } from "./simulation/fixtures.ts";
import { press } from "./simulation/input.ts";
import { connect, FaultyNetwork, OUTAGES, ScriptedNetwork } from "./simulation/network.ts";
import { problem } from "./simulation/responses.ts";
import { SealedTab } from "./simulation/sealed-tab.ts";
import { Server } from "./simulation/server.ts";

const TEA = { game: "jumble", language: "en", word: "tea", scramble: "ate" };

let clock: Clock;
let server: Server;
let network: ScriptedNetwork;
let tab: SealedTab;

/** Opens a new game, and waits for its first look at the server. */
async function begin(puzzle) {
  tab?.session.close();
  server = new Server();
  server.create(ID, puzzle, { sealed: true });
  network = new ScriptedNetwork(server);
  tab = new SealedTab(network.api, { game: server.describe(ID) });
  await clock.advance(100);
  network.requests.length = 0;
}

beforeEach(() => {
  clock = new Clock();
  return begin(CAR);
});

afterEach(() => clock.restore());

function enter(...inputs) {
  for (const input of inputs) tab.session.play(typeof input === "string" ? press(input) : input);
}

test("the server's share and meaning are dropped from a reply, and so are never stored", async () => {
  const game = server.describe(ID);
  const sent = { ...game, share: "Pocketword", meaning: "A vehicle" };
  for (const reply of [
    { kind: "ok", body: sent },
    { kind: "problem", status: 422, problem: { game: sent } },
  ])
    expect((await askSealed(async () => reply, { kind: "games", id: ID })).game).toEqual(game);
});

const typed = (word) => [...word].map((letter) => ({ kind: "type", letter }));

async function play(...inputs) {
  enter(...inputs);
  await clock.advance(100);
}

function expectInStep() {
  const game = server.describe(ID);
  expect([tab.session.game.value, tab.session.pending.value]).toEqual([game, undefined]);
  expect([tab.stored.game, tab.stored.pending]).toEqual([game, undefined]);
  expect(tab.stored.queue?.inputs ?? []).toEqual([]);
}

function goOffline() {
  network.intercept = () => "lost";
}

async function reconnect() {
  network.intercept = () => undefined;
  await clock.runUntilQuiet();
}

test("a move waits for the server, and the next input waits behind it", async () => {
  enter("c", "a");
  await clock.advance(0);
  expect(tab.stored).toMatchObject({
    game: { moves: [] },
    pending: { base: 0, moves: letters("c") },
    queue: { inputs: [{ letter: "a" }] },
  });
  expect(network.requests).toHaveLength(1);
  await clock.runUntilQuiet();
  expect(network.requests.map(({ body }) => body)).toEqual([
    { base: 0, moves: letters("c") },
    { base: 1, moves: letters("a") },
  ]);
  expect(server.moves(ID)).toEqual(letters("ca"));
});

test("a 200 is adopted", async () => {
  await play("c");
  expectInStep();
  expect(tab.stored.game.view.board).toEqual(["c", null, null]);
});

test("a move does not wait for a read, whose older answer is then ignored", async () => {
  const late = Promise.withResolvers();
  const before = server.describe(ID);
  tab.reopen((name, input) => (name === "getGame" ? late.promise : network.api(name, input)));
  await play("c");
  late.resolve({ kind: "ok", body: before });
  await clock.advance(100);
  expect(tab.session.game.value.moves).toHaveLength(1);
  expect(tab.stored.game.moves).toEqual([{ letter: "c", result: "hit" }]);
});

test("waking brings in the moves made elsewhere", async () => {
  server.create(ID, CAR, { sealed: true, moves: letters("ar") });
  tab.wake();
  await clock.runUntilQuiet();
  expectInStep();
});

test("a 409 with the game is adopted, and says that the move was not played", async () => {
  server.create(ID, CAR, { sealed: true, moves: letters("ar") });
  await play("c");
  expectInStep();
  expect(tab.session.remark.value).toMatch(/moved on elsewhere/);
  expect(server.moves(ID)).toEqual(letters("ar"));
});

test("a 404 says that the game has expired, and it takes no more moves", async () => {
  server.games.clear();
  await play("c", "r");
  await play("a");
  await clock.runUntilQuiet();
  expect([tab.session.connection.value, tab.session.locked.value]).toEqual(["expired", undefined]);
  expect(network.requests).toHaveLength(1);
});

test.each(Object.entries(OUTAGES))("after %s it says so, and resends the move", async (_, outage) => {
  network.intercept = () => outage;
  await play("x");
  await clock.advance(60_000);
  expect(tab.session.connection.value).toBe("away");
  await reconnect();
  expect(tab.session.connection.value).toBe("here");
  expect(tab.stored.game.moves).toEqual([{ letter: "x", result: "miss" }]);
});

describe("any other 4xx drops the move and says why", () => {
  test("adopting the reply's game", async () => {
    await play("c");
    network.intercept = () => {
      server.create(ID, CAR, { sealed: true, moves: letters("car") });
      return problem("game-over", { detail: "It is over", game: server.describe(ID) });
    };
    await play("x");
    expect(tab.session.remark.value).toBe("The game had ended. Not played: X.");
    expectInStep();
  });

  test("until the next move", async () => {
    await play("7");
    expect(tab.session.remark.value).toMatch(/"7" is not a letter/);
    await play("c");
    expect(tab.session.remark.value).toBeUndefined();
    expect(server.moves(ID)).toEqual(letters("c"));
  });

  test("keeping its own game when the reply has none", async () => {
    network.intercept = () => problem("invalid-request", { detail: "Not like that" });
    await play("c");
    expect(tab.session.remark.value).toBe("Not like that.");
    expect(server.moves(ID)).toEqual([]);
    expectInStep();
  });
});

test("a double tap on a wrong tile plays it once", async () => {
  await begin(TEA);
  const tap = (at) => ({ kind: "tile", row: 0, key: 0, at });
  await play(tap(1000), tap(1299));
  expect(tab.session.game.value.moves).toMatchObject([{ result: "incorrect" }]);
  await play(tap(1300));
  expect(tab.session.game.value.moves).toHaveLength(2);
});

test("a second tap on the safe way, while the first is on its way, costs nothing", async () => {
  await play("x");
  await play(...[0, 1000].map((at) => ({ letter: "x", at, isSafe: true })));
  expect(server.moves(ID)).toEqual(letters("xx"));
});

describe("the lock", () => {
  test("locks the board when a move has waited 2 seconds, and names what waits", async () => {
    goOffline();
    enter("c", "a", CLUE);
    await clock.advance(1999);
    expect(tab.session.locked.value).toBeUndefined();
    await clock.advance(1);
    expect(tab.session.locked.value).toEqual(["C", "A", "a clue"]);
  });

  test("names each tile once, however it was placed", async () => {
    await begin(TEA);
    goOffline();
    enter(
      { kind: "tile", row: 0, key: 1 },
      { kind: "slot", row: 0, slot: 1 },
      { kind: "tile", row: 0, key: 2 },
      { kind: "shuffle", seed: "any" },
      { kind: "drop", row: 0, key: 0, slot: 2 },
    );
    await clock.advance(2000);
    expect(tab.session.locked.value).toEqual(["T", "E", "A"]);
  });

  test("names a typed word as one move, and none of the keys after it", async () => {
    await begin(TEA);
    goOffline();
    enter(...typed("teat"));
    await clock.advance(2000);
    expect(tab.session.locked.value).toEqual(["TEA"]);
    await reconnect();
    expect([server.moves(ID), tab.session.remark.value]).toEqual([[{ word: "tea" }], undefined]);
  });

  test("takes no input, and lifts once what waited has been played", async () => {
    goOffline();
    enter("c", "a");
    await clock.advance(2000);
    enter("x");
    await reconnect();
    expect([server.moves(ID), tab.session.locked.value]).toEqual([letters("ca"), undefined]);
  });

  test("stays locked between slow answers and says what it refuses, so no word loses its middle", async () => {
    await begin({ ...TEA, word: "chemical", scramble: "lacimehc" });
    tab.reopen(async (...request) => {
      await new Promise((resolve) => setTimeout(resolve, 2500));
      return network.api(...request);
    });
    for (let key = 7; key >= 0; key--) {
      enter({ kind: "tile", row: 0, key });
      await clock.advance(440);
    }
    await clock.runUntilQuiet();
    expect(tab.session.game.value.moves.map(({ result }) => result)).toEqual(Array(5).fill("correct"));
    expect(tab.session.remark.value).toMatch(/was locked/);
  });

  test("takes giving up, once", async () => {
    goOffline();
    enter("c");
    await clock.advance(2000);
    enter(GIVE_UP, GIVE_UP);
    expect(tab.session.locked.value).toEqual(["C", "giving up"]);
    await reconnect();
    expect(server.moves(ID)).toEqual([...letters("c"), GIVE_UP]);
  });

  test("also locks the board when 100 inputs are waiting", () => {
    enter(..."x".repeat(150));
    expect(tab.session.locked.value).toHaveLength(101);
  });
});

test.each([
  ["as the move that was sent", []],
  ["behind other input", ["c", "x"]],
])("giving up survives a 409 %s", async (_, before) => {
  server.create(ID, CAR, { sealed: true, moves: letters("ar") });
  await play(...before, GIVE_UP);
  expect(server.moves(ID)).toEqual([...letters("ar"), GIVE_UP]);
  expectInStep();
});

describe("what can no longer be played is dropped with a notice", () => {
  test("after the winning move", async () => {
    await play(..."carxy");
    expect(server.moves(ID)).toEqual(letters("car"));
    expect(tab.session.remark.value).toBe("The game had ended. Not played: X and Y.");
    expectInStep();
  });

  test("when the game has moved on elsewhere", async () => {
    server.create(ID, CAR, { sealed: true, moves: letters("ar") });
    await play("x", "c");
    expect(server.moves(ID)).toEqual(letters("ar"));
    expect(tab.session.remark.value).toBe("This game moved on elsewhere. Not played: X and C.");
  });

  test.each([
    ["a tile that has left", { key: 1, slot: 1 }, "That T had left the tray, so it was not played."],
    ["a slot that has filled", { key: 0, slot: 0 }, "Slot 1 had been filled, so nothing was played there."],
  ])("%s, while the input behind it plays", async (_, drop, remark) => {
    await begin(TEA);
    await play(
      { kind: "tile", row: 0, key: 1 },
      { kind: "drop", row: 0, ...drop },
      { kind: "tile", row: 0, key: 2 },
    );
    expect(server.moves(ID)).toEqual([
      { from: 1, to: 0 },
      { from: 1, to: 1 },
    ]);
    expect(tab.session.remark.value).toBe(remark);
  });
});

test("a word that is half typed is kept across a reload", async () => {
  await begin(TEA);
  await play(...typed("te"));
  tab.reopen();
  await play(...typed("a"));
  expect(server.moves(ID)).toEqual([{ word: "tea" }]);
});

test.each([
  ["never arrived", ""],
  ["arrived without its answer", "x"],
])("a version 1 record resumes with a move that %s", async (_, arrived) => {
  const record = { game: server.describe(ID), pending: { base: 0, moves: letters("x") } };
  server.create(ID, CAR, { sealed: true, moves: letters(arrived) });
  goOffline();
  tab = new SealedTab(network.api, record);
  enter("z");
  await clock.advance(2000);
  expect(tab.session.locked.value).toEqual(["a move", "Z"]);
  await reconnect();
  expect(server.moves(ID)).toEqual(letters("xz"));
  expectInStep();
});

test("a late reply to a closed game does not erase the move that waits in the reopened one", async () => {
  tab.session.look();
  tab.reopen(connect((_request, _respond, fail) => fail()));
  await play("c");
  expect(tab.stored.pending).toEqual({ base: 0, moves: letters("c") });
});

test("each move that is taken applies exactly once, whatever the network does and across restarts", () => {
  // Every one of these is a mistake that can be repeated, so a doubled move would stand.
  const steps = fc.array(fc.tuple(fc.constantFrom(0, 1, "look", "restart"), fc.nat(15_000)), {
    maxLength: 25,
    size: "max",
  });
  const property = fc.asyncProperty(fc.nat(), steps, async (seed, script) => {
    clock.restore();
    clock = new Clock(`jitter ${seed}`);
    await begin(TEA);
    const faulty = new FaultyNetwork(server, seededRandom(`network ${seed}`), 0.5);
    const taken = [];
    tab.reopen(connect((...trip) => faulty.carry(...trip)));
    for (const [step, pause] of script) {
      if (step === "restart") tab.reopen();
      else if (step === "look") tab.wake();
      else {
        if (!tab.session.locked.value) taken.push({ from: 0, to: step });
        enter({ kind: "drop", row: 0, key: 0, slot: step });
      }
      await clock.advance(pause);
    }
    faulty.faultRate = 0;
    await clock.runUntilQuiet();
    expect(server.moves(ID)).toEqual(taken);
    expectInStep();
  });
  return fc.assert(property, { seed: 1, numRuns: 500 });
});
