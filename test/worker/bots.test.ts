// What the API adds for a client that has no screen of its own.
import { describe, expect, test, vi } from "vitest";
import { loadMeanings } from "../../shared/words/meanings.ts";
import { CLIMB, climbMoves, GIVE_UP, RIDDLE } from "../shared/games.ts";
import { CAR, call, createSealed, expectProblem, move } from "./client.ts";
import { dailyOf, newGroup, table, today, win } from "./group-client.ts";
import { running, useStoppedClock } from "./race-client.ts";

useStoppedClock();

const meaningOf = await loadMeanings("en");
const PLANET = { game: "jumble", word: "planet" };
const ended = async (puzzle, moves = [GIVE_UP]) => (await move(await createSealed(puzzle), moves)).body;

describe("today", () => {
  test.each(["2099-01-01T00:00Z", "2099-01-01T23:59Z"])("at %s is the date in UTC", async (now) => {
    vi.setSystemTime(new Date(now));
    const puzzle = await dailyOf("jumble", "2099-01-01");
    expect(await ended({ game: "jumble", date: "today" })).toMatchObject({ date: "2099-01-01", puzzle });
    const open = await call("PUT", `/games/${crypto.randomUUID()}`, { puzzle, date: "today" });
    expect(open.body.date).toBe("2099-01-01");
  });

  test("dates a group's result and its table", async () => {
    const { id, members } = await newGroup();
    const posted = await members[0].post({ ...(await win()), date: "today" });
    expect(posted.body.date).toBe(today());
    const { members: rows, date } = await table(id, "today");
    expect([date, rows]).toEqual([today(), (await table(id, today())).members]);
    expect(JSON.stringify(rows)).toContain('"won"');
  });
});

describe("a finished game", () => {
  test("has a share and a meaning, which it lacked while in play", async () => {
    const id = await createSealed(PLANET);
    const { body } = await move(id, [{ word: "plante" }]);
    expect([body.share, body.meaning]).toEqual([undefined, undefined]);
    const over = (await move(id, [{ word: "planet" }])).body;
    expect(over.share).toMatch(
      /^Pocketword · Jumble\nWon · 1 mistake\n🔸🎯\nhttp:\/\/localhost\/challenge#2\.\S+$/,
    );
    expect(over.meaning).toBe(meaningOf("planet"));
    expect((await move(id, [GIVE_UP])).body.game).toEqual(over);
  });

  const rows = RIDDLE.rows.map((row) => ({ ...row, clue: `Not ${row.scramble}` }));
  test.each([
    ["a word with a clue of its own", { ...PLANET, clue: "Mars" }, meaningOf("planet")],
    ["Spell", { game: "spell", word: "planet" }, meaningOf("planet")],
    ["an unknown word", { ...PLANET, word: "zzyzx" }, undefined],
    ["a riddle", { ...RIDDLE, rows }, "ton: Not nto\nera: Not rae\nbig: Not gbi\nday: Not yda"],
    ["a climb", CLIMB, `planet: ${meaningOf("planet")}`, climbMoves(CLIMB, 1)],
  ])("has the meaning that the app shows for %s", async (_, puzzle, meaning, moves) => {
    const game = await ended(puzzle, moves);
    expect([game.status, game.meaning]).toEqual(["lost", meaning]);
  });

  test("in a race has neither until the race is over, even for a solver who asks for the puzzle", async () => {
    const { id, players, hits, puzzle } = await running(3);
    const [winner, quitter, last] = players;
    const early = [await winner.move(hits), await quitter.move([GIVE_UP])];
    const headers = { authorization: `Bearer ${winner.token}` };
    const asked = await call("GET", `/races/${id}/game?puzzle=true`, undefined, headers);
    expect(asked.body.puzzle).toEqual(puzzle);
    for (const { text } of [...early, asked]) expect(text).not.toMatch(/"share":|"meaning":/);
    for (const { body } of [await last.move([GIVE_UP]), await quitter.game()])
      expect(body).toMatchObject({
        meaning: meaningOf(puzzle.word),
        share: expect.stringContaining("Gave up"),
      });
  });
});

describe("a malformed request is told what to send", () => {
  const LETTER = 'no whole word: send {"moves":[{"letter":"e"}]}';
  const WORD = 'send {"moves":[{"word":"…"}]}';
  const ROW = 'send {"moves":[{"row":0,"word":"…"}]}';

  test.each([
    [CAR, { word: "car" }, LETTER],
    [CAR, { letter: "car" }, LETTER],
    [CAR, { letter: "ice cream" }, LETTER],
    [CLIMB, { word: "stone" }, LETTER],
    [CLIMB, { letter: "stone" }, LETTER],
    [{ ...CLIMB, steps: [PLANET] }, { letter: "p" }, WORD],
    [PLANET, { letter: "p" }, WORD],
    [{ game: "spell", word: "tea" }, { letter: "t" }, WORD],
    [RIDDLE, { word: "ton" }, ROW],
    [RIDDLE, { from: 0, to: 0 }, ROW],
    [RIDDLE, { action: "clue" }, ROW],
    [RIDDLE, { letter: "t" }, ROW],
  ])("in a move: %j, %j", async (puzzle, slip, advice) => {
    const reply = await move(await createSealed(puzzle), [slip]);
    expectProblem(reply, 422, "move-refused", advice);
    expect(reply.body.game.moves).toEqual([]);
  });

  test.each([
    '{"letter":"c"}',
    '[{"letter":"c"}]',
    '"c"',
    "c",
    "",
    '{"moves":["c"]}',
    '{"moves":{"letter":"c"}}',
    '{"moves":[{"guess":"c"}]}',
  ])("in a body: %s", async (body) => {
    const reply = await call("POST", `/games/${await createSealed()}/moves`, body);
    expectProblem(reply, 400, "invalid-request", 'Send {"moves":[MOVE]}, where MOVE is {"letter":"e"}');
  });

  test("but a move of the right form that breaks a rule is not", async () => {
    const { body } = await move(await createSealed(PLANET), [{ from: 9, to: 0 }]);
    expect(body.detail).toBe("moves[0]: There is no letter 9: the tray runs from 0 to 5");
  });
});
