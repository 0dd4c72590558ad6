import { describe, expect, test } from "vitest";
import { ID_PATTERN } from "../../shared/engine/game.ts";
import { LEVELS } from "../../shared/engine/rules.ts";
import { PACK_GAMES, sourceOf } from "../../shared/games/dealers.ts";
import { CAR, call, createOpen, createSealed, expectProblem, letters, move, read } from "./client.ts";

const NEW_CAR = {
  game: "in-and-out",
  language: "en",
  status: "playing",
  mistakes: 0,
  hints: 0,
  moves: [],
  view: { mode: "in", guessesLeft: 5, board: [null, null, null], usedIn: [], usedOut: [] },
};

test("GET /health says that the service is up", async () => {
  expect(await call("GET", "/health")).toMatchObject({ status: 200, body: { status: "ok" } });
});

describe("POST /games", () => {
  test("seals a puzzle under a new id, and says where it is", async () => {
    const { status, body, headers } = await call("POST", "/games", CAR);
    expect(status).toBe(201);
    expect(body).toEqual({ ...NEW_CAR, id: expect.stringMatching(ID_PATTERN), sealed: true });
    expect(headers.get("location")).toBe(`/api/v1/games/${body.id}`);
    expect(await createSealed()).not.toBe(body.id);
  });

  // Which riddle is dealt depends on the date: see dailies.test.ts.
  const deals = PACK_GAMES.filter((game) => !sourceOf(game).packIsDailies).flatMap((game) =>
    [...LEVELS, undefined].map((level) => [game, level]),
  );
  test.each(deals)("deals %s from the pack of level %s", async (game, level) => {
    const { body } = await move(await createSealed({ game, level }), [{ action: "give-up" }]);
    const source = sourceOf(game);
    expect((await source.pack())[level ?? "normal"].map(source.unpack)).toContainEqual(body.puzzle);
  });

  test("scrambles a Jumble that comes without a scramble", async () => {
    const { tray } = (await call("POST", "/games", { game: "jumble", word: "planet" })).body.view;
    expect(tray.toSorted().join("")).toBe("aelnpt");
    expect(tray.join("")).not.toBe("planet");
  });

  test("folds words and letters by their language", async () => {
    const id = await createSealed({ game: "in-and-out", word: " IŞIK ", language: "tr" });
    const { body } = await move(id, letters("IŞK"));
    expect(body).toMatchObject({ status: "won", puzzle: { word: "ışık", language: "tr" } });
  });
});

describe("PUT /games/{id}", () => {
  test("makes an open game, which shows its puzzle", async () => {
    const id = crypto.randomUUID();
    const { status, body } = await call("PUT", `/games/${id}`, { puzzle: CAR });
    expect(status).toBe(201);
    expect(body).toEqual({ ...NEW_CAR, id, sealed: false, puzzle: { ...CAR, language: "en" } });
  });

  test("can be repeated in another spelling, and keeps the moves", async () => {
    const id = await createOpen();
    const { body } = await move(id, letters("c"));
    const puzzle = { word: "CAR", language: "en", game: "in-and-out" };
    expect(await call("PUT", `/games/${id}`, { puzzle })).toMatchObject({ status: 200, body });
  });

  test("can be repeated when it leaves out the scramble", async () => {
    const puzzle = { game: "jumble", word: "background" };
    expect((await call("PUT", `/games/${await createOpen(puzzle)}`, { puzzle })).status).toBe(200);
  });

  test("refuses another puzzle, and keeps the first", async () => {
    const id = await createOpen();
    const reply = await call("PUT", `/games/${id}`, { puzzle: { ...CAR, word: "bus" } });
    expectProblem(reply, 409, "conflict", "another puzzle");
    expect((await read(id)).body.puzzle.word).toBe("car");
  });
});

describe.each([
  ["an open game", createOpen],
  ["a sealed game", createSealed],
])("%s", (_, create) => {
  test("is read as the last move left it", async () => {
    const id = await create();
    const { body } = await move(id, letters("cx"));
    const reply = await read(id);
    expect([reply.status, reply.body]).toEqual([200, body]);
    expect(reply.headers.get("content-type")).toBe("application/json");
  });

  test("is gone after DELETE, which can be repeated and frees the id", async () => {
    const id = await create();
    await move(id, letters("c"));
    expect(await call("DELETE", `/games/${id}`)).toMatchObject({ status: 204, text: "" });
    expect((await call("DELETE", `/games/${id}`)).status).toBe(204);
    expectProblem(await read(id), 404, "not-found", "No game has this id");
    expectProblem(await move(id, letters("a")), 404, "not-found", "No game has this id");
    expect(await call("PUT", `/games/${id}`, { puzzle: CAR })).toMatchObject({ status: 201, body: NEW_CAR });
  });
});
