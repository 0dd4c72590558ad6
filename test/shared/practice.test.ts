import * as fc from "fast-check";
import { expect, test } from "vitest";
import { addDays } from "../../shared/dates.ts";
import { wordsToPractise } from "../../shared/words/practice.ts";

const march = (day) => addDays("2026-02-28", day);
const badly = (day, word = "car") => ({ word, date: march(day), wentWell: false });
const well = (day, word = "car") => ({ word, date: march(day), wentWell: true });

test.each([
  ["a word that went well needs no practice", [well(1)], undefined],
  ["one that went badly is due two days later", [badly(1)], 3],
  ["going well before it is due changes nothing", [badly(1), well(1), well(2)], 3],
  ["going well when it is due puts it off for a week", [badly(1), well(3)], 10],
  ["that week runs from the day on which it was played", [badly(1), well(6)], 13],
  ["going well twice on one day counts once", [badly(1), well(3), well(3)], 10],
  ["going well after that week ends it", [badly(1), well(3), well(10)], undefined],
  ["going badly starts it again, due or not", [badly(1), well(3), badly(5), well(7)], 14],
  ["a word that was learned can come back", [badly(1), well(3), well(10), badly(20)], 22],
])("%s", (_name, attempts, day) => {
  expect(wordsToPractise(attempts).map(({ due }) => due)).toEqual(day ? [march(day)] : []);
});

test("the words come by when they are due, each with the record of its last bad attempt", () => {
  const last = { ...badly(4, "bus"), clue: "It stops often" };
  expect(wordsToPractise([badly(1), badly(2, "bus"), well(3), last])).toEqual([
    { missed: last, passes: 0, due: march(6) },
    { missed: badly(1), passes: 1, due: march(10) },
  ]);
});

test("a player who plays each word well when it is due has none left after nine days", async () => {
  const attempt = fc.record({
    word: fc.constantFrom("a", "b", "c"),
    day: fc.nat(30),
    wentWell: fc.boolean(),
  });
  await fc.assert(
    fc.property(fc.array(attempt), (past) => {
      const attempts = past
        .sort((one, other) => one.day - other.day)
        .map(({ day, ...rest }) => ({ ...rest, date: march(day) }));
      for (let day = 30; day <= 39; day++)
        for (const { missed, due } of wordsToPractise(attempts))
          if (due <= march(day)) attempts.push(well(day, missed.word));
      expect(wordsToPractise(attempts)).toEqual([]);
    }),
    { seed: 1 },
  );
});
