import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { beforeAll, describe, expect, test } from "vitest";
import { buildIfStale } from "../../cli/launcher/build.js";
import manifest from "../../package.json" with { type: "json" };
import { sourceOf } from "../../shared/games/dealers.ts";
import { LANGUAGES } from "../../shared/words/alphabets.ts";
import { AS_TERMINAL, BIN, pocketword } from "./command.ts";
import { inProcess } from "./in-process.ts";

beforeAll(() => buildIfStale(["cli"]));

describe("In And Out", () => {
  test.each([
    [["C, E, Y,"]],
    [["c;e;y"]],
    [["c e y"]],
    [["c", "e", "y"]],
    [["c,", "e,", "y"]],
    [["cey"]],
    [["ce, y"]],
  ])("reads the list %j as c,e,y", async (list) => {
    const { stdout } = await inProcess(["in-and-out", "car", ...list]);
    expect(stdout.match(/(?<=Guessed word: )./g)).toEqual(["c", "e", "y"]);
  });

  test.each([
    ["car carxyz", "[c, a, r]\n\nYou won the game\n"],
    ["car c,ax,r", "[c, a, -]"],
    ["car xaaaaz", "You have 0 guesses left\n[-, -, -]\n\nYou lost the game\n"],
    ["car xaaaa", "You have 0 guesses left\n[-, -, -]\n\nYou finished all letters\nYou lost the game\n"],
    ["car xaaa", "a is used in OUT mode. You are in OUT mode\nYou have 1 guesses left\n"],
    ["car c,/give-up,a,r", "[c, -, -]\n\nYou lost the game\n"],
    ["ILIK I,Ş", "[ı, -, ı, -]"],
    ["ILIK I --language TR", "[ı, -, ı, -]"],
    ["canción cánio --accents loose", "[c, a, n, c, i, ó, n]\n\nYou won the game"],
    ["canción canio", "Guessed word: o The game turned into OUT"],
    ["café e\u0301", "[-, -, -, é]"],
  ])("%s prints %j", async (args, part) => {
    const { status, stdout } = await inProcess(["in-and-out", ...args.split(" ")]);
    expect([status, stdout]).toEqual([0, expect.stringContaining(part)]);
  });

  test("asks for letters, and a bad answer costs nothing", () => {
    const { status, stdout } = pocketword(["in-and-out", "car"], "7\n\nca\n/quit\n C \r\na\nr");
    for (const cause of [
      '"7" is not a letter',
      "Type one letter",
      '"ca" is not one letter',
      'no command "/quit"',
    ]) {
      expect(stdout).toContain(cause);
    }
    expect([status, stdout]).toEqual([
      0,
      expect.stringMatching(/5 guesses left\n\[c, a, r\]\n\nYou won the game\n$/),
    ]);
  });

  test("names the word it lost on only on a terminal, and only when it asked for letters", () => {
    expect(pocketword(["in-and-out", "car"], "/give-up\n", AS_TERMINAL).stdout).toMatch(
      /The word was: car\n/,
    );
    expect(pocketword(["in-and-out", "car"], "/give-up\n").stdout).toMatch(/You lost the game\n$/);
    expect(pocketword(["in-and-out", "car", "x"], "", AS_TERMINAL).stdout).not.toContain("The word was");
  });
});

describe("Jumble", () => {
  test("after a bad answer says why, and asks for that number again", () => {
    const input = "n0\nno\nx\n2\n1\n-1\n\n0\n0\n0\n1\n";
    const { status, stdout } = pocketword(["jumble"], input);
    const lines = stdout.split("\n").filter((line) => /^[^ H]/.test(line));
    expect(lines.map((line) => line.replace("Please type the number of the ", ""))).toEqual([
      "Please type a word: n0",
      `"0" is not a letter of the alphabets ${LANGUAGES.join(", ")}`,
      "Please type a word: no",
      "letter you wish to move: x",
      '"x" is not a whole number',
      "letter you wish to move: 2",
      "There is no letter 2: the tray runs from 0 to 1",
      "letter you wish to move: 1",
      "letter's destination: -1",
      "There is no slot -1: the slots run from 0 to 1",
      "letter's destination: ",
      "Type a number, or /clue, /reveal or /give-up",
      "letter's destination: 0",
      "Correct!",
      "letter you wish to move: 0",
      "letter's destination: 0",
      "Slot 0 is already filled",
      "letter's destination: 1",
      "Correct!",
      "Congratulations!  You completed the puzzle in 2 guesses!",
      "Press the Enter key to finish.",
    ]);
    expect(status).toBe(0);
  });

  test.each(["/give-up\n", "0\n/GIVE-UP\n"])("takes %j as giving up", (input) => {
    const { status, stdout } = pocketword(["jumble", "cat"], input);
    expect([status, stdout]).toEqual([0, expect.stringContaining("You lost the game\nThe word was: cat\n")]);
  });

  test("stops quietly when its reader goes away", async () => {
    const child = spawn(process.execPath, [BIN, "jumble", "no"]);
    const errors = text(child.stderr);
    await once(child.stdout, "data");
    await once(child.stdout.destroy(), "close");
    child.stdin.write("0\n0\n");
    expect([(await once(child, "exit"))[0], await errors]).toEqual([0, ""]);
  });
});

