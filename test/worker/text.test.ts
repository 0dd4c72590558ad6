import { expect, test } from "vitest";
import { CLIMB, RIDDLE } from "../shared/games.ts";
import { CAR, call, createSealed, letters } from "./client.ts";

const TEXT = { accept: "text/plain" };
const play = async (id, moves) => (await call("POST", `/games/${id}/moves`, { moves }, TEXT)).text;

test("the text of In And Out says after the board that the game is in OUT mode, for as long as it is", async () => {
  const id = await createSealed(CAR);
  const board = "You have 4 guesses left\n[-, -, -]\n";
  expect(await play(id, letters("x"))).toBe(
    `${board}You are in OUT mode: guess a letter that is not in the word\nUsed in IN mode: x\n`,
  );
  expect(await play(id, letters("x"))).toBe(`${board}Used in IN mode: x\nUsed in OUT mode: x\n`);
});

test("a climb's text ends with the letters used in its current step, if that is In And Out", async () => {
  const id = await createSealed(CLIMB);
  expect(await play(id, letters("sxq"))).toMatch(/\nUsed in IN mode: s, x\nUsed in OUT mode: q\n$/);
  expect(await play(id, letters("tone"))).toMatch(
    /Jumble\n.*\n {3}0 1 2 3 4 5\n {3}t e n a l p\n\n {3}_ _ \? _ \? _\n {3}0 1 2 3 4 5\n$/,
  );
  expect(await play(id, [{ word: "planet" }, { letter: "c" }])).toMatch(/\]\nUsed in IN mode: c\n$/);
});

test("Spell's text says how to get the clue, until it shows that", async () => {
  const id = await createSealed({ game: "spell", word: "tea", clue: "A drink" });
  expect(await play(id, [])).toContain('send {"moves":[{"action":"clue"}]}');
  expect(await play(id, [{ action: "clue" }])).toBe("You have 3 tries left\nClue: A drink\n");
});

test("a finished game's text ends with the meaning and the share", async () => {
  const id = await createSealed({ game: "jumble", word: "planet" });
  const text = await play(id, [{ word: "planet" }]);
  const { meaning, share } = (await call("GET", `/games/${id}`)).body;
  expect(text.split("Solution: planet\n")[1]).toBe(`Meaning: ${meaning}\n\n${share}\n`);
});

test.each(["text/*", "text/html, text/*;q=0.9, */*;q=0.1"])("Accept: %s gets JSON", async (accept) => {
  const { headers } = await call("GET", `/games/${await createSealed(CAR)}`, undefined, { accept });
  expect(headers.get("content-type")).toBe("application/json");
});

test.each([
  ["a clue", { ...CAR, clue: "one\u202etwo" }, [{ action: "clue" }]],
  ["a question", { ...RIDDLE, question: "one\u202etwo" }, []],
  [
    "a row's clue",
    { ...RIDDLE, rows: RIDDLE.rows.map((row) => ({ ...row, clue: "one\u202etwo" })) },
    [{ action: "clue", row: 0 }],
  ],
  [
    "a meaning",
    { ...RIDDLE, rows: RIDDLE.rows.map((row) => ({ ...row, clue: "one\u202etwo" })) },
    [{ action: "give-up" }],
  ],
])("%s cannot turn a terminal's text around, and is stored as it was sent", async (_, puzzle, moves) => {
  const id = await createSealed(puzzle);
  expect(await play(id, moves)).toContain("oneU+202Etwo");
  expect((await call("GET", `/games/${id}`)).text).toContain("one\u202etwo");
});

test.each(["\u009b2J", "\u001b[2J", '{"a":\u202e}', "[1,\n\u007f]"])(
  "a problem does not echo the body %j raw",
  async (body) => {
    const { detail } = (await call("POST", "/games", body)).body;
    expect(detail).toMatch(/^The body is not JSON: [ -~]*U\+[ -~]*$/);
  },
);
