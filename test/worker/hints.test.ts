import { expect, test } from "vitest";
import { PACK_GAMES } from "../../shared/games/dealers.ts";
import { loadMeanings } from "../../shared/words/meanings.ts";
import { CLUE, GIVE_UP, REVEAL, RIDDLE } from "../shared/games.ts";
import { CAR, call, createSealed, expectProblem, move, read } from "./client.ts";

const meaningOf = await loadMeanings("en");

test.each(PACK_GAMES)("the clue of a sealed %s is its word's meaning, without the word", async (game) => {
  const id = await createSealed({ game, date: "2026-01-01" });
  const { body } = await move(id, [game === "riddle" ? { ...CLUE, row: 0 } : CLUE]);
  expect(body).not.toHaveProperty("puzzle");
  const { puzzle } = (await move(id, [GIVE_UP])).body;
  const [{ clue }, { word }] = [body.view.rows?.[0] ?? body.view, puzzle.rows?.[0] ?? puzzle];
  expect(clue).toBe(meaningOf(word));
  expect(clue).not.toMatch(new RegExp(`\\b${word}`, "i"));
});

test("a puzzle's own clue stays hidden until it is asked for, and then shows in the text too", async () => {
  const id = await createSealed({ ...CAR, clue: "It has wheels" });
  expect((await move(id, [REVEAL])).text).not.toContain("wheels");
  const { text } = await call("POST", `/games/${id}/moves`, { moves: [CLUE] }, { accept: "text/plain" });
  expect(text).toBe("You have 5 guesses left\n[c, -, -]\nClue: It has wheels\nUsed in IN mode: c\n");
});

test("a word without a meaning has the clue null", async () => {
  const id = await createSealed({ game: "jumble", word: "deneme" });
  expect((await move(id, [CLUE])).body.view.clue).toBeNull();
});

test("hints sent again with base are played once, and one too many is refused", async () => {
  const id = await createSealed(RIDDLE);
  const hints = [
    { row: 1, ...REVEAL },
    { row: 1, ...CLUE },
  ];
  await move(id, hints, 0);
  expect((await move(id, hints, 0)).body.moves).toEqual([
    { action: "reveal", row: 1, result: "revealed" },
    { action: "clue", row: 1, result: "clue" },
  ]);
  expectProblem(await move(id, [{ ...REVEAL, row: 2 }], 0), 409, "conflict", "differs");
  expectProblem(await move(id, hints.slice(1)), 422, "move-refused", "has had its clue");
});

test.each([
  [CLUE, "move.row is missing", RIDDLE],
  [{ ...REVEAL, row: 4 }, "The answer has no hints", RIDDLE],
  [{ ...GIVE_UP, row: 0 }, 'unknown field "row"', RIDDLE],
  [{ ...CLUE, row: 0 }, 'unknown field "row"', CAR],
])("%j is refused with %j, and is not logged", async (hint, cause, puzzle) => {
  const id = await createSealed(puzzle);
  expectProblem(await move(id, [hint]), 422, "move-refused", cause);
  expect((await read(id)).body.moves).toEqual([]);
});