test.each([
  ["in-and-out", [], "normal"],
  ["in-and-out", ["--level", "easy"], "easy"],
  ["jumble", ["--random"], "normal"],
  ["jumble", ["--level=hard"], "hard"],
])("%s %j deals from the %s pack", async (game, args, level) => {
  const [, word] = /The word was: (.*)/.exec(pocketword([game, ...args], "/give-up\n", AS_TERMINAL).stdout);
  const source = sourceOf(game);
  expect((await source.pack())[level].map((entry) => source.unpack(entry).word)).toContain(word);
});

test.each([
  ["in-and-out car", "c\n"],
  ["jumble", ""],
  ["riddle", "0\n"],
  ["jumble cat", "0\n"],
])("%s says so and exits 1 when the input ends after %j", (args, input) => {
  expect(pocketword(args.split(" "), input)).toMatchObject({
    status: 1,
    stderr: "pocketword: The input ended before the game did\n",
  });
});

test.each([
  ["chess", '"chess"'],
  ["jumble --colour", '"--colour"'],
  ["jumble --constructor", '"--constructor"'],
  ["jumble --level", "--level needs a value"],
  ["jumble --scramble --random", "--scramble needs a value"],
  ["jumble --random=yes", "takes no value"],
  ["jumble --level tough", "easy, normal, hard"],
  ["jumble cat --random", "a word of your own"],
  ["jumble --random --scramble tac", "--scramble"],
  ["jumble --scramble t4c", '"4"'],
  ["jumble cat --scramble dog", "exactly the letters"],
  ["jumble cat dog", '"dog"'],
  ["jumble abcdefghijklmnopq", "1 to 16"],
  ["jumble ice cream", "put a phrase in quotes"],
  ["in-and-out car --language it", "en, tr, es, de, fr"],
  ["in-and-out car c,4", '"4"'],
  ["in-and-out car c, a and r", '"and" is not one letter'],
  ["in-and-out car c a und dann r", '"und" is not one letter'],
  ["in-and-out car c,/giveup", 'no command "/giveup": try /give-up'],
  ["in-and-out car é --language en", '"é"'],
  ["in-and-out FRÜHLING f", "give its language"],
  ["in-and-out a\nb", "U+000A"],
  ["in-and-out car c,e,\u0308y", "U+0308"],
  ["in-and-out casa --accents loose", "--accents needs --language es or fr"],
  ["in-and-out garden a,b --coach", "cannot go with a list"],
  ["riddle cat", '"cat"'],
  ["riddle --language tr", "only in English"],
  ["riddle --daily 2026-02-30", "no such day"],
  ["riddle --daily 03/09/2026", "of the form 2026-03-09"],
  ["jumble --daily=", "is not a date"],
  ["jumble --daily 2025-12-31", "before the first daily"],
  ["in-and-out --daily 9999-01-01", "has not begun"],
  ["in-and-out car --daily", "a word of your own"],
  ["jumble --daily --level easy", "cannot go with --level"],
  ["riddle --random --daily", "cannot go with --random"],
  ["jumble --daily --scramble tac", "--scramble"],
  ["serve --port 65536", "0 to 65535"],
  ["serve 8080", '"8080"'],
])("%j gets one line with %s, and exit status 2", async (args, cause) => {
  const { status, stdout, message } = await inProcess(args.split(" "));
  expect([status, stdout, message]).toEqual([2, "", expect.stringMatching(/^.+$/)]);
  expect(message).toContain(cause);
});

test("such a line goes to standard error, after the command's name", () => {
  const stderr = "pocketword: --level needs a value\n";
  expect(pocketword(["jumble", "--level"])).toEqual({ status: 2, stdout: "", stderr });
});

test.each([[[]], [["--help"]], [["jumble", "-h"]]])("%j prints the help", async (args) => {
  expect(await inProcess(args)).toMatchObject({ status: 0, stdout: expect.stringContaining("Usage:") });
});

test("--version prints the package's version", () => {
  expect(pocketword(["--version"])).toEqual({ status: 0, stdout: `${manifest.version}\n`, stderr: "" });
});
