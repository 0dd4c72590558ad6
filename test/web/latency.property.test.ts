import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { seededRandom } from "../../shared/random.ts";
import { SealedSession } from "../../web/session/sealed-session.ts";
import { AWAY } from "../../web/sync/api.ts";
import { CLUE, GIVE_UP, puzzleOf, REVEAL } from "../shared/games.ts";
import { Clock } from "./simulation/clock.ts";
import { ID } from "./simulation/fixtures.ts";
import { MemoryDisk } from "./simulation/memory-disk.ts";
import { connect, FaultyNetwork } from "./simulation/network.ts";
import { SealedTab } from "./simulation/sealed-tab.ts";
import { Server } from "./simulation/server.ts";
import { Tab } from "./simulation/tab.ts";

const RUNS = { seed: Number(process.env.SYNC_SEED ?? 1), numRuns: 150, unbiased: true };
const LOCK_MS = 2000;

const kind = (name, fields) => fc.record({ kind: fc.constant(name), ...fields });

/** Runs of input. Whole words are among them, or hardly any row would be solved. */
function rowInput(words) {
  const place = fc.nat(Math.max(...words.map(({ length }) => length)) - 1);
  const row = fc.nat(words.length - 1);
  const step = fc.constantFrom(-1, 1);
  const one = fc.oneof(
    kind("type", { letter: fc.constantFrom(...words.join(""), "z") }),
    kind("tile", { row, key: place }),
    kind("slot", { row, slot: place }),
    kind("drop", { row, key: place, slot: place }),
    kind("row", { row }),
    kind("guess", { row }),
    kind("erase"),
    kind("enter"),
    kind("stop guessing"),
    kind("next row", { step }),
    kind("next slot", { step }),
    kind("shuffle", { seed: fc.string() }),
  );
  const twoTaps = fc.tuple(row, place, place, fc.boolean()).map(([row, key, slot, slotFirst]) => {
    const taps = [
      { kind: "tile", row, key },
      { kind: "slot", row, slot },
    ];
    return [{ kind: "row", row }, ...(slotFirst ? taps.reverse() : taps)];
  });
  const word = fc
    .tuple(row, fc.constantFrom("row", "row", "guess"))
    .map(([row, kind]) => [{ kind, row }, ...[...words[row]].map((letter) => ({ kind: "type", letter }))]);
  return fc.oneof({ weight: 5, arbitrary: fc.tuple(one) }, { weight: 2, arbitrary: twoTaps }, word);
}

// Each has equal letters, of which it matters which one was meant.
const GAMES = {
  "in-and-out": {
    puzzle: puzzleOf({ game: "in-and-out", word: "letters" }),
    input: fc
      .tuple(fc.constantFrom(..."letrsxz"), fc.constantFrom(1, 1, 2))
      .map(([letter, times]) => Array(times).fill({ letter })),
  },
  jumble: {
    puzzle: puzzleOf({ game: "jumble", word: "letter", scramble: "ttreel" }),
    input: rowInput(["letter"]),
  },
  riddle: {
    puzzle: puzzleOf({
      game: "riddle",
      question: "Which one?",
      answer: "the te",
      rows: [
        { word: "tot", scramble: "ott", circled: [0, 2] },
        { word: "eel", scramble: "lee", circled: [0] },
        { word: "hat", scramble: "tha", circled: [0] },
        { word: "bee", scramble: "ebe", circled: [2] },
      ],
    }),
    input: rowInput(["tot", "eel", "hat", "bee", "thete"]),
  },
};

/** Steps of an input and the pause before it. An input may also be "reopen" or "wake". */
function scripts(input, longestPause) {
  const run = fc.oneof(
    { weight: 50, arbitrary: input },
    { weight: 6, arbitrary: fc.constantFrom([CLUE], [REVEAL]) },
    { weight: 8, arbitrary: fc.constantFrom(["reopen"], ["wake"]) },
    { weight: 1, arbitrary: fc.constant([GIVE_UP]) },
  );
  const pause = fc.oneof(fc.constant(0), fc.nat(400), fc.nat(longestPause));
  return fc.array(fc.tuple(run, pause), { maxLength: 25, size: "max" }).map((runs) => {
    let at = 0;
    const steps = runs.flatMap(([inputs, pause]) =>
      inputs.map((input) => {
        at += pause;
        return { pause, input: input.letter && !input.kind ? { ...input, at } : input };
      }),
    );
    // A longer queue locks the board by itself.
    return steps.slice(0, 100);
  });
}

