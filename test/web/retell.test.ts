import { expect, test } from "vitest";
import { describeGame } from "../../shared/engine/game.ts";
import { makePuzzle, replay } from "../../shared/engine/parse.ts";
import { retellGame, retellMove } from "../../web/boards/row/retell.ts";

const YEAST = { game: "jumble", word: "yeast", scramble: "styea" };
const RIDDLE = {
  game: "riddle",
  question: "What is left?",
  answer: "a cab",
  rows: ["apple", "crane", "angle", "bread"].map((word) => ({ word, circled: [0] })),
};

function retell(input, moves) {
  const { puzzle } = makePuzzle(input);
  const after = (count) => describeGame("id", false, replay(puzzle, moves.slice(0, count)));
  const game = after(moves.length);
  const steps = moves.map((_, index) =>
    retellMove(game, index, after(index).view.rows ?? [after(index).view]),
  );
  return [retellGame(game), ...steps];
}

test("a whole word, right at once, is a perfect game", () => {
  expect(retell(YEAST, [{ word: "Yeast" }])).toEqual([
    "A perfect game: 1 move, with no mistakes and no hints.",
    "You guessed YEAST, and it was right.",
  ]);
});

test("a game shorter than its slots is not measured against one move a slot", () => {
  expect(retell(YEAST, [{ word: "yates" }, { from: 2, to: 0 }, { word: "yeast" }])).toEqual([
    "You took 3 moves, with 1 mistake. A perfect game has no mistakes and no hints.",
    "You guessed YATES, but it was wrong.",
    "The Y fitted slot 1.",
    "You guessed YEAST, and it was right.",
  ]);
});

test("a riddle's guesses name their row, and an early solve says how early", () => {
  const moves = [
    { row: 1, word: "crane" },
    { row: 4, word: "a car" },
    { row: 4, word: "a cab" },
  ];
  expect(retell(RIDDLE, moves)).toEqual([
    expect.stringMatching(/^You saw the answer with 3 circled letters still to collect. You took 3 moves/),
    "You guessed CRANE for word 2, and it was right.",
    "You guessed A CAR for the answer, but it was wrong.",
    "An early solve: you guessed A CAB with 3 circled letters still to collect.",
  ]);
});

test("giving up is not counted as a move", () => {
  const giveUp = { action: "give-up" };
  expect(retell(YEAST, [giveUp])[0]).toBe("You gave up before your first move.");
  expect(retell(YEAST, [{ from: 2, to: 0 }, giveUp])[0]).toBe(
    "You gave up after 1 move. You had filled 1 of 5 slots.",
  );
});

test("a phrase is retold with its separators, which are not counted as slots", () => {
  const phrase = { game: "jumble", word: "i'm up", scramble: "upim" };
  expect(retell(phrase, [{ word: "umip" }, { from: 0, to: 4 }, { action: "give-up" }]).slice(0, 3)).toEqual([
    "You gave up after 2 moves, with 1 mistake. You had filled 1 of 4 slots.",
    "You guessed U'M IP, but it was wrong.",
    "The U fitted slot 3.",
  ]);
});
