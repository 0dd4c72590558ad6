import { beforeAll, expect, test } from "vitest";
import { buildIfStale } from "../../cli/launcher/build.js";
import { sourceOf } from "../../shared/games/dealers.ts";
import { loadMeanings } from "../../shared/words/meanings.ts";
import { AS_TERMINAL, pocketword } from "./command.ts";

const meaningOf = await loadMeanings("en");

beforeAll(() => buildIfStale(["cli"]));

const [WORD] = (await sourceOf("in-and-out").pack()).easy;

function expectInOrder({ status, stdout }, parts) {
  let rest = stdout;
  for (const part of parts) {
    expect(rest).toContain(part);
    rest = rest.slice(rest.indexOf(part) + part.length);
  }
  expect(status).toBe(0);
}

test("a letter list takes hints, and plays on after a refused one", () => {
  expectInOrder(pocketword(["in-and-out", "qzj", "x,/REVEAL,/clue,/clue"]), [
    "Hint: reveal. You are in OUT mode\nYou have 4 guesses left\n[q, -, -]\n",
    "[q, -, -]\nClue: there is none for this word\n",
    "This word has had its clue\n",
    "You finished all letters\nYou lost the game\nYou used 2 hints\n",
  ]);
});

test("the clue is the word's meaning", () => {
  expectInOrder(pocketword(["in-and-out", WORD], "/clue 1\n/clue\n/give-up\n"), [
    "/clue takes nothing after it",
    `Clue: ${meaningOf(WORD)}\n`,
    "You lost the game\nYou used 1 hint\n",
  ]);
});

test("Jumble takes a hint at either question, and does not count it as a guess", () => {
  expectInOrder(pocketword(["jumble", "cat"], "/reveal\n0\n/reveal\n/reveal\n0\n2\n"), [
    "c ? _",
    "c a _",
    "has had its two reveals",
    "in 1 guesses!",
    "You used 2 hints\n\nPress the Enter key",
  ]);
});

test("a riddle's hint takes its row, asks for it, or uses the one just chosen", () => {
  const input = "/clue 2\n/clue x\n/clue\n9\n0\n1\n/clue\n/reveal 3\n/reveal\n/give-up\n";
  expectInOrder(pocketword(["riddle", "--daily", "2026-01-01"], input), [
    "Clue for row 2: ",
    '"x" is not a whole number',
    "Hints are for rows 0 to",
    "Clue for row 0: ",
    "Clue for row 1: ",
    "You lost the game",
    "You used 4 hints",
  ]);
});

test.each(["in-and-out", "jumble"])("%s ends with the word's meaning on a terminal only", (game) => {
  const output = (node) => pocketword([game, WORD], "/give-up\n", node).stdout;
  expect(output(AS_TERMINAL)).toContain(`The word was: ${WORD}\nMeaning of ${WORD}: ${meaningOf(WORD)}\n`);
  expect(output()).not.toMatch(/Meaning|hint/);
});

test("/word guesses a whole Jumble, and a guess that cannot be meant costs nothing", () => {
  expectInOrder(
    pocketword(["jumble", "chemical"], "/word\n/word chem\n/word alchemic\n0\n/WORD Chemical\n\n"),
    [
      "Type your guess too",
      "The guess must have 8 letters, and has 4\n",
      "Incorrect!\n",
      "Correct!\n",
      "in 2 guesses!",
    ],
  );
});

test("/word takes a riddle's row first, or the one just chosen, and tells an early solve", async () => {
  const source = sourceOf("riddle");
  const { rows } = source.unpack(await source.dailyOn(1));
  const typed = `/word spare time\n0\n/word ${rows[0].word}\n/word 4 Spare time\n\n`;
  expectInOrder(pocketword(["riddle", "--daily", "2026-01-02"], typed), [
    "Type the row and then your guess",
    "Correct!\n",
    `in 2 guesses!\nYou solved it early, with ${9 - rows[0].circled.length} of its letters still to collect\n`,
  ]);
});
