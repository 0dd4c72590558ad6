import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { AS_TERMINAL, pocketword } from "./command.ts";
import { inProcess } from "./in-process.ts";
import { temporaryFolder } from "./temporary-folder.ts";

function file(text) {
  const path = join(temporaryFolder(), "words.txt");
  writeFileSync(path, text);
  return path;
}

test("spell marks a wrong try, and ends on the word as it was written", () => {
  expect(pocketword(["spell", "Girls'"], "girls\ngirls’\n")).toEqual({
    status: 0,
    stderr: "",
    stdout: `You have 3 tries left
Please spell the word: girls
Incorrect!
   girls_
        ^
You have 2 tries left
Please spell the word: girls’
Correct!
You won the game
The word was: Girls'
`,
  });
});

test("a person at a terminal sees the word before it is covered", () => {
  const { stdout } = pocketword(["spell", "città"], "\ncitta\ncità\n/give-up\n", AS_TERMINAL);
  expect(stdout).toMatch(/^The word is: città\nPress the Enter key to cover it\..*1 try left.*You lost/s);
});

test("a person at a terminal sees only what is accepted, and all that was written at the end", () => {
  const { stdout } = pocketword(["spell", "Accident(ally)"], "\nAccident\n", AS_TERMINAL);
  expect(stdout).toMatch(/^The word is: Accident\n.*You won.*The word was: Accident\(ally\)/s);
});

test.each([
  ["needs a word", ["spell"]],
  ["is a second", ["spell", "a", "lot"]],
  ['"2" is not a letter', ["spell", "R2D2"]],
  ["no option", ["spell", "--daily"]],
  ["cannot go with --level", ["climb", "--list", "words.txt", "--level", "easy"]],
])("a mistake exits 2 with: %s", async (message, args) => {
  expect(await inProcess(args)).toMatchObject({ status: 2, message: expect.stringContaining(message) });
});

test("a list plays as Spell, from its clues", () => {
  const path = file("knife - It cuts\nisland - Land in the sea");
  const { stdout } = pocketword(["spell", "--list", path], "knife\niland\nisand\nailand\n");
  expect(stdout).toMatch(/^Word 1 of 2\nClue: It cuts\n.*You solved 1 of 2\nMissed: island\n$/s);
});

test("a list plays as a climb, from easy to hard", () => {
  const path = file("elephant - Has a trunk\ncat - Purrs");
  const { stdout } = pocketword(["climb", "--list", path], "/word cat\n/word elephant\n");
  expect(stdout).toMatch(/The word was: cat \(Purrs\).*Step 2 of 2.*You reached the top/s);
});

test("a list's word that is too long for Jumble is an In And Out", () => {
  const { stdout } = pocketword(
    ["jumble", "--list", file("misunderstandings")],
    [..."misunderatg", ""].join("\n"),
  );
  expect(stdout).toMatch(/too long for Jumble.*You solved 1 of 1/s);
});
