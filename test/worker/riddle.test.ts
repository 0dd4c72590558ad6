import { expect, test } from "vitest";
import { RIDDLE, riddleSolution } from "../shared/games.ts";
import { call, createOpen, createSealed, expectProblem, move, read } from "./client.ts";

const SOLUTION = riddleSolution(RIDDLE);

test.each([
  ["an open", createOpen],
  ["a sealed", createSealed],
])("%s riddle is played, resent, refused, won and deleted like any game", async (_, create) => {
  const id = await create(RIDDLE);
  const { body } = await move(id, SOLUTION.slice(0, 3), 0);
  expect(body.view.rows[4].tray).toEqual(["o", "n"]);
  expect((await read(id)).body).toEqual(body);
  expectProblem(await move(id, [{ row: 1, from: 1, to: 0 }], 0), 409, "conflict", "");
  expectProblem(await move(id, [{ row: 5, from: 0, to: 0 }]), 422, "move-refused", "no row 5");
  expectProblem(await move(id, [{ from: 0, to: 0 }]), 422, "move-refused", "row is missing");
  expect((await move(id, SOLUTION, 0)).body).toMatchObject({
    status: "won",
    puzzle: RIDDLE,
    moves: SOLUTION.map((each) => ({ ...each, result: "correct" })),
  });
  expect((await call("DELETE", `/games/${id}`)).status).toBe(204);
  expect((await read(id)).status).toBe(404);
});

test("a sealed riddle starts the same whichever answer its letters spell", async () => {
  const seen = async (answer) => ({ ...(await call("POST", "/games", { ...RIDDLE, answer })).body, id: "" });
  expect(await seen("on e-bay")).toMatchObject({ view: { question: RIDDLE.question, pattern: "__ _-___" } });
  expect(await seen("on e-bay")).toEqual(await seen("an o-bey"));
});

test("a riddle that leaves out its scrambles can be put again", async () => {
  const puzzle = { ...RIDDLE, rows: RIDDLE.rows.map(({ word, circled }) => ({ word, circled })) };
  expect((await call("PUT", `/games/${await createOpen(puzzle)}`, { puzzle })).status).toBe(200);
});

test.each([
  ["en", "An impasta!", "an impasta!"],
  ["tr", "Ivır zıvır", "ıvır zıvır"],
  ["es", "¿Mañana?", "¿mañana?"],
  ["de", "Viel Spaß", "viel spaß"],
  ["fr", "À bientôt", "à bientôt"],
])("a riddle without rows gets them in %s, and can be put again and won", async (language, typed, answer) => {
  const puzzle = { game: "riddle", language, question: "?", answer: typed };
  const id = await createOpen(puzzle);
  const { body } = await read(id);
  expect(body.puzzle).toMatchObject({ language, answer });
  expect(await call("PUT", `/games/${id}`, { puzzle })).toMatchObject({ status: 200, body });
  expect((await move(id, riddleSolution(body.puzzle))).body.status).toBe("won");
});

test("a sealed riddle without rows gets them, and keeps them to itself", async () => {
  const { status, body } = await call("POST", "/games", { game: "riddle", question: "?", answer: "no idea" });
  expect([status, body.view.pattern, body.view.rows.length, body.puzzle]).toEqual([
    201,
    "__ ____",
    5,
    undefined,
  ]);
});
