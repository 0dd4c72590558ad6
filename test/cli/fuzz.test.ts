import * as fc from "fast-check";
import { expect, test } from "vitest";
import { LANGUAGES } from "../../shared/words/alphabets.ts";
import { damagedText, fuzz, noise } from "../formats/fuzz.ts";
import { inProcess } from "./in-process.ts";

const GAMES = [
  ["car", "c,e,y,a,r"],
  ["IŞIK", "I, Ş; K"],
  ["niño", "n i n\u0303 o"],
  ["straße", "STRAẞE"],
  ["été", "é,/give-up,t"],
];

const wordsAndLists = fc.oneof(
  ...GAMES.map(([word, list]) => fc.tuple(fc.constant(word), damagedText(list))),
  ...GAMES.map(([word, list]) => fc.tuple(damagedText(word), fc.constant(list))),
  fc.tuple(fc.constant("car"), noise),
  fc.tuple(noise, noise),
);
const options = fc.oneof(fc.constant([]), fc.constantFrom(...LANGUAGES.map((code) => ["--language", code])));

test("any letter list is played to an outcome, or refused in one line before its first letter", async () => {
  const outcomes = new Set();
  await fuzz(fc.tuple(options, wordsAndLists), async ([flags, positionals]) => {
    const { status, stdout, message } = await inProcess(["in-and-out", ...flags, "--", ...positionals]);
    const lastLine = stdout.split("\n").at(-2);
    outcomes.add(lastLine);
    if (status === 0) return void expect(lastLine).toMatch(/^You (won|lost) the game$/);
    expect([status, stdout]).toEqual([2, ""]);
    expect(message).toMatch(/^[^\p{Cc}\p{Cs}]{10,400}$/u);
  });
  expect(outcomes).toEqual(new Set(["You won the game", "You lost the game", undefined]));
});
