import * as fc from "fast-check";
import { expect, test } from "vitest";
import { isOffensive } from "../../shared/lists/offensive.ts";
import { puzzleOf } from "../../shared/lists/puzzle.ts";
import { seededRandom } from "../../shared/random.ts";
import { ALPHABETS, LANGUAGES } from "../../shared/words/alphabets.ts";

const scrambleOf = (word, seed, language = "en") =>
  puzzleOf({ game: "jumble", language }, { word }, seededRandom(`${seed}`)).scramble;
const scramblesOf = (word, language) => [
  ...new Set(Array.from({ length: 200 }, (_, seed) => scrambleOf(word, seed, language))),
];

test.each([
  ["this", /shit/],
  ["hits", /shit/],
  ["grape", /rape/],
  ["spear", /rape|arse/],
  ["class", /ass/],
  ["count", /cunt|cnt/],
  ["ginger", /nig/],
  ["oops", /poo/],
  ["hi-ts", /shit/],
  ["kişi", /şik/, "tr"],
  ["lucha", /cul/, "fr"],
  ["saß", /aß/, "de"],
])("no scramble of %s matches %s", (word, rude, language) => {
  const scrambles = scramblesOf(word, language);
  expect(scrambles.length).toBeGreaterThan(1);
  expect(scrambles.filter((scramble) => rude.test(scramble) || scramble === word)).toEqual([]);
});

test("a word with one clean order gets it, even from a random that never changes", () => {
  expect(scramblesOf("sas")).toEqual(["ssa"]);
  expect(puzzleOf({ game: "jumble", language: "en" }, { word: "ssa" }, () => 0).scramble).toBe("sas");
});

test.each([
  ["a", "a"],
  ["mmm", "mmm"],
  ["kkakk", "kakkk"],
])("%s, which has no clean order, is still a puzzle", (word, scramble) => {
  expect(scrambleOf(word, 1)).toBe(scramble);
});

test("a scramble is clean, is not its word, and is the same for the same seed", async () => {
  const words = fc.constantFrom(...LANGUAGES).chain((language) => {
    const letter = fc.constantFrom(...ALPHABETS[language].rows.join(""));
    const word = fc.uniqueArray(letter, { minLength: 3, maxLength: 16 }).map((letters) => letters.join(""));
    return fc.tuple(word, fc.nat(), fc.constant(language));
  });
  await fc.assert(
    fc.property(words, ([word, seed, language]) => {
      const scramble = scrambleOf(word, seed, language);
      expect(scramble).not.toBe(word);
      expect(isOffensive(scramble, language)).toBe(false);
      expect(scrambleOf(word, seed, language)).toBe(scramble);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test("an In And Out puzzle is its entry", () => {
  const entry = { word: "cat", clue: "It purrs" };
  const kind = { game: "in-and-out", language: "en" };
  expect(puzzleOf(kind, entry, seededRandom(""))).toEqual({ ...kind, ...entry });
});
