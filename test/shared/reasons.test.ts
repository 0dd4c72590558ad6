import { expect, test } from "vitest";
import { makePuzzle, replay } from "../../shared/index.ts";
import { daily } from "../../shared/words/daily.ts";
import { letters, puzzleOf } from "./games.ts";

const CAR = puzzleOf({ game: "in-and-out", word: "car" });

test("a failure gives its cause as data, nested under where it lies, and in English", () => {
  expect(replay(CAR, letters("c7"))).toEqual({
    ok: false,
    code: "move-refused",
    reason: { code: "in-move", index: 1, cause: { code: "not-in-alphabet", character: "7", language: "en" } },
    detail: 'moves[1]: "7" is not a letter of the English alphabet',
  });
});

test("a reason echoes only the start of long input", async () => {
  const long = "x".repeat(10_000);
  const failures = [
    replay(CAR, [{ letter: long }]),
    makePuzzle({ game: "jumble", word: "car", [long]: 1 }),
    makePuzzle({ game: "jumble", word: "car", scramble: long }),
    makePuzzle({ game: "jumble", word: `${"x".repeat(190)}ñß` }),
    makePuzzle({ game: "jumble", word: `${"a".repeat(190)}Iü` }),
    await daily("jumble", long, 0),
  ];
  for (const { reason } of failures) {
    expect(JSON.stringify(reason)).toMatch(/[xa]{48}…/);
    expect(JSON.stringify(reason).length).toBeLessThan(400);
  }
});

test.each([
  ["\u001b", "U+001B"],
  ["\ud800", "U+D800"],
  ["\u202e", "U+202E"],
])("a reason names the invisible %j by its number", (letter, character) => {
  expect(replay(CAR, [{ letter }]).reason.cause.character).toBe(character);
});
