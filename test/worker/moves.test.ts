import { evictDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { describe, expect, test } from "vitest";
import { call, createOpen, createSealed, expectProblem, letters, move, read } from "./client.ts";
import { moment } from "./player-client.ts";

const played = (game) => game.moves.map(({ letter }) => letter).join("");

describe.each([
  ["an open game", createOpen],
  ["a sealed game", createSealed],
])("in %s", (_, create) => {
  async function gameAfter(text) {
    const id = await create();
    await move(id, letters(text));
    return id;
  }

  test("a batch applies in order", async () => {
    const { status, body } = await move(await create(), letters("cxaz"));
    expect(status).toBe(200);
    expect(body.moves.map(({ result }) => result)).toEqual(["hit", "miss", "caught", "clear"]);
    expect(body.view).toEqual({
      mode: "in",
      guessesLeft: 3,
      board: ["c", null, null],
      usedIn: ["c", "x"],
      usedOut: ["a", "z"],
    });
  });

  test("a Jumble plays to its end", async () => {
    const id = await create({ game: "jumble", word: "tea", scramble: "ate" });
    const tries = await move(
      id,
      [0, 1].map((from) => ({ from, to: 0 })),
    );
    expect(tries.body.moves.map(({ result }) => result)).toEqual(["incorrect", "correct"]);
    expect(tries.body.view.tray).toEqual(["a", "e"]);
    const { body } = await move(
      id,
      [2, 1].map((to) => ({ from: 0, to })),
      2,
    );
    expect(body).toMatchObject({ status: "won", view: { guesses: 4, tray: [] }, puzzle: { word: "tea" } });
  });

  test("giving up loses", async () => {
    const { body } = await move(await create(), [{ action: "give-up" }]);
    expect(body).toMatchObject({ status: "lost", moves: [{ action: "give-up", result: "gave-up" }] });
  });

  test.each([
    ["without base a repeated request plays again", "cx", undefined, "cxcx"],
    ["a repeated request at the same base plays nothing", "cx", 0, "cx"],
    ["moves are compared once they are normalised", "CX", 0, "cx"],
    ["an overlapping batch plays only what is new", "xz", 1, "cxz"],
    ["a late, shorter batch gets the whole game", "c", 0, "cx"],
    ["a batch at the end appends", "x", 2, "cxx"],
    ["an empty batch changes nothing", "", 2, "cx"],
  ])("%s", async (_name, text, base, expected) => {
    const { status, body } = await move(await gameAfter("cx"), letters(text), base);
    expect([status, played(body)]).toEqual([200, expected]);
  });

  test.each([
    [
      "a different move at a stored position",
      "car",
      0,
      "moves[1] differs from the move stored at position 1",
    ],
    ["a base past the end", "a", 3, "base is 3, but the game has 2 moves"],
  ])("%s gets 409 with the game, unchanged", async (_name, text, base, cause) => {
    const id = await gameAfter("cx");
    const reply = await move(id, letters(text), base);
    expectProblem(reply, 409, "conflict", cause);
    expect(played(reply.body.game)).toBe("cx");
    expect(reply.body.game).toEqual((await read(id)).body);
  });

  test.each([
    [{ letter: "7" }, 'moves[1]: "7" is not a letter of the English alphabet'],
    [{ letter: "ab" }, 'moves[1]: "ab" is not one letter'],
    [{ from: 0, to: 0 }, 'moves[1]: move has an unknown field "from"'],
  ])("%j stops a batch with 422, and the moves before it stand", async (refused, cause) => {
    const id = await create();
    const reply = await move(id, [{ letter: "c" }, refused, { letter: "a" }]);
    expectProblem(reply, 422, "move-refused", cause);
    expect(played(reply.body.game)).toBe("c");
    expect(reply.body.game).toEqual((await read(id)).body);
  });

  test("moves after the last one in the same request are ignored, also on a retry", async () => {
    const id = await create();
    const first = await move(id, letters("carxy"), 0);
    expect([first.status, first.body.status, played(first.body)]).toEqual([200, "won", "car"]);
    expect(await move(id, letters("carxy"), 0)).toMatchObject({ status: 200, text: first.text });
  });

  test.each([undefined, 3])("a new move on a finished game, at base %s, gets 422", async (base) => {
    const reply = await move(await gameAfter("car"), letters("x"), base);
    expectProblem(reply, 422, "game-over", "it was won");
    expect(played(reply.body.game)).toBe("car");
  });

  test("of 50 different moves racing at one base, exactly one is played", async () => {
    const id = await create({ game: "jumble", word: "strengths", scramble: "htgnertss" });
    const moves = Array.from({ length: 50 }, (_, index) => ({ from: index % 9, to: Math.floor(index / 9) }));
    const replies = await Promise.all(moves.map((each) => move(id, [each], 0)));
    expect(replies.map(({ status }) => status).toSorted()).toEqual([200, ...Array(49).fill(409)]);
    const winner = replies.findIndex(({ status }) => status === 200);
    const { body } = await read(id);
    expect(body.moves).toMatchObject([moves[winner]]);
    for (const reply of replies) expect(reply.status === 200 ? reply.body : reply.body.game).toEqual(body);
  });

  test("copies of a request sent together play once", async () => {
    const id = await create();
    const replies = await Promise.all(Array.from({ length: 5 }, () => move(id, letters("x"), 0)));
    expect(replies.map(({ body }) => played(body))).toEqual(Array(5).fill("x"));
  });
});

describe("a device's own finish", () => {
  const finish = (id, text, finished, base = 0) =>
    call("POST", `/games/${id}/moves`, { base, moves: letters(text), finished });

  test("is kept in UTC with the moves that end the game, and the earlier of two stands", async () => {
    const id = await createOpen();
    await move(id, letters("c"));
    const zoned = { date: "2026-03-09", at: "2026-03-09T14:00:00+02:00" };
    expect((await finish(id, "ar", zoned, 1)).body.finished).toEqual(moment(12));
    expect((await finish(id, "car", moment(13))).body.finished).toEqual(moment(12));
    await evictDurableObject(env.GAMES.getByName(id));
    expect((await finish(id, "car", moment(11))).body.finished).toEqual(moment(11));
    await evictDurableObject(env.GAMES.getByName(id));
    const { body } = await move(id, letters("car"), 0);
    expect([played(body), body.finished]).toEqual(["car", moment(11)]);
  });

  test("may follow the moves, but not with a part of the log or a different log", async () => {
    const id = await createOpen();
    await move(id, letters("car"));
    expect((await finish(id, "ca", moment(10))).status).toBe(200);
    expect((await finish(id, "rac", moment(10))).status).toBe(409);
    expect((await read(id)).body).not.toHaveProperty("finished");
    expect((await finish(id, "car", moment(12))).body.finished).toEqual(moment(12));
  });

  test("is ignored while the game goes on, and by a sealed game that is no daily", async () => {
    const [open, sealed] = [await createOpen(), await createSealed()];
    await finish(open, "ca", moment(10));
    for (const { body } of [await move(open, letters("r")), await finish(sealed, "car", moment(10))])
      expect([body.status, body.finished]).toEqual(["won", undefined]);
    const daily = await createSealed({ game: "in-and-out", date: "2026-01-02" });
    expect((await finish(daily, "stone", moment(10))).body.finished).toEqual(moment(10));
  });

  test.each([
    { date: "2026-02-30" },
    { at: "2026-03-09T12:00:00" },
    { at: "2026-03-09T25:00:00Z" },
    { at: "9999-12-31T23:00:00-12:00" },
    { at: undefined },
  ])("with %o gets 400, and no move is played", async (fault) => {
    const id = await createOpen();
    expectProblem(await finish(id, "car", { ...moment(12), ...fault }), 400, "invalid-request", "finished");
    expect((await read(id)).body.moves).toEqual([]);
  });
});
