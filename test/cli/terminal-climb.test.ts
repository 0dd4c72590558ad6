import { expect, test } from "vitest";
import { daily } from "../../shared/words/daily.ts";
import { pocketword } from "./command.ts";

const DATE = "2027-01-01";
const { puzzle } = await daily("climb", DATE, Date.parse(DATE));
const answers = puzzle.steps.map(({ game, word }) =>
  game === "jumble" ? [`/word ${word}`] : [...new Set(word)],
);
const climb = (lines) => pocketword(["climb", "--daily", DATE], `${lines.join("\n")}\n`);

test("a daily climb is played to the top, with each word's meaning on the way", () => {
  const { status, stdout } = climb(answers.flat());
  expect(status).toBe(0);
  for (const { word } of puzzle.steps) expect(stdout).toContain(`The word was: ${word} (`);
  expect(stdout).toContain("You reached the top with 5 lives left");
});

test("OUT names its gold letters, a Jumble asks for tiles, and giving up tells the height", () => {
  const { stdout } = climb(["q", "q", ...answers[0], "99", "/give-up"]);
  expect(stdout).toContain("Gold letters: e, t, a.");
  expect(stdout).toContain("Step 2 of 16: Jumble");
  expect(stdout).toContain("Please type the number of the letter you wish to move");
  expect(stdout).toContain(`The word was: ${puzzle.steps[1].word}`);
  expect(stdout).toContain("You climbed 1 of 16 steps");
});
