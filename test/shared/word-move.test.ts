import { expect, test } from "vitest";
import { countWonGambles, lettersEarly } from "../../shared/engine/game.ts";
import { replay, view } from "../../shared/index.ts";
import { letters, puzzleOf, REVEAL, RIDDLE, riddleSolution } from "./games.ts";

const CHEMICAL = puzzleOf({ game: "jumble", word: "chemical" });
const EBAY = puzzleOf(RIDDLE);

function played(puzzle, moves) {
  const { state, moves: judged } = replay(puzzle, moves);
  return { status: state.status, view: view(state), moves: judged };
}

test("a wrong word is one guess and one mistake, and the right one wins", () => {
  expect(played(CHEMICAL, [{ word: "alchemic" }, { word: " Chem-ical! " }])).toMatchObject({
    status: "won",
    view: { guesses: 2, tray: [] },
    moves: [
      { word: "alchemic", result: "incorrect" },
      { word: "chemical", result: "correct" },
    ],
  });
});

test("a guess is lower-cased by its language", () => {
  const puzzle = puzzleOf({ game: "jumble", word: "ışık", language: "tr" });
  expect(played(puzzle, [{ word: "IŞIK" }]).status).toBe("won");
});

test("a guess needs its marks, unless its accents are loose", () => {
  const puzzle = puzzleOf({ game: "jumble", word: "élève", language: "fr" });
  const loose = (word) => ({ accents: "loose", word });
  const { moves, view } = played(puzzle, [{ word: "eleve" }, loose("evele"), loose("elève")]);
  expect(moves.map(({ result }) => result)).toEqual(["incorrect", "incorrect", "correct"]);
  expect(JSON.stringify(moves[2])).toBe('{"word":"elève","accents":"loose","result":"correct"}');
  expect(view.slots.map(({ letter }) => letter).join("")).toBe("élève");
  expect(replay(puzzle, [{ word: "eleve", accents: "strict" }]).ok).toBe(false);
});

test("a row's word sends the circled letters that had not travelled yet", () => {
  const { view } = played(EBAY, [
    { row: 3, from: 0, to: 2 },
    { row: 3, word: "day" },
    { row: 0, word: "ton" },
  ]);
  expect(view.rows[4].tray.join("")).toBe("yaon");
});

test("the answer needs no collected letter, and the result tells how early it came", () => {
  const answer = { row: 4, word: "On e’Bay" };
  const early = played(EBAY, [{ row: 0, word: "ton" }, answer]);
  expect([early.status, lettersEarly(early), early.view.rows[4].tray]).toEqual(["won", 4, []]);
  expect(lettersEarly(played(EBAY, [answer]))).toBe(6);
  expect(lettersEarly(played(EBAY, riddleSolution(RIDDLE)))).toBe(0);
  expect(lettersEarly(played(EBAY, [{ action: "give-up" }]))).toBe(0);
});

test.each([
  [CHEMICAL, [{ word: "chemicals" }], "must have 8 letters, and has 9"],
  [CHEMICAL, [{ word: "" }], "must have 8 letters, and has 0"],
  [CHEMICAL, [{ word: "chem1cal" }], '"1" is not a letter'],
  [CHEMICAL, [REVEAL, { word: "alchemic" }], 'must have "c" in slot 0'],
  [CHEMICAL, [{ row: 0, word: "chemical" }], 'unknown field "row"'],
  [EBAY, [{ word: "ton" }], "move.row is missing"],
  [EBAY, [{ row: 5, word: "ton" }], "There is no row 5"],
  [EBAY, Array(2).fill({ row: 0, word: "ton" }), "Row 0 is already solved"],
  [puzzleOf({ game: "in-and-out", word: "car" }), [{ word: "car" }], 'unknown field "word"'],
])("%#: a guess that cannot be meant is refused with its cause", (puzzle, moves, cause) => {
  expect(replay(puzzle, moves)).toMatchObject({
    code: "move-refused",
    detail: expect.stringContaining(cause),
  });
});

test("a gamble is a letter that is new in OUT mode, and not the safe way back", () => {
  const { moves } = played(puzzleOf({ game: "in-and-out", word: "car" }), letters("xxyzzaq"));
  expect(countWonGambles(moves)).toBe(2);
});
