import * as fc from "fast-check";
import { expect, test } from "vitest";
import { merge } from "../../shared/saved/game.ts";
import { letters } from "./games.ts";

const check = (...parts) => fc.assert(fc.property(...parts), { seed: 20260309, numRuns: 500 });

const ID = "0123456789abcdef";
const END = "z";

// Few values of each, so that ties are common.
const moment = fc.record({
  date: fc.constantFrom("2026-03-09", "2026-03-10"),
  at: fc.constantFrom("2026-03-09T22:00:00.000Z", "2026-03-09T23:00:00.000Z"),
});
const details = fc.record({
  started: moment,
  finished: moment,
  seconds: fc.constantFrom(undefined, 0, 5, 60),
  source: fc.constantFrom("daily", "link"),
  forkOf: fc.constantFrom(undefined, "fedcba9876543210"),
});

/** Merging replays nothing, so one letter stands for a game's end. */
function copy(line, { finished, ...rest }, word = "car") {
  return {
    id: ID,
    puzzle: { game: "in-and-out", language: "en", word },
    moves: letters(line),
    ...rest,
    date: rest.source === "daily" ? "2026-03-09" : undefined,
    finished: line.endsWith(END) ? finished : undefined,
  };
}

const line = fc.stringMatching(/^[ab]{0,3}z?$/);
const anyCopy = fc.tuple(line, details, fc.constantFrom("car", "car", "van")).map((parts) => copy(...parts));

const copiesOfOneLine = fc
  .tuple(line, fc.array(fc.tuple(fc.nat(6), details), { minLength: 2, maxLength: 4 }))
  .map(([whole, parts]) => parts.map(([length, fields]) => copy(whole.slice(0, length), fields)));

/** Brings each in as a device or a player's object does, and gives the history. */
function gather(guests, history = new Map()) {
  for (const guest of guests) {
    const { game, fork } = merge(history.get(guest.id) ?? guest, guest);
    history.set(guest.id, game);
    if (fork) gather([fork], history);
  }
  return history;
}

const spelt = ({ puzzle, moves }) => `${puzzle.word}:${moves.map(({ letter }) => letter).join("")}`;

test("merging the same copies again changes nothing", async () => {
  await check(fc.array(anyCopy, { maxLength: 6 }), (guests) => {
    expect(gather(guests, gather(guests))).toEqual(gather(guests));
  });
});

test("copies of one log give one game in any order, with the first finish and the most seconds", async () => {
  await check(copiesOfOneLine, fc.nat(3), (copies, turn) => {
    const history = gather(copies);
    expect([...history.keys()]).toEqual([ID]);
    for (const order of [copies.toReversed(), [...copies.slice(turn), ...copies.slice(0, turn)]])
      expect(gather(order)).toEqual(history);
    const { finished, seconds = -1 } = history.get(ID);
    expect(finished?.at).toBe(copies.map((each) => each.finished?.at).sort()[0]);
    expect(seconds).toBe(Math.max(...copies.map((each) => each.seconds ?? -1)));
  });
});

test("a history holds each log that was played once, and no other, and only an ended one has a finish", async () => {
  let forks = 0;
  await check(fc.array(anyCopy, { maxLength: 6 }), (guests) => {
    const games = [...gather(guests).values()];
    const played = [...new Set(guests.map(spelt))];
    const longest = played.filter((one) => !played.some((other) => other !== one && other.startsWith(one)));
    expect(games.map(spelt).sort()).toEqual(longest.sort());
    for (const game of games) expect(game.finished !== undefined).toBe(spelt(game).endsWith(END));
    if (games.length > 2) forks++;
  });
  expect(forks).toBeGreaterThan(50);
});
