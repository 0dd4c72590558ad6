import { afterEach, expect, test, vi } from "vitest";
import { LEVELS } from "../../shared/engine/rules.ts";
import { PACK_GAMES, sourceOf } from "../../shared/games/dealers.ts";
import { GIVE_UP } from "../shared/games.ts";
import { call, createSealed, expectProblem, letters, move } from "./client.ts";

const dailies = await sourceOf("riddle").dailies();

const riddle = sourceOf("riddle");
const puzzleFor = async (body) => (await move(await createSealed(body), [GIVE_UP])).body.puzzle;

afterEach(() => vi.useRealTimers());

test.each(PACK_GAMES)("a daily of %s is sealed, and is its date's line of the table", async (game) => {
  const { status, body } = await call("POST", "/games", { game, date: "2026-01-03" });
  expect([status, body.sealed, body.puzzle]).toEqual([201, true, undefined]);
  const source = sourceOf(game);
  expect((await move(body.id, [GIVE_UP])).body.puzzle).toEqual(source.unpack((await source.dailies())[2]));
});

test("a date is served once it has begun at UTC+14", async () => {
  const body = { game: "jumble", date: "2090-03-09" };
  vi.setSystemTime("2090-03-08T23:59:59+14:00");
  expectProblem(await call("POST", "/games", body), 400, "invalid-date", "has not begun");
  vi.setSystemTime("2090-03-09T00:00:00+14:00");
  expect((await call("POST", "/games", body)).status).toBe(201);
});

test.each(LEVELS)("a riddle of level %s is dealt from its pack", async (level) => {
  vi.setSystemTime("2090-01-01");
  const pack = await riddle.pack();
  expect(pack[level].map(riddle.unpack)).toContainEqual(await puzzleFor({ game: "riddle", level }));
});

test("a dealt riddle is a daily whose date has ended everywhere", async () => {
  vi.setSystemTime("2026-01-02T23:59:00-12:00");
  for (const level of [...LEVELS, ...LEVELS]) {
    expect(await puzzleFor({ game: "riddle", level })).toEqual(riddle.unpack(dailies[0]));
  }
});

test("a daily's reply has its date, and any game's counts its mistakes and hints", async () => {
  const id = await createSealed({ game: "in-and-out", date: "2026-01-02" });
  const { body } = await move(id, [...letters("szzs"), { action: "reveal" }, GIVE_UP]);
  expect(body).toMatchObject({ date: "2026-01-02", mistakes: 2, hints: 1 });
  expect((await call("POST", "/games", { game: "jumble" })).body).not.toHaveProperty("date");
});

test("an open game has a date only if its puzzle is that date's daily", async () => {
  const put = (date) =>
    call("PUT", `/games/${crypto.randomUUID()}`, { puzzle: { game: "in-and-out", word: "Stone" }, date });
  expect((await put("2026-01-02")).body.date).toBe("2026-01-02");
  expectProblem(await put("2026-01-03"), 400, "invalid-date", "not the daily of 2026-01-03");
  expectProblem(await put(""), 400, "invalid-date", "not a date");
});
