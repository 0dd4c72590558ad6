import { expect, test } from "vitest";
import { textOf } from "../../shared/games/texts.ts";
import { makePuzzle, play, replay, start, view } from "../../shared/index.ts";
import { puzzleOf, RIDDLE, riddleSolution } from "./games.ts";

const PUZZLE = puzzleOf(RIDDLE);
const SOLUTION = riddleSolution(PUZZLE);
const movesOf = (...triples) => triples.map(([row, from, to]) => ({ row, from, to }));
const after = (moves) => replay(PUZZLE, moves).state;
const withRow = (change) => ({ rows: RIDDLE.rows.with(1, { ...RIDDLE.rows[1], ...change }) });

test("the answer starts with its spaces and punctuation, an empty tray, and a slot for each letter", () => {
  const { guesses, question, pattern, rows } = view(start(PUZZLE));
  expect([guesses, question, pattern]).toEqual([0, RIDDLE.question, "__ _-___"]);
  expect(rows.map(({ tray }) => tray.join(""))).toEqual(["nto", "rae", "gbi", "yda", ""]);
  expect(rows[0].slots.map(({ circled }) => circled)).toEqual([false, true, true]);
  expect(rows[4].slots).toEqual(
    [true, false, true, false, true, false].map((vowel) => ({ letter: null, vowel, circled: false })),
  );
});

test("only a circled letter that is placed correctly joins the answer's tray, at its end", () => {
  const { state, moves } = replay(PUZZLE, movesOf([3, 0, 2], [0, 1, 0], [2, 0, 0], [0, 0, 2]));
  expect(moves.map(({ result }) => result)).toEqual(["correct", "correct", "incorrect", "correct"]);
  expect(view(state).guesses).toBe(4);
  expect(view(state).rows[4].tray).toEqual(["y", "n"]);
});

test("the answer can be played between the rows, and wins once full although no word is", () => {
  const moves = movesOf(
    ...[
      [3, 0, 2],
      [4, 0, 5],
      [3, 1, 1],
      [4, 0, 4],
      [2, 1, 0],
      [4, 0, 3],
    ],
    ...[
      [1, 2, 0],
      [4, 0, 2],
      [0, 0, 2],
      [4, 0, 1],
      [0, 1, 1],
      [4, 0, 0],
    ],
  );
  expect(after(moves.slice(0, -1)).status).toBe("playing");
  expect(after(moves).status).toBe("won");
  expect(view(after(moves)).rows.map(({ tray }) => tray.join(""))).toEqual(["t", "ra", "gi", "d", ""]);
});

test("solving every word does not win before the answer is full", () => {
  expect(after(SOLUTION.filter(({ row }) => row < 4)).status).toBe("playing");
});

test.each([
  [0, { row: 5, from: 0, to: 0 }, "no row 5: the rows run from 0 to 4"],
  [0, { row: -1, from: 0, to: 0 }, "no row -1"],
  [0, { row: 4, from: 0, to: 0 }, "tray is empty"],
  [0, { row: 0, from: 3, to: 0 }, "no letter 3"],
  [0, { from: 0, to: 0 }, "move.row is missing"],
  [1, { row: 0, from: 0, to: 0 }, "Slot 0 is already filled"],
  [3, { row: 0, from: 0, to: 0 }, "Row 0 is already solved"],
  [3, { row: 4, from: 0, to: 6 }, "no slot 6"],
])("after %i good moves, %j is refused: %s", (count, move, cause) => {
  expect(play(after(SOLUTION.slice(0, count)), move)).toMatchObject({
    ok: false,
    code: "move-refused",
    detail: expect.stringContaining(cause),
  });
});

test("a riddle is normalised, gets its missing scrambles, and is then its own input", () => {
  const rows = RIDDLE.rows.map(({ word, circled }) => ({
    word: ` ${word.toUpperCase()}`,
    circled: circled.toReversed(),
  }));
  const puzzle = puzzleOf({ ...RIDDLE, question: " Where\n to? ", answer: " On  E-Bay! ", rows });
  expect(puzzle).toMatchObject({
    language: "en",
    question: "Where to?",
    answer: "on e-bay!",
    rows: RIDDLE.rows.map(({ word, circled }) => ({ word, circled })),
  });
  expect(puzzleOf(puzzle)).toEqual(puzzle);
  expect(replay(puzzle, riddleSolution(puzzle)).state.status).toBe("won");
});

test("one language holds for all of a riddle, and folds its answer too", () => {
  const rows = ["IRMAK", "ŞEKER", "KIZ", "KEDİ"].map((word, row) => ({ word, circled: [row === 2 ? 1 : 0] }));
  const puzzle = puzzleOf({ game: "riddle", question: "Ne?", answer: "IŞIK", rows });
  expect(puzzle).toMatchObject({ language: "tr", answer: "ışık" });
  expect(replay(puzzle, riddleSolution(puzzle)).state.status).toBe("won");
});

test.each([
  [{ question: " " }, "invalid-request", "question is empty"],
  [{ question: "?".repeat(201) }, "invalid-request", "200 characters, and has 201"],
  [{ question: "\u001b[2J" }, "invalid-request", "U+001B"],
  [{ rows: RIDDLE.rows.slice(1) }, "invalid-request", "4 to 6 rows, not 3"],
  [{ rows: [...RIDDLE.rows, ...RIDDLE.rows.slice(1)] }, "invalid-request", "4 to 6 rows, not 7"],
  [{ answer: "..." }, "invalid-word", "1 to 24 letters, and has 0"],
  [{ answer: "a".repeat(25) }, "invalid-word", "1 to 24 letters, and has 25"],
  [{ answer: "on e_bay" }, "invalid-word", '"_"'],
  [{ answer: "on e-bay 2" }, "invalid-word", '"2"'],
  [{ answer: "on e-bays" }, "invalid-word", "exactly the letters of the answer"],
  [{ answer: "on e-boy" }, "invalid-word", "exactly the letters of the answer"],
  [{ answer: "on e-\u0301bay", ...withRow({ word: "éra", scramble: "raé" }) }, "invalid-word", "U+0301"],
  [withRow({ circled: [3] }), "invalid-request", "rows[1]: circled must name slots from 0 to 2"],
  [withRow({ circled: [0, 0] }), "invalid-request", "each once"],
  [withRow({ scramble: "era" }), "invalid-word", "rows[1]: The scramble must differ"],
  [withRow({ word: "everlasting" }), "invalid-word", "rows[1]: The word must have 1 to 10 letters"],
])("a riddle with %j is refused", (change, code, cause) => {
  expect(makePuzzle({ ...RIDDLE, ...change })).toMatchObject({
    ok: false,
    code,
    detail: expect.stringContaining(cause),
  });
});

test("the text shows each tray beside its slots, circles in brackets, and the answer as it reads", () => {
  const state = after([...SOLUTION.slice(0, 3), { row: 4, from: 1, to: 1 }]);
  expect(textOf("riddle").board(view(state)).split("\n")).toEqual([
    "Where did the horse buy its saddle?",
    "   guesses = 4",
    "",
    "        0 1 2     0  1  2",
    "Row 0:            t (o)(n)",
    "Row 1:  r a e    (?) _  ?",
    "Row 2:  g b i    (_) ?  _",
    "Row 3:  y d a     _ (?)(_)",
    "",
    "Row 4, the answer: ?n ?-_?_",
    "   0",
    "   o",
    "",
    "   ? n ? _ ? _",
    "   0 1 2 3 4 5",
  ]);
});
