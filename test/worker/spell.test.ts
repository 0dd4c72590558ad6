import { expect, test } from "vitest";
import { CLUE } from "../shared/games.ts";
import { call, createOpen, createSealed, expectProblem, move, read } from "./client.ts";

const PUZZLE = { game: "spell", language: "en", word: "cafe", written: "Café", clue: "A place for coffee" };

test("a sealed Spell tells only its clue and its marks, and is won from those", async () => {
  const id = await createSealed(PUZZLE);
  expect((await read(id)).body.view).toEqual({ triesLeft: 3, tries: [], begins: "" });
  const { body } = await move(id, [CLUE, { word: "Cafe" }]);
  expect(body.view).toMatchObject({ triesLeft: 2, clue: PUZZLE.clue });
  expect(body.view.tries[0].map(({ right }) => right)).toEqual([true, true, true, false]);
  expect(JSON.stringify(body)).not.toContain("é");
  expectProblem(await move(id, [{ word: "x".repeat(91) }]), 422, "move-refused", "1 to 90");
  expect((await move(id, [{ word: "café" }])).body).toMatchObject({
    status: "won",
    mistakes: 1,
    puzzle: PUZZLE,
  });
});

test("an open Spell keeps each try as typed, once, however often it is sent", async () => {
  const id = await createOpen(PUZZLE);
  const batch = { base: 0, moves: [{ word: " Caf'e. " }] };
  await call("POST", `/games/${id}/moves`, batch);
  const { body } = await call("POST", `/games/${id}/moves`, batch);
  expect(body.moves).toEqual([{ word: "Caf'e.", result: "incorrect" }]);
});

test("Spell is not dealt", async () => {
  expectProblem(await call("POST", "/games", { game: "spell" }), 400, "invalid-request", "must be one of");
});

test("a party plays a Spell list as In And Out, and cannot ask for Spell", async () => {
  const body = { list: { title: "Week 3", game: "spell", entries: [{ word: "cafe" }] }, rounds: 1 };
  const { id } = (await call("POST", "/races", body)).body;
  expect((await call("GET", `/races/${id}`)).body).toMatchObject({ game: "in-and-out" });
  expect((await call("POST", "/races", { ...body, game: "spell" })).status).toBe(400);
});
