import { beforeAll, expect, test } from "vitest";
import { buildIfStale } from "../../cli/launcher/build.js";
import { pocketword } from "./command.ts";

beforeAll(() => buildIfStale(["cli"]));

test("a riddle of your own gets its rows, and is played", () => {
  const args = ["riddle", "Was wünscht man?", "Viel Spaß", "--language", "de"];
  const { status, stdout } = pocketword(args, "/word 4 viel spaß\n");
  expect(stdout).toContain("Was wünscht man?");
  expect(stdout).toMatch(/Row 3:/);
  expect(stdout).toMatch(/the answer: viel spaß/i);
  expect(status).toBe(0);
});

test.each([
  [["Why?"], "needs an answer"],
  [["Why?", "no", "idea"], '"idea" is a third'],
  [["Why?", "so", "--random"], "--random deals a riddle"],
  [["Quoi ?", "où"], "letters of the answer: ù"],
])("riddle %j is refused", (args, cause) => {
  const { status, stderr } = pocketword(["riddle", ...args]);
  expect(stderr).toContain(cause);
  expect(status).toBe(2);
});
