import { expect, test } from "vitest";
import { goesOn } from "../../shared/people/race.ts";
import {
  beginsAlike,
  lineLength,
  medallists,
  nearestRivals,
  placeOf,
  tieBreakOf,
} from "../../web/features/race/places.ts";

const at = (minutes) => new Date(minutes * 60_000).toISOString();

test.each([
  ["a round in play", { status: "playing" }, true],
  ["a plain race that is over, rematch or not", { next: "b" }, false],
  ["a party's podium", { party: true }, true],
  ["a podium of long ago", { party: true, now: at(16) }, false],
  ["a party that has played again since", { party: true, now: at(16), next: "a-6" }, true],
])("the way back to %s", (_, fields, isOffered) => {
  expect(goesOn({ status: "over", endsAt: at(0), now: at(1), ...fields })).toBe(isOffered);
});

test("nobody is first, or on the podium, until someone has points", () => {
  const raceOf = (points) => ({
    rounds: 3,
    players: [
      { points, standing: 1 },
      { points: 0, standing: points ? 2 : 1 },
    ],
  });
  const placesIn = (race) => race.players.map((player) => placeOf(player, race));
  expect(placesIn(raceOf(0))).toEqual([undefined, undefined]);
  expect(medallists(raceOf(0))).toEqual([]);
  expect(placesIn(raceOf(7))).toEqual([1, 2]);
});

test.each([
  [0, [1, 2, 3, 4]],
  [20, [18, 19, 21, 22]],
  [39, [35, 36, 37, 38]],
])("of 40 players, the one with %i ahead sees the nearest four", (ahead, seats) => {
  const players = Array.from({ length: 40 }, (_, seat) => ({ seat, filled: 3, mistakes: seat }));
  expect(nearestRivals(players[ahead], players.toReversed()).map(({ seat }) => seat)).toEqual(seats);
});

test("a name on the podium gets room for its longest word, and for half of itself", () => {
  expect(["Bo", "Alexandra Konstantinidou", "Al Bo Cy Di Ed Flo"].map(lineLength)).toEqual([2, 14, 9]);
});

test.each([
  ["whole seconds", 3, [41_200, 38_900], [41, 39]],
  ["as many decimals as it takes", 3, [41_240, 41_210, 9000], [41.24, 41.21, 9]],
  ["nothing where the times are equal too", 3, [41_200, 41_200], [undefined, undefined]],
  ["tenths, in one round that both solved in the same second", 1, [41_200, 41_400], [41.2, 41.4]],
])("a tie shows %s", (_, rounds, times, shown) => {
  const level = times.map((spareMs) => ({ status: "won", points: 6, mistakes: 0, seconds: 19, spareMs }));
  const players = [...level, { status: "won", points: 5, mistakes: 1, seconds: 19, spareMs: 41_000 }];
  expect(players.map((player) => tieBreakOf(player, { rounds, players })?.seconds)).toEqual([
    ...shown,
    undefined,
  ]);
});

test("rivals whose names would be cut to the same letters are marked", () => {
  const rivals = ["Alexander", "alexandra", "Alma"].map((name, seat) => ({ name, seat }));
  expect(rivals.map((rival) => beginsAlike(rival, rivals))).toEqual([true, true, false]);
});
