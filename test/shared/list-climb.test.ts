import { expect, test } from "vitest";
import { makePuzzle } from "../../shared/engine/parse.ts";
import { climbOf } from "../../shared/lists/climb.ts";
import { seededRandom } from "../../shared/random.ts";

const climb = (words, language = "en", seed = "") =>
  climbOf({ language, entries: words.map((word) => ({ word })) }, seededRandom(seed));

test("a list is climbed from short and common to long and rare, in the games that its words fit", () => {
  const { steps } = climb(["misunderstandings", "quick", "elephant", "eaten", "cat", "misunderstandingly"]);
  expect(steps.map(({ word, game }) => `${word} ${game}`)).toEqual([
    "cat jumble",
    "eaten jumble",
    "quick in-and-out",
    "elephant jumble",
    "misunderstandings in-and-out",
    "misunderstandingly in-and-out",
  ]);
});

const WORDS = [..."abcdefghij"].flatMap((one) => [..."abcdefghijklmnopqrst"].map((two) => `été${one}${two}`));

test.each([
  [1, 1],
  [50, 50],
  [200, 50],
])("a list of %i words is a valid climb of %i", (size, steps) => {
  const puzzle = climb(WORDS.slice(0, size), "fr");
  expect(new Set(puzzle.steps.map(({ word }) => word)).size).toBe(steps);
  expect(makePuzzle(puzzle).puzzle).toEqual(puzzle);
});

test("every word of a long list has its turn", () => {
  const climbs = Array.from({ length: 40 }, (_, seed) => climb(WORDS, "fr", `${seed}`));
  expect(new Set(climbs.flatMap(({ steps }) => steps.map(({ word }) => word)))).toEqual(new Set(WORDS));
});
