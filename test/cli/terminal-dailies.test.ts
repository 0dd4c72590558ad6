import { beforeAll, expect, test } from "vitest";
import { buildIfStale } from "../../cli/launcher/build.js";
import { sourceOf } from "../../shared/games/dealers.ts";
import { rulesOf } from "../../shared/games/registry.ts";
import { riddleSolution } from "../shared/games.ts";
import { pocketword } from "./command.ts";

beforeAll(() => buildIfStale(["cli"]));

/** Node on a terminal, with its clock stopped at an instant in a zone. */
function nodeAt(instant, zone = "UTC") {
  const setUp = `process.stdin.isTTY = process.stdout.isTTY = true;
    process.env.TZ = "${zone}";
    const { mock } = await import("node:test");
    mock.timers.enable({ apis: ["Date"], now: ${Date.parse(instant)} });`;
  return [process.execPath, "--import", `data:text/javascript,${encodeURIComponent(setUp)}`];
}

const solutionShown = (args, node) =>
  /The \w+ was: (.*)/.exec(pocketword(args, "/give-up\n", node).stdout)?.[1];

async function puzzleOfDay(game, day) {
  const source = sourceOf(game);
  return source.unpack((await source.dailies())[day]);
}

const solutionOfDay = async (game, day) => rulesOf(game).solution(await puzzleOfDay(game, day));

test.each([
  ["in-and-out", "Pacific/Pago_Pago", 1],
  ["jumble", "Europe/London", 2],
  ["riddle", "Pacific/Kiritimati", 3],
])("%s --daily in %s is the puzzle of the local date", async (game, zone, day) => {
  const shown = solutionShown([game, "--daily"], nodeAt("2026-01-03T10:30Z", zone));
  expect(shown).toBe(await solutionOfDay(game, day));
});

test("--daily today is the puzzle of the local date", async () => {
  const shown = solutionShown(
    ["jumble", "--daily", "today"],
    nodeAt("2026-01-03T10:30Z", "Pacific/Kiritimati"),
  );
  expect(shown).toBe(await solutionOfDay("jumble", 3));
});

test.each(["--daily=2026-01-03", "--daily 2026/1/3"])("%s is the third daily", async (args) => {
  const shown = solutionShown(["jumble", ...args.split(" ")], nodeAt("2026-06-01"));
  expect(shown).toBe(await solutionOfDay("jumble", 2));
});

test("riddle deals a past daily", async () => {
  expect(solutionShown(["riddle"], nodeAt("2026-01-02T12:00Z"))).toBe(await solutionOfDay("riddle", 0));
});

test("a riddle is won from a pipe, and after a bad answer asks for that number again", async () => {
  const puzzle = await puzzleOfDay("riddle", 0);
  const [first, ...rest] = riddleSolution(puzzle);
  const last = puzzle.rows.length;
  const input = [
    ...["x", 9, last, first.row, 9, first.from, 9, first.to],
    ...rest.flatMap(({ row, from, to }) => [row, from, to]),
  ];
  const { status, stdout } = pocketword(["riddle", "--daily", "2026-01-01"], input.join("\n"));
  const talk = stdout.slice(stdout.indexOf("Please")).replaceAll("Please type the number of the ", "");
  const lastSlot = puzzle.rows[0].word.length - 1;
  expect(talk.split("\n").slice(0, 14)).toEqual([
    "row: x",
    '"x" is not a whole number',
    "row: 9",
    `There is no row 9: the rows run from 0 to ${last}`,
    `row: ${last}`,
    "The tray is empty: the answer gets each circled letter when it is placed",
    "row: 0",
    "letter you wish to move: 9",
    `There is no letter 9: the tray runs from 0 to ${lastSlot}`,
    `letter you wish to move: ${first.from}`,
    "letter's destination: 9",
    `There is no slot 9: the slots run from 0 to ${lastSlot}`,
    "letter's destination: 0",
    "Correct!",
  ]);
  expect(stdout).toContain(`You completed the puzzle in ${rest.length + 1} guesses!`);
  expect(stdout).toContain(`the answer: ${puzzle.answer}\n\nPress the Enter key to finish.`);
  expect([status, stdout.match(/.* $/gm)]).toEqual([0, null]);
});
