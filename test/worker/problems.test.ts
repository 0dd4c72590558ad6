import { describe, expect, test } from "vitest";
import { RIDDLE } from "../shared/games.ts";
import { CAR, call, createOpen, expectProblem, read } from "./client.ts";

const ID = "an-id-that-no-game-has";

const BAD_PUZZLES = [
  [{ game: "chess", word: "car" }, "invalid-request", "game must be one of in-and-out, jumble"],
  [{ word: "car" }, "invalid-request", "game must be one of in-and-out, jumble"],
  [{ ...CAR, word: 7 }, "invalid-request", "word must be text"],
  [{ ...CAR, wrod: "car" }, "invalid-request", 'has an unknown field "wrod"'],
  [{ ...CAR, scramble: "arc" }, "invalid-request", 'has an unknown field "scramble"'],
  [{ ...CAR, language: "xx" }, "invalid-request", "language must be one of en, tr, es, de, fr"],
  [{ ...CAR, clue: "x".repeat(201) }, "invalid-request", "clue may have 200 characters, and has 201"],
  [{ ...CAR, word: "c4r" }, "invalid-word", '"4" is not a letter'],
  [{ ...CAR, word: "" }, "invalid-word", "1 to 45 letters, and has 0"],
  [{ ...CAR, word: "año", language: "en" }, "invalid-word", '"ñ" is not a letter of the English alphabet'],
  [{ game: "jumble", word: "great-grandmothers" }, "invalid-word", "1 to 16 letters, and has 17"],
  [{ ...CAR, word: "ice - cream" }, "invalid-word", '"-" may only stand alone between two letters'],
  [{ game: "jumble", word: "tea", scramble: "tee" }, "invalid-word", "exactly the letters of the word"],
  [{ ...CAR, clue: 7 }, "invalid-request", "clue must be text"],
  [{ game: "jumble", word: "tea", scramble: null }, "invalid-request", "scramble must be text"],
  [{ game: "jumble", scramble: "tea" }, "invalid-request", "word is missing"],
  [{ ...CAR, word: "a".repeat(1000) }, "invalid-word", "1 to 45 letters, and has 1000"],
  [{ ...CAR, clue: "a ".repeat(1000) }, "invalid-request", "clue may have 200 characters, and has 2000"],
  [
    { ...RIDDLE, rows: [{ word: "a", circled: Array(101).fill(0) }] },
    "invalid-request",
    "circled may have 100 items",
  ],
  [{ game: "riddle", question: "Why?" }, "invalid-request", "answer is missing"],
  [{ game: "riddle", question: "Why?", answer: 7 }, "invalid-request", "answer must be text"],
  [{ game: "riddle", question: " ", answer: "so" }, "invalid-request", "question"],
  [
    { game: "riddle", question: "Why?", answer: "catch 22" },
    "invalid-word",
    "numbers in the answer as words",
  ],
  [{ game: "riddle", question: "Quoi ?", answer: "où" }, "invalid-word", "letters of the answer: ù."],
  [{ ...RIDDLE, rows: "none" }, "invalid-request", "rows must be a list"],
  [{ ...RIDDLE, rows: [{ word: "ton" }] }, "invalid-request", "rows[0].circled is missing"],
  [{ ...RIDDLE, rows: RIDDLE.rows.slice(1) }, "invalid-request", "4 to 6 rows, not 3"],
  [{ ...RIDDLE, answer: "at e-bay" }, "invalid-word", "exactly the letters of the answer"],
];

describe("POST /games names what is wrong with", () => {
  test.each([
    ...BAD_PUZZLES,
    [{ game: "jumble", level: "expert" }, "invalid-request", "level must be one of easy, normal, hard"],
    [{ game: "riddle", language: "tr" }, "invalid-request", "only in English"],
    [{ game: "jumble", levle: "easy" }, "invalid-request", 'unknown field "levle"'],
    [{ game: "jumble", date: "2026-01-01", level: "easy" }, "invalid-request", "date or level, not both"],
    [{ game: "riddle", date: "2026-01-01", language: "tr" }, "invalid-request", "only in English"],
    [{ game: "jumble", date: 20260101 }, "invalid-request", "date must be text"],
    [{ game: "jumble", date: "" }, "invalid-date", "not a date of the form"],
    [{ game: "riddle", date: "2026-02-30" }, "invalid-date", "no such day"],
    [{ game: "riddle", date: "2025-12-31" }, "invalid-date", "before the first daily"],
    [{ game: "in-and-out", date: "9999-01-01" }, "invalid-date", "has not begun"],
    [[], "invalid-request", "The body must be an object"],
    [null, "invalid-request", "The body must be an object"],
    ["", "invalid-request", "The body is empty"],
    ["{game:jumble}", "invalid-request", "The body is not JSON"],
    [new Uint8Array([0x22, 0xff, 0x22]), "invalid-request", "it is not UTF-8"],
  ])("%j", async (body, code, cause) => {
    expectProblem(await call("POST", "/games", body), 400, code, cause);
  });
});

describe("PUT /games/{id} stores nothing, and names what is wrong with", () => {
  test.each([
    ...BAD_PUZZLES.map(([puzzle, ...problem]) => [{ puzzle }, ...problem]),
    [{}, "invalid-request", "puzzle is missing"],
    [{ puzzle: { game: "jumble" } }, "invalid-request", "puzzle.word is missing"],
    [{ puzzle: "car" }, "invalid-request", "puzzle must be an object"],
    [CAR, "invalid-request", 'The body has an unknown field "game"'],
  ])("%j", async (body, code, cause) => {
    expectProblem(await call("PUT", `/games/${ID}`, body), 400, code, cause);
    expect((await read(ID)).status).toBe(404);
  });
});

