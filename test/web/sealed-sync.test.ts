import * as fc from "fast-check";
import { afterEach, beforeEach, describe, expect, test } from "vitest";
import { seededRandom } from "../../shared/random.ts";
import { SealedGame } from "../../web/sync/sealed-game.ts";
import { Clock } from "./simulation/clock.ts";
import { CAR, ID, letters } from "./simulation/fixtures.ts";
import { connect, FaultyNetwork, OUTAGES, ScriptedNetwork } from "./simulation/network.ts";
import { problem, Server } from "./simulation/server.ts";

let clock: Clock;
let server: Server;
let network: ScriptedNetwork;
let game: SealedGame;
let stored: unknown;

function open(api, record) {
  const line = {
    read: () => api("GET", `/games/${ID}`),
    send: (batch) => api("POST", `/games/${ID}/moves`, batch),
    store: async (latest) => {
      stored = latest;
    },
  };
  return new SealedGame(line, record);
}

function begin(puzzle) {
  server = new Server();
  server.create(ID, puzzle, { sealed: true });
  stored = { format: 1, game: server.describe(ID) };
}

beforeEach(() => {
  clock = new Clock();
  begin(CAR);
  network = new ScriptedNetwork(server);
  game = open(network.api, stored);
});

afterEach(() => clock.restore());

async function play(letter) {
  game.play({ letter });
  await clock.advance(100);
}

test("a move waits for the server, and no other is taken meanwhile", async () => {
  game.play({ letter: "c" });
  game.play({ letter: "a" });
  expect(stored).toMatchObject({ game: { moves: [] }, pending: { base: 0, moves: letters("c") } });
  await clock.runUntilQuiet();
  expect(server.moves(ID)).toEqual(letters("c"));
});

test("a 200 is adopted", async () => {
  await play("c");
  expect(game.record.value).toEqual({ format: 1, game: server.describe(ID) });
  expect(stored.game.view.board).toEqual(["c", null, null]);
});

test("a move made during a read is sent after it", async () => {
  void game.look();
  await play("c");
  expect(network.methods).toEqual(["GET", "POST"]);
  expect(stored.game.moves).toEqual([{ letter: "c", result: "hit" }]);
});

test("a 409 with the game is adopted, and says that the move was not played", async () => {
  server.create(ID, CAR, { sealed: true, moves: letters("ar") });
  await play("c");
  expect(game.record.value).toEqual({ format: 1, game: server.describe(ID) });
  expect(game.refusal.value).toMatch(/moved on elsewhere/);
  expect(server.moves(ID)).toEqual(letters("ar"));
});

test("a 404 says that the game has expired, and it takes no more moves", async () => {
  server.games.clear();
  await play("c");
  await play("a");
  await clock.runUntilQuiet();
  expect(game.connection.value).toBe("expired");
  expect(network.requests).toHaveLength(1);
});

test.each(Object.entries(OUTAGES))("after %s it says so, and resends the move", async (_, outage) => {
  network.intercept = () => outage;
  await play("x");
  await clock.advance(60_000);
  expect(game.connection.value).toBe("away");
  network.intercept = () => undefined;
  await clock.runUntilQuiet();
  expect(game.connection.value).toBe("here");
  expect(stored.game.moves).toEqual([{ letter: "x", result: "miss" }]);
});

describe("any other 4xx drops the move and says why", () => {
  test("adopting the reply's game", async () => {
    await play("c");
    network.intercept = () => {
      server.create(ID, CAR, { sealed: true, moves: letters("car") });
      return problem("game-over", { detail: "It is over", game: server.describe(ID) });
    };
    await play("x");
    expect(game.refusal.value).toBe("It is over");
    expect(game.record.value).toEqual({ format: 1, game: server.describe(ID) });
  });

  test("until the next move", async () => {
    await play("7");
    expect(game.refusal.value).toMatch(/"7" is not a letter/);
    await play("c");
    expect(game.refusal.value).toBeUndefined();
    expect(server.moves(ID)).toEqual(letters("c"));
  });

  test("keeping its own game when the reply has none", async () => {
    const before = stored;
    network.intercept = () => problem("invalid-request", { detail: "Not like that" });
    await play("c");
    expect(game.refusal.value).toBe("Not like that");
    expect(game.record.value).toEqual(before);
  });
});

test("a late reply to a closed game does not erase the move that waits in the reopened one", async () => {
  void game.look();
  game.close();
  const offline = connect((_request, _respond, fail) => fail());
  open(offline, stored).play({ letter: "c" });
  await clock.advance(100);
  expect(stored.pending).toEqual({ base: 0, moves: letters("c") });
});

test("each move that is taken applies exactly once, whatever the network does and across restarts", () => {
  // Every one of these is a mistake that can be repeated, so a doubled move would stand.
  const moves = fc.constantFrom({ from: 0, to: 0 }, { from: 0, to: 1 });
  const steps = fc.array(fc.tuple(fc.oneof(moves, fc.constantFrom("look", "restart")), fc.nat(15_000)), {
    maxLength: 25,
    size: "max",
  });
  const property = fc.asyncProperty(fc.nat(), steps, async (seed, script) => {
    clock.restore();
    clock = new Clock(`jitter ${seed}`);
    begin({ game: "jumble", language: "en", word: "tea", scramble: "ate" });
    const faulty = new FaultyNetwork(server, seededRandom(`network ${seed}`), 0.5);
    const api = connect((...trip) => faulty.carry(...trip));
    const taken = [];
    game = open(api, stored);
    for (const [step, pause] of script) {
      if (step === "restart") {
        game.close();
        game = open(api, stored);
      }
      if (typeof step === "string") void game.look();
      else {
        if (!game.record.value.pending) taken.push(step);
        game.play(step);
      }
      await clock.advance(pause);
    }
    faulty.faultRate = 0;
    await clock.runUntilQuiet();
    expect(server.moves(ID)).toEqual(taken);
    expect(game.record.value).toEqual({ format: 1, game: server.describe(ID) });
  });
  return fc.assert(property, { seed: 1, numRuns: 500 });
});
