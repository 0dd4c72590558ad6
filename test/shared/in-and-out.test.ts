import { expect, test } from "vitest";
import { play, replay, start, view } from "../../shared/index.ts";
import recorded from "../cases/in-and-out-games.json" with { type: "json" };
import { GIVE_UP, letters, puzzleOf, walk } from "./games.ts";

const CAR = puzzleOf({ game: "in-and-out", word: "car" });
const mask = ({ board }) => board.map((letter) => letter ?? "-").join("");

test.each([
  ["a new letter of the word in IN", "c", "hit", "in", 5, "c--"],
  ["a new letter not of the word in IN", "x", "miss", "out", 4, "---"],
  ["a hit again in IN", "cc", "repeat", "out", 4, "c--"],
  ["a miss again in IN", "xyx", "repeat", "out", 3, "---"],
  ["the letter that just missed, in OUT", "xx", "clear", "in", 4, "---"],
  ["a letter of the word in OUT", "xa", "caught", "out", 3, "---"],
  ["a letter that already shows, in OUT", "cxc", "caught", "out", 3, "c--"],
  ["a caught letter again in OUT", "xaa", "repeat", "out", 2, "---"],
  ["a cleared letter again in OUT", "xyzy", "repeat", "out", 2, "---"],
  ["a caught letter back in IN", "xaxa", "hit", "in", 3, "-a-"],
])("%s (%s) is a %s", (_case, played, result, mode, guessesLeft, board) => {
  const { state, moves } = replay(CAR, letters(played));
  expect([moves.at(-1).result, mask(view(state))]).toEqual([result, board]);
  expect(view(state)).toMatchObject({ mode, guessesLeft });
});

test("each mode keeps its own list of used letters", () => {
  expect(view(replay(CAR, letters("cxaay")).state)).toMatchObject({
    usedIn: ["c", "x"],
    usedOut: ["a", "y"],
  });
});

test("the 140 recorded games agree at every step", () => {
  expect(recorded).toHaveLength(140);
  for (const { word, letters: list, steps, outcome } of recorded) {
    const played = walk(puzzleOf({ game: "in-and-out", word }), letters(list)).filter(
      ({ played }) => played.ok,
    );
    const seen = played.map(({ move, after }) => {
      const { mode, guessesLeft } = view(after);
      return { letter: move.letter, mode, guessesLeft, mask: mask(view(after)) };
    });
    expect(seen, word).toEqual(steps);
    // A list that runs out before the word shows is recorded as lost.
    const { status } = played.at(-1).after;
    expect(status === "won" ? "won" : "lost", word).toBe(outcome);
  }
});

test("a guess is folded by the puzzle's language", () => {
  const puzzle = puzzleOf({ game: "in-and-out", word: "ılık" });
  expect(replay(puzzle, letters("Iİ")).moves).toEqual([
    { letter: "ı", result: "hit" },
    { letter: "i", result: "miss" },
  ]);
});

test.each([
  [{ letter: "é" }, '"é"'],
  [{ letter: "ab" }, "not one letter"],
  [{ letter: "" }, "not one letter"],
  [{ letter: 1 }, "must be text"],
  [{ from: 0, to: 0 }, "unknown field"],
])("the move %j is refused with %s", (move, cause) => {
  expect(play(start(CAR), move)).toMatchObject({
    ok: false,
    code: "move-refused",
    detail: expect.stringContaining(cause),
  });
});

test.each([
  ["won", letters("car")],
  ["lost", letters("xaaaa")],
  ["lost", [GIVE_UP]],
])("a game that was %s by %j takes no more moves", (status, moves) => {
  const { state } = replay(CAR, moves);
  expect(state.status).toBe(status);
  expect([play(state, { letter: "z" }).code, play(state, GIVE_UP).code]).toEqual(["game-over", "game-over"]);
});
