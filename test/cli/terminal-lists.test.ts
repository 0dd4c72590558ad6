import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { pocketword } from "./command.ts";

const folder = mkdtempSync(join(tmpdir(), "pocketword-"));
afterAll(() => rmSync(folder, { recursive: true }));

function file(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

test("list prints a file as it is read, and says what it skipped", () => {
  expect(pocketword(["list", "test/cases/lists/excel-semicolons.csv"])).toEqual({
    status: 0,
    stdout: readFileSync("test/cases/lists/expected.tsv", "utf8"),
    stderr:
      'line 1: "Week 12 spellings" is taken as a title\nline 3: "Word; Definition" is taken as a header\n',
  });
});

test.each([
  [["list"], "apple\npear\n"],
  [["jumble", "--list"], ""],
])("%j names each bad line", (args, stdout) => {
  const stderr = expect.stringMatching(/^line 2: "2" is not a letter.*\nline 4: .* has 50\n$/);
  expect(pocketword([...args, "test/cases/lists/bad-lines.txt"])).toEqual({ status: 2, stdout, stderr });
});

test("list names a layout when another would fit, and --layout and --header choose", () => {
  const list = (...args) => pocketword(["list", "test/cases/lists/grid.csv", ...args]);
  expect(list()).toEqual({
    status: 0,
    stdout: "because\nfriend\npeople\nschool\n",
    stderr: "The layout is taken as words: --layout pairs also fits\n",
  });
  expect(list("--layout", "swapped", "--header", "yes").stdout).toBe("school\tpeople\n");
});

test("--json prints a list for each heading, with the words as written", () => {
  const { stdout } = pocketword(["list", file("json.txt", "# A\nMr. - Not \u202eMrs\n# B\ncat"), "--json"]);
  const head = { game: "in-and-out", language: "en", showClues: false };
  expect(stdout).not.toContain("\u202e");
  expect(JSON.parse(stdout)).toEqual([
    { title: "A", ...head, entries: [{ word: "mr", written: "Mr.", clue: "Not \u202eMrs" }] },
    { title: "B", ...head, entries: [{ word: "cat" }] },
  ]);
});

test("the bundled command reads a workbook", () => {
  const expected = readFileSync("test/cases/lists/expected.tsv", "utf8");
  expect(pocketword(["list", "test/cases/lists/clean.xlsx"]).stdout).toBe(expected);
});

test("--language decides how capitals are read", () => {
  expect(pocketword(["list", file("tr.txt", "ILIK"), "--language", "tr"]).stdout).toBe("ılık\n");
});

test.each([["list"], ["in-and-out", "--list"], ["jumble", "--list"]])(
  "no text of a file acts on the terminal in %s",
  (...args) => {
    for (const text of ["Week 1 \x1b[2J\n\nup - Not \u202edown", "u\x1b[2Jp\nno - \x9b2J\x07"]) {
      const { stdout, stderr } = pocketword([...args, file("escapes.txt", text)], "/clue\n/give-up\n");
      expect(stdout + stderr).toContain("U+001B");
      expect(stdout + stderr).not.toMatch(/[^\P{C}\n\t]/u);
    }
  },
);

test.each([
  ["needs a file", ["list"]],
  ["no such file", ["list", join(folder, "none")]],
  ["a folder", ["list", folder]],
  ["the limit is 1 MB", ["list", file("large.txt", "\n".repeat(1_000_001))]],
  ["has 201", ["jumble", "--list", file("long.txt", "cat\n".repeat(201))]],
  ["go with --list", ["jumble", "cat", "--layout", "words"]],
  ["cannot go with --daily", ["jumble", "--list", "words.txt", "--daily"]],
  ["cannot go with a word", ["in-and-out", "car", "--list", "words.txt"]],
])("a mistake exits 2 with: %s", (message, args) => {
  expect(pocketword(args)).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
});

test.each([
  ["in-and-out", "n\no\n/clue\nu\np\n/give-up\n"],
  ["jumble", "/word no\n/clue\n/word up\n/give-up\n"],
])("%s plays a list to its summary", (game, input) => {
  const { status, stdout } = pocketword(
    [game, "--list", file("run.txt", "no\nup - Not down\nice cream")],
    input,
  );
  expect(status).toBe(0);
  expect(stdout).toMatch(/^Word 1 of 3\n.*Word 2 of 3\n.*Clue: Not down.*Word 3 of 3\n/s);
  expect(stdout).toMatch(/\n\nYou solved 2 of 3\nWith hints: up\nMissed: ice cream\n$/);
});
