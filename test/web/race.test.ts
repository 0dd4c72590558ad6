import { expect, test } from "vitest";
import { goesOn } from "../../shared/people/race.ts";
import { lineLength, medallists, nearestRivals, placeOf } from "../../web/features/race/places.ts";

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
