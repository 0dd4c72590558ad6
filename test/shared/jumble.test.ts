import { expect, test } from "vitest";
import { makePuzzle, play, replay, start, view } from "../../shared/index.ts";
import { seededRandom } from "../../shared/random.ts";
import { GIVE_UP, puzzleOf } from "./games.ts";

const TOOT = puzzleOf({ game: "jumble", word: "toot", scramble: "otto" });
const WRONG = { from: 0, to: 0 };
const SOLUTION = [1, 0, 3, 2].map((to) => ({ from: 0, to }));

test.each([
  ["yeast", "en", "_??__"],
  ["yeux", "fr", "???_"],
  ["ışık", "tr", "?_?_"],
])("the vowels of %s in %s are at %s", (word, language, pattern) => {
  const { slots } = view(start(puzzleOf({ game: "jumble", word, language })));
  expect(slots.map(({ vowel }) => (vowel ? "?" : "_")).join("")).toBe(pattern);
});

test("any copy of a letter fits, and the tray is renumbered", () => {
  const { state, moves } = replay(TOOT, [WRONG, { from: 2, to: 0 }, { from: 2, to: 1 }]);
  expect(moves.map(({ result }) => result)).toEqual(["incorrect", "correct", "correct"]);
  expect(view(state)).toMatchObject({ guesses: 3, tray: ["o", "t"] });
  expect(view(state).slots.map(({ letter }) => letter)).toEqual(["t", "o", null, null]);
});

test.each([
  [{ from: 3, to: 0 }, "no letter 3"],
  [{ from: -1, to: 0 }, "no letter -1"],
  [{ from: 0, to: 4 }, "no slot 4"],
  [{ from: 0, to: -1 }, "no slot -1"],
  [{ from: 0, to: 1 }, "already filled"],
  [{ from: "0", to: 0 }, "whole number"],
  [{ from: 0 }, "move.to is missing"],
])("after one letter is placed, %j is refused with %s", (move, cause) => {
  const { state } = replay(TOOT, SOLUTION.slice(0, 1));
  expect(play(state, move)).toMatchObject({
    ok: false,
    code: "move-refused",
    detail: expect.stringContaining(cause),
  });
});

test.each(["ab", "aab", "abab", "aaaaaaaaab"])(
  "a scramble of %s differs from it, whatever chance does",
  (word) => {
    for (const random of [() => 0, () => 0.999, seededRandom(word)]) {
      const { scramble } = makePuzzle({ game: "jumble", word }, random).puzzle;
      expect(scramble).not.toBe(word);
      expect([...scramble].sort()).toEqual([...word].sort());
    }
  },
);

test.each(["a", "aaa"])("%s, which has one order only, is its own scramble", (word) => {
  expect(puzzleOf({ game: "jumble", word }).scramble).toBe(word);
  expect(puzzleOf({ game: "jumble", word, scramble: word }).scramble).toBe(word);
});

test("a Jumble can be finished in 2,359 guesses", () => {
  const { state } = replay(TOOT, [...Array(2355).fill(WRONG), ...SOLUTION]);
  expect([state.status, view(state).guesses]).toEqual(["won", 2359]);
});

test("the 5,000th move can win", () => {
  expect(replay(TOOT, [...Array(4996).fill(WRONG), ...SOLUTION]).state.status).toBe("won");
});

test("after 5,000 moves only giving up is accepted", () => {
  const { state } = replay(TOOT, Array(5000).fill(WRONG));
  expect(play(state, SOLUTION[0])).toMatchObject({
    code: "move-refused",
    detail: expect.stringContaining("5000"),
  });
  expect(play(state, GIVE_UP)).toMatchObject({ result: "gave-up", state: { status: "lost" } });
});
