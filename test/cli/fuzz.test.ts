import * as fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { Exit } from "../../cli/launcher/exit.js";
import { playInAndOut } from "../../cli/terminal/in-and-out.ts";
import { LANGUAGES } from "../../shared/alphabets.ts";
import { damagedText, fuzz, noise } from "../formats/fuzz.ts";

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

afterEach(() => vi.restoreAllMocks());

test("an accent after a separator is refused before the first letter is played", async () => {
  const log = vi.spyOn(console, "log");
  await expect(playInAndOut(["car", "c,e,\u0308y"])).rejects.toThrow("U+0308");
  expect(log).not.toHaveBeenCalled();
});

test("any letter list is played to an outcome, or refused in one line before its first letter", async () => {
  const log = vi.spyOn(console, "log").mockImplementation(() => {});
  // Each game listens for a closed pipe, and here they all share one process.
  const listen = vi.spyOn(process.stdout, "on").mockReturnThis();
  const outcomes = new Set();
  await fuzz(fc.tuple(options, wordsAndLists), async ([flags, positionals]) => {
    for (const spy of [log, listen]) spy.mockClear();
    const error = await playInAndOut([...flags, "--", ...positionals]).catch((thrown) => thrown);
    const [lastLine] = log.mock.lastCall ?? [];
    outcomes.add(lastLine);
    if (!error) return void expect(lastLine).toMatch(/^You (won|lost) the game$/);
    expect(error).toBeInstanceOf(Exit);
    expect([error.status, lastLine]).toEqual([2, undefined]);
    expect(error.message).toMatch(/^[^\p{Cc}\p{Cs}]{10,400}$/u);
  });
  expect(outcomes).toEqual(new Set(["You won the game", "You lost the game", undefined]));
});