const inputsOf = (script) => script.map(({ input }) => input).filter((input) => typeof input !== "string");

async function withClock(seed, work) {
  const clock = new Clock(`jitter ${seed}`);
  return work(clock).finally(() => clock.restore());
}

function playOpen(puzzle, inputs) {
  return withClock("open", async () => {
    const tab = new Tab(new MemoryDisk(), async () => AWAY);
    await tab.open(ID, puzzle, { source: "dealt" });
    for (const input of inputs) tab.session.play(input);
    return tab.session.game.value.moves;
  });
}

/** Gives the server's log, and the inputs that met no lock or were giving up. */
function playSealed(puzzle, script, makeNetwork, seed = 0, Session = SealedSession) {
  return withClock(seed, async (clock) => {
    const server = new Server();
    server.create(ID, puzzle, { sealed: true });
    const network = makeNetwork(server, seededRandom(`network ${seed}`));
    const api = connect((...trip) => network.carry(...trip));
    const tab = new SealedTab(api, { game: server.describe(ID) }, Session);
    const accepted = [];
    for (const { pause, input } of script) {
      await clock.advance(pause);
      if (input === "reopen") tab.reopen();
      else if (input === "wake") tab.wake();
      else {
        if (!tab.session.locked.value || input === GIVE_UP) accepted.push(input);
        tab.session.play(input);
      }
    }
    network.faultRate = 0;
    await clock.runUntilQuiet();
    expect([tab.session.game.value, tab.session.locked.value]).toEqual([server.describe(ID), undefined]);
    return { log: server.describe(ID).moves, accepted };
  });
}

const instant = (server) => ({ carry: (request, respond) => respond(server.answer(request)) });

/** A move may have to wait for a read, so the two together stay under the lock. */
function slow(server, random) {
  let lastRead = 0;
  return {
    carry(request, respond) {
      const isRead = request.method === "GET";
      const latency = random() * (LOCK_MS - 1 - (isRead ? 0 : lastRead));
      lastRead = isRead ? latency : 0;
      const there = random() * latency;
      setTimeout(() => {
        const reply = server.answer(request);
        setTimeout(() => respond(reply), latency - there);
      }, there);
    },
  };
}

describe.each(Object.entries(GAMES))("in %s", (_name, { puzzle, input }) => {
  const atAnyLatency = (Session, onLog = (_log) => {}) =>
    fc.asyncProperty(scripts(input, 3000), fc.nat(), async (script, seed) => {
      const log = await playOpen(puzzle, inputsOf(script));
      const expected = { log, accepted: inputsOf(script) };
      expect(await playSealed(puzzle, script, instant, seed, Session)).toEqual(expected);
      expect(await playSealed(puzzle, script, slow, seed, Session)).toEqual(expected);
      onLog(log);
    });

  test("the same input gives the same log, open or sealed, at any latency under the lock", async () => {
    const results = new Set();
    const note = (log) => {
      for (const { result } of log) results.add(result);
    };
    await fc.assert(atAnyLatency(SealedSession, note), RUNS);
    const ofRules =
      puzzle.game === "in-and-out" ? ["hit", "miss", "repeat", "clear"] : ["correct", "incorrect"];
    expect([...results]).toEqual(expect.arrayContaining([...ofRules, "clue", "revealed", "gave-up"]));
  });

  test("a session that drops input while a move is pending fails that property", async () => {
    class Dropping extends SealedSession {
      take(each) {
        if (!this.pending.peek()) super.take(each);
      }
    }
    const run = async () => fc.assert(atAnyLatency(Dropping), { ...RUNS, endOnFailure: true });
    const { cause } = await run().catch((error) => error);
    expect(cause.actual.log).not.toEqual(cause.expected.log);
  });

  test("on a faulty network the log is that of the input which met no lock", async () => {
    let turnedAway = 0;
    const faulty = (server, random) => new FaultyNetwork(server, random, 0.3);
    await fc.assert(
      fc.asyncProperty(scripts(input, 15_000), fc.nat(), async (script, seed) => {
        const { log, accepted } = await playSealed(puzzle, script, faulty, seed);
        expect(log).toEqual(await playOpen(puzzle, accepted));
        turnedAway += inputsOf(script).length - accepted.length;
      }),
      RUNS,
    );
    expect(turnedAway).toBeGreaterThan(0);
  });
});
