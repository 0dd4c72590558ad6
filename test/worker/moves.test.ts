import { describe, expect, test } from "vitest";
import { createOpen, createSealed, expectProblem, letters, move, read } from "./client.ts";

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