describe("POST /games/{id}/moves plays nothing, and names what is wrong with", () => {
  test.each([
    [{}, "moves is missing"],
    [{ letter: "c" }, 'The body has an unknown field "letter"'],
    [{ moves: "c" }, "moves must be a list"],
    [{ moves: ["c"] }, "moves[0] must be an object"],
    [{ moves: [{ letter: "c" }, { letter: 7 }] }, "moves[1].letter must be text"],
    [{ moves: [{ from: 1 }] }, "moves[0].to is missing"],
    [{ moves: [{ row: 0, from: 1 }] }, "moves[0].to is missing"],
    [{ moves: [{ from: 1.5, to: 0 }] }, "moves[0].from must be a whole number"],
    [{ moves: [{ action: "quit" }] }, "moves[0].action must be one of give-up, clue, reveal"],
    [{ moves: [{ action: "hint", row: 0 }] }, "moves[0].action must be one of give-up, clue, reveal"],
    [{ moves: [{ action: "clue", row: "0" }] }, "moves[0].row must be a whole number"],
    [{ moves: [{ action: "reveal", to: 0 }] }, 'moves[0] has an unknown field "to"'],
    [{ moves: [{ letter: "c", result: "hit" }] }, 'moves[0] has an unknown field "result"'],
    [{ base: -1, moves: [] }, "base must be at least 0"],
    [{ base: "0", moves: [] }, "base must be a whole number"],
  ])("%j", async (body, cause) => {
    const id = await createOpen();
    expectProblem(await call("POST", `/games/${id}/moves`, body), 400, "invalid-request", cause);
    expect((await read(id)).body.moves).toEqual([]);
  });
});

test.each(["a".repeat(15), "a".repeat(65), "sixteen.or.more.with.dots", "%E0%A4%A-broken-escape"])(
  "every route refuses the id %s",
  async (id) => {
    for (const reply of [
      await read(id),
      await call("PUT", `/games/${id}`, { puzzle: CAR }),
      await call("POST", `/games/${id}/moves`, { moves: [] }),
      await call("DELETE", `/games/${id}`),
    ]) {
      expectProblem(reply, 400, "invalid-request", "id must be 16 to 64");
    }
  },
);

test("an unknown route gets 404", async () => {
  expectProblem(await call("GET", "/game"), 404, "not-found", 'There is no route "/api/v1/game"');
});

test.each([
  ["GET", "/games", "POST"],
  ["POST", `/games/${ID}`, "PUT, GET, HEAD, DELETE"],
  ["GET", `/games/${ID}/moves`, "POST"],
  ["DELETE", "/health", "GET, HEAD"],
])("%s %s gets 405 with the methods that it takes", async (method, path, allow) => {
  const reply = await call(method, path);
  expectProblem(reply, 405, "method-not-allowed", `takes ${allow}, not ${method}`);
  expect(reply.headers.get("allow")).toBe(allow);
});

test.each([
  ["of a known length", (text) => [text, { "content-length": `${text.length}` }]],
  ["sent as a stream", (text) => [new Blob([text]).stream(), {}]],
])("a body %s may have 256 KiB and no more", async (_, send) => {
  const post = (size) => call("POST", "/games", ...send(JSON.stringify(CAR).padEnd(size)));
  expect((await post(256 * 1024)).status).toBe(201);
  expectProblem(await post(256 * 1024 + 1), 413, "too-large", "262144 bytes");
});

test.each([
  [
    "lists nested 100,000 deep",
    `{"moves":${"[".repeat(1e5)}${"]".repeat(1e5)}}`,
    "moves[0] must be an object",
  ],
  [
    "objects nested 20,000 deep",
    `{"moves":[${'{"letter":'.repeat(2e4)}0${"}".repeat(2e4)}]}`,
    "moves[0].letter must be text",
  ],
  ["130,000 faults", `{"moves":[{"letter":"c"}${",0".repeat(13e4)}]}`, "moves[1] must be an object"],
  [
    "one fault in a long log",
    `{"moves":[${'{"from":0,"to":0},'.repeat(900)}{"from":0}]}`,
    "moves[900].to is missing",
  ],
  ["a prototype", '{"moves":[],"__proto__":{"base":0}}', 'unknown field "__proto__"'],
  ["a number too large for any type", '{"moves":[],"base":1e999}', "base must be a whole number"],
  ["half a surrogate pair", '{"moves":[],"\\ud83d":0}', 'unknown field "U+D83D"'],
])("a body with %s gets a problem that names the field", async (_, body, cause) => {
  const id = await createOpen();
  expectProblem(await call("POST", `/games/${id}/moves`, body), 400, "invalid-request", cause);
  expect((await read(id)).body.moves).toEqual([]);
});

test.each([
  ["\u0000", "U+0000"],
  ["\u202e", "U+202E"],
  ["\ud83d", "U+D83D"],
  ["😀", "😀"],
])("the character %j is no letter, and is shown as %s", async (odd, shown) => {
  expectProblem(await call("POST", "/games", { ...CAR, word: `c${odd}r` }), 400, "invalid-word", shown);
  const reply = await call("POST", `/games/${await createOpen()}/moves`, { moves: [{ letter: odd }] });
  expectProblem(reply, 422, "move-refused", shown);
  expect(reply.body.game.moves).toEqual([]);
});
