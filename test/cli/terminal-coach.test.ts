import { expect, test } from "vitest";
import { pocketword } from "./command.ts";

test("--coach prints the transcript that its letters give as a list", () => {
  const coached = pocketword(["in-and-out", "garden", "--coach"]);
  const letters = [...coached.stdout.matchAll(/^Guessed word: (.)/gm)].map(([, letter]) => letter);
  expect(coached.stdout).toContain("You won the game");
  expect(coached.stdout).toBe(pocketword(["in-and-out", "garden", letters.join()]).stdout);
});

test("--coach with a list of letters is refused", () => {
  const { status, stderr } = pocketword(["in-and-out", "garden", "a,b", "--coach"]);
  expect(status).toBe(2);
  expect(stderr).toContain("cannot go with a list");
});
