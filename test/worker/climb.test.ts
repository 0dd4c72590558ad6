import { expect, test } from "vitest";
import { CLIMB, CLUE, GIVE_UP, letters } from "../shared/games.ts";
import { call, createOpen, createSealed, expectProblem, move, read } from "./client.ts";

test.each([
  ["an open", createOpen],
  ["a sealed", createSealed],
])("%s climb is played to the top, each move by its step's game", async (_, create) => {
  const id = await create(CLIMB);
  expect((await move(id, letters("z"))).body.view).toMatchObject({ lives: 4, gold: [..."eta"] });
  expect((await move(id, [...letters("astone"), CLUE])).body.view).toMatchObject({
    step: 1,
    lives: 5,
    current: { tray: [..."tenalp"], clue: expect.stringMatching(/\w/) },
  });
  expectProblem(await move(id, letters("p")), 422, "move-refused", "This step is a Jumble");
  const { body } = await move(id, [{ from: 5, to: 0 }, { word: "Planet" }, ...letters("cat")]);
  expect(body).toMatchObject({ status: "won", mistakes: 1, hints: 1, puzzle: CLIMB });
  expect((await read(id)).body).toEqual(body);
});

test("a sealed climb tells nothing of its later words until it ends", async () => {
  const { body } = await call("POST", "/games", { game: "climb", language: "de" });
  const { puzzle } = (await move(body.id, [GIVE_UP])).body;
  expect(puzzle.steps).toHaveLength(16);
  // A field's name is no leak, and "gold" and "mode" are also German words.
  for (const { word, scramble = word } of puzzle.steps)
    expect(JSON.stringify(body)).not.toMatch(new RegExp(`"(${word}|${scramble})"(?!:)`));
});
