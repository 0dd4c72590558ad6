import { evictDurableObject, runDurableObjectAlarm } from "cloudflare:test";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { addressOf, roundId } from "../../shared/people/race.ts";
import { listOf, party, useCode, winning } from "./party-client.ts";
import {
  GIVE_UP,
  join,
  listen,
  pass,
  seated,
  snapshot,
  stored,
  stub,
  useStoppedClock,
} from "./race-client.ts";

useStoppedClock();

// For a long run: VITE_PARTY_CASES=300 VITE_PARTY_SEED=2.
const CASES = Number(import.meta.env.VITE_PARTY_CASES ?? 12);
const SEED = Number(import.meta.env.VITE_PARTY_SEED ?? 1);

// No id, code or field can hold these by chance, and there are more of them than a case has rounds.
const WORDS = [..."abcdefghilmnop"].flatMap((letter) => [`trust${letter}us`, `sturm${letter}us`]);
const LIST = listOf(WORDS.map((word) => ({ word, clue: `Not ${word}` })));

const ACTS = {
  win: async ({ client, base, number }) => client.move(await winning(base, number % 3)),
  guess: ({ client }) => client.move([{ letter: "s" }]),
  giveUp: ({ client }) => client.move([GIVE_UP]),
  look: ({ client }) => client.game(),
  end: ({ client }) => client.end(),
  leave: ({ client }) => client.leave(client.seat ?? 0),
  rematch: ({ client }) => client.rematch(),
  start: ({ id, host }) => seated(id, host).start(),
  code: ({ code }) => useCode(code),
  async join({ id, people }) {
    const reply = await join(id, "New");
    if (reply.status === 201) people.push(reply.body);
    return reply;
  },
  wait: ({ number }) => void pass([3, 10, 10, 21, 61][number % 5]),
  ring: async ({ base }) => void (await runDurableObjectAlarm(stub(base))),
  evict: ({ base }) => evictDurableObject(stub(base)),
};

const step = fc.record({
  act: fc.constantFrom(...Object.keys(ACTS), "win", "win", "win", "wait", "wait", "start", "rematch"),
  who: fc.nat(9),
  number: fc.nat(14),
  isStale: fc.constantFrom(false, false, false, true),
});

/** Reads as a watcher does, from the first round on. */
async function roundsFrom(id) {
  const round = await snapshot(id);
  return [round, ...(round.next ? await roundsFrom(round.next) : [])];
}

function expectSoundScores(rounds) {
  for (const [index, { round, players, status }] of rounds.entries()) {
    for (const { seat, points, earned = 0, mistakes, rank, status: own } of players) {
      const before = round > 1 && rounds[index - 1].players.find((each) => each.seat === seat);
      expect(points).toBe((before ? before.points : 0) + earned);
      expect(earned).toBe(own === "won" ? 6 - mistakes + Number(rank === 1) : 0);
      if (status === "over") expect(own).not.toBe("playing");
    }
  }
}

async function playParty({ rounds: count, name, steps }) {
  const { id: base, code, host, players } = await party({ list: LIST, rounds: count, name, seats: 5 }, 3);
  const people = [...new Set([host, ...players])];
  await host.start();
  pass(3);
  let rounds = await roundsFrom(base);
  let socket = await listen(base);
  for (const { act, who, number, isStale } of steps) {
    const id = roundId({ base, index: Math.max(1, rounds.length - Number(isStale)) });
    const client = seated(id, people[who % people.length]);
    const reply = await ACTS[act]({ id, base, code, client, host, people, number });
    expect(reply?.status ?? 200).toBeLessThan(500);

    const before = rounds;
    rounds = await roundsFrom(base);
    const shown = rounds.flatMap(({ status, puzzle }) => (status === "over" ? puzzle.word : []));
    expect(new Set(shown).size).toBe(shown.length);
    const said = [reply?.text, JSON.stringify(rounds), ...socket.texts].join();
    expect(WORDS.filter((word) => said.includes(word) && !shown.includes(word))).toEqual([]);
    expectSoundScores(rounds);
    for (const [index, { status, players: earlier }] of before.entries()) {
      for (const { standing: _, away: __, ...result } of status === "over" ? rounds[index].players : [])
        expect(earlier.find(({ seat }) => seat === result.seat)).toMatchObject(result);
    }
    if (addressOf(socket.first.id).index < rounds.length) {
      await socket.until(({ next }) => next);
      socket = await listen(rounds.at(-1).id);
    }
  }
  const isTrue = (race) =>
    JSON.stringify({ ...race, now: 0 }) === JSON.stringify({ ...rounds.at(-1), now: 0 });
  await socket.drain();
  if (!isTrue(JSON.parse(socket.texts.findLast((text) => text !== "pong")))) await socket.until(isTrue);
  expect((await stored(base)).alarm).not.toBeNull();
}

test(
  "in any party no word shows early or comes twice, points add up, results stand and a socket ends on the truth",
  async () => {
    const parties = fc.record({
      rounds: fc.integer({ min: 1, max: 4 }),
      name: fc.constantFrom(undefined, "Host"),
      steps: fc.array(step, { minLength: 15, maxLength: 25 }),
    });
    await fc.assert(fc.asyncProperty(parties, playParty), { seed: SEED, numRuns: CASES });
  },
  120_000 + CASES * 5000,
);
