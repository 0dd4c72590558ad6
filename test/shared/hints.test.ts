import { describe, expect, test } from "vitest";
import { countMistakes } from "../../shared/engine/game.ts";
import { countHints } from "../../shared/engine/hints.ts";
import { restore } from "../../shared/engine/referee.ts";
import { boardWithClues } from "../../shared/games/texts.ts";
import { play, view } from "../../shared/index.ts";
import { CLUE, GIVE_UP, letters, puzzleOf, REVEAL, RIDDLE, riddleSolution } from "./games.ts";

const after = (input, moves) => restore(puzzleOf(input), moves).state;
const meaningOf = (word) => `${word.length} letters`;
const filled = ({ slots }) => slots.map(({ letter }) => letter ?? "-").join("");
const onRow = (hint, row) => ({ ...hint, row });

const hangman = (word) => ({ game: "in-and-out", word });
const TOOT = { game: "jumble", word: "toot", scramble: "otto" };
const LONG_RIDDLE = { ...RIDDLE, rows: RIDDLE.rows.with(0, { word: "tone", circled: [1, 2] }) };

describe.each([
  { name: "In And Out", input: hangman("tone"), target: {} },
  { name: "Jumble", input: { game: "jumble", word: "tone" }, target: {} },
  { name: "a riddle", input: LONG_RIDDLE, target: { row: 0 } },
])("in $name", ({ input, target }) => {
  const [clue, reveal] = [CLUE, REVEAL].map((hint) => ({ ...hint, ...target }));
  const wordView = (state, lookUp) => view(state, lookUp).rows?.[0] ?? view(state, lookUp);
  const clued = input.rows
    ? { ...input, rows: input.rows.with(0, { ...input.rows[0], clue: "A pitch" }) }
    : { ...input, clue: "A pitch" };

  test.each([
    ["the puzzle's own", clued, meaningOf, "A pitch"],
    ["else the meaning", input, meaningOf, "4 letters"],
    ["null without a meaning", input, () => undefined, null],
    ["null without a dictionary", input, undefined, null],
    ["in another language too", { ...input, language: "fr" }, meaningOf, "4 letters"],
  ])("the clue is %s, and shows only once asked for", (_case, puzzle, lookUp, text) => {
    expect(wordView(after(puzzle, [reveal]), lookUp)).not.toHaveProperty("clue");
    expect(wordView(after(puzzle, [clue]), lookUp).clue).toBe(text);
  });

  test("hints are logged and counted, and are neither guesses nor mistakes", () => {
    const { state, moves } = restore(puzzleOf(input), [reveal, clue, reveal, GIVE_UP]);
    expect(moves.map(({ result }) => result)).toEqual(["revealed", "clue", "revealed", "gave-up"]);
    expect([countHints(moves), countMistakes(input.game, moves)]).toEqual([3, 0]);
    expect(view(state)).toMatchObject(input.game === "in-and-out" ? { guessesLeft: 5 } : { guesses: 0 });
  });

  test.each([
    [[clue], clue, "move-refused", "has had its clue"],
    [[reveal, reveal], reveal, "move-refused", "has had its two reveals"],
    [[GIVE_UP], clue, "game-over", "it was lost"],
    [[GIVE_UP], reveal, "game-over", "it was lost"],
    [[], { ...target, action: "hint" }, "move-refused", "one of give-up, clue, reveal"],
    [[], onRow(GIVE_UP, 0), "move-refused", 'unknown field "row"'],
  ])("after %j, %j is refused", (moves, move, code, cause) => {
    expect(play(after(input, moves), move)).toMatchObject({
      ok: false,
      code,
      detail: expect.stringContaining(cause),
    });
  });

  test("after 5,000 moves a hint is refused", () => {
    expect(play({ ...after(input, []), moveCount: 5000 }, clue).detail).toContain("only giving up");
  });

  test("the text board ends with the clue, or says that there is none", () => {
    const text = (puzzle, moves) => boardWithClues(input.game, view(after(puzzle, moves)));
    const title = input.rows ? "Clue for row 0" : "Clue";
    expect(text(clued, [clue])).toBe(`${text(clued, [])}\n${title}: A pitch`);
    expect(text(input, [clue])).toContain(`${title}: there is none`);
  });
});

test.each([
  ["banana", [REVEAL], "b-----", { mode: "in", guessesLeft: 5, usedIn: ["b"] }],
  ["banana", [...letters("b"), REVEAL], "ba-a-a", { usedIn: ["b", "a"] }],
  ["banana", [...letters("x"), REVEAL, CLUE], "b-----", { mode: "out", guessesLeft: 4, usedOut: [] }],
  ["banana", [REVEAL, ...letters("b")], "b-----", { mode: "out", guessesLeft: 4 }],
  ["banana", [...letters("xb"), REVEAL], "b-----", { usedIn: ["x", "b"], usedOut: ["b"] }],
])("In And Out shows %s after %j as %s", (word, moves, board, rest) => {
  const shown = view(after(hangman(word), moves));
  expect(shown.board.map((letter) => letter ?? "-").join("")).toBe(board);
  expect(shown).toMatchObject(rest);
});

test("a reveal wins In And Out when the empty places share a letter, since refusing it would tell so", () => {
  expect(after(hangman("see"), [REVEAL, REVEAL]).status).toBe("won");
});

test.each([
  [[REVEAL], "t---", "oto"],
  [[REVEAL, REVEAL], "to--", "to"],
  [[{ from: 0, to: 1 }, REVEAL, REVEAL], "too-", "t"],
])("a Jumble's reveal takes the leftmost copy: %j gives %s and leaves %s", (moves, slots, tray) => {
  const shown = view(after(TOOT, moves));
  expect([filled(shown), shown.tray.join("")]).toEqual([slots, tray]);
});

test("each word of a riddle has its own hints, and a revealed circled letter joins the answer's tray", () => {
  const moves = [...[0, 0, 1, 1].map((row) => onRow(REVEAL, row)), onRow(CLUE, 1), onRow(CLUE, 3)];
  const { rows } = view(after(RIDDLE, moves), meaningOf);
  expect(rows.map(filled)).toEqual(["to-", "er-", "---", "---", "------"]);
  expect(rows.map((row) => "clue" in row)).toEqual([false, true, false, true, false]);
  expect(rows[4].tray).toEqual(["o", "e"]);
});

test.each([
  ["last empty place", hangman("car"), letters("ca"), REVEAL],
  ["last empty place", hangman("a"), [], REVEAL],
  ["last empty place", { game: "jumble", word: "no" }, [REVEAL], REVEAL],
  ["last empty place", RIDDLE, riddleSolution(RIDDLE).slice(0, 2), onRow(REVEAL, 0)],
  ["already solved", RIDDLE, riddleSolution(RIDDLE).slice(0, 3), onRow(REVEAL, 0)],
  ["The answer has no hints", RIDDLE, [], onRow(CLUE, 4)],
  ["The answer has no hints", RIDDLE, [], onRow(REVEAL, 4)],
  ["rows 0 to 3", RIDDLE, [], onRow(CLUE, 5)],
  ["rows 0 to 3", RIDDLE, [], onRow(REVEAL, -1)],
  ["move.row is missing", RIDDLE, [], CLUE],
  ['unknown field "row"', TOOT, [], onRow(CLUE, 0)],
  ['unknown field "row"', hangman("car"), [], onRow(REVEAL, 0)],
])("a hint is refused with %j (%#)", (cause, input, moves, hint) => {
  expect(play(after(input, moves), hint)).toMatchObject({
    code: "move-refused",
    detail: expect.stringContaining(cause),
  });
});
