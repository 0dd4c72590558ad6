import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { describeGame } from "../../shared/engine/game.ts";
import { restore } from "../../shared/engine/referee.ts";
import { challengePath } from "../../shared/links/fragment.ts";
import { savedFields } from "../../shared/saved/game.ts";
import { ALPHABETS, LANGUAGES } from "../../shared/words/alphabets.ts";
import { daily } from "../../shared/words/daily.ts";
import { dayText, resultText } from "../../web/features/sharing/result-text.ts";
import { parseChallenge, parseContinuation } from "../../web/navigation/links.ts";
import { explain } from "../../web/text/reasons.ts";
import { GIVE_UP, letters, puzzleOf } from "../shared/games.ts";
import { continuePath, playedDaily, solveRiddle } from "./records.ts";
import { CAR, ID } from "./simulation/fixtures.ts";

const ORIGIN = "https://pocketword.test";
const { puzzle: riddle } = await daily("riddle", "2026-03-09", Date.parse("2026-03-09"));
const gameOf = (puzzle, moves) => describeGame(ID, false, restore(puzzle, moves));
const fragmentOf = (path) => new URL(path, ORIGIN).hash.slice(1);

describe("links", () => {
  test.each(LANGUAGES)("a challenge in %s comes back with any word and clue", async (language) => {
    const puzzles = fc.record({
      game: fc.constantFrom("in-and-out", "jumble"),
      word: fc.string({
        unit: fc.constantFrom(...ALPHABETS[language].rows.join("")),
        minLength: 1,
        maxLength: 10,
      }),
      clue: fc.string({ unit: "grapheme", maxLength: 20 }),
    });
    await fc.assert(
      fc.property(puzzles, (input) => {
        const puzzle = puzzleOf({ ...input, language });
        expect(parseChallenge(fragmentOf(challengePath(puzzle)))).toEqual({ ok: true, puzzle });
      }),
      { seed: 1, numRuns: 50 },
    );
  });

  test("a continuation carries the daily, its start, its moves and its time", () => {
    const record = playedDaily("2026-03-09", "ca", { seconds: 48 });
    const path = continuePath(record);
    expect(path).toContain(`/games/${record.id}#1.`);
    expect(savedFields(parseContinuation(fragmentOf(path)).record)).toEqual({
      ...savedFields(record),
      seconds: 48,
    });
  });

  describe.each([
    ["challenge", challengePath(puzzleOf({ game: "jumble", word: "ışık", clue: "Parlak" })), parseChallenge],
    ["continuation", continuePath(playedDaily("2026-03-09", "c")), parseContinuation],
  ])("a %s", (_name, path, parse) => {
    const fragment = fragmentOf(path);

    test("is refused when cut anywhere", () => {
      for (let length = 0; length < fragment.length; length++)
        expect(explain(parse(fragment.slice(0, length)).reason)).toContain("cut off or changed");
    });

    test("is refused when any one character is changed or dropped", () => {
      const changed = [...fragment].flatMap((character, at) =>
        ["", ..."0129afAZ-_.% "]
          .filter((other) => other !== character)
          .map((other) => fragment.slice(0, at) + other + fragment.slice(at + 1)),
      );
      expect(changed.filter((each) => parse(each).ok)).toEqual([]);
    });

    test("of a newer format says so", () => {
      expect(explain(parse(`3${fragment.slice(1)}`).reason)).toContain("newer Pocketword");
    });
  });
});

describe("a result", () => {
  const textOf = (puzzle, moves, date?, seconds?) =>
    resultText(gameOf(puzzle, moves), { date, seconds }, ORIGIN);

  test.each([
    [0, "1 sec"],
    [48, "48 sec"],
    [120, "2 min"],
    [125, "2 min 5 sec"],
    [4339, "1 hr 12 min"],
  ])("tells %i seconds as %s", (seconds, time) => {
    expect(textOf(CAR, letters("car"), undefined, seconds).split("\n")[1]).toBe(
      `Won · No mistakes · ${time}`,
    );
  });

  test("of a whole day has a line of marks for each daily, one link, and no letter", () => {
    const jumble = puzzleOf({ game: "jumble", word: "at", scramble: "ta" });
    const dailies = [
      { name: "in-and-out", game: gameOf(CAR, letters("czzar")), seconds: 48, streak: 4 },
      { name: "jumble", game: gameOf(jumble, [GIVE_UP]), streak: 0 },
      { name: "riddle", game: gameOf(riddle, solveRiddle(riddle)), seconds: 125, streak: 1 },
    ];
    expect(dayText(dailies, "2026-03-09", ORIGIN).split("\n\n")).toEqual([
      "Pocketword · Mar 9, 2026",
      "In And Out · 4-day streak\nWon · 1 mistake · 48 sec\n🟦🔸🟦🟦🟦",
      "Jumble\nGave up\n🏳️",
      `Riddle\nWon · No mistakes · 2 min 5 sec\n${"🟦".repeat(8)}…🟦`,
      `${ORIGIN}/in-and-out/2026-03-09`,
    ]);
  });

  test("of a day in another language names it, and links to that language's dailies", () => {
    const game = gameOf(puzzleOf({ game: "jumble", language: "tr", word: "göz" }), [GIVE_UP]);
    expect(dayText([{ name: "jumble", game, streak: 0 }], "2026-03-09", ORIGIN)).toMatch(
      /^Pocketword · Mar 9, 2026 · Turkish\n.*\/tr\/jumble\/2026-03-09$/s,
    );
  });

  test("of a daily is a few lines and that daily's address", () => {
    expect(textOf(CAR, letters("czzar"), "2026-03-09")).toBe(
      `Pocketword · In And Out · Mar 9, 2026\nWon · 1 mistake\n🟦🔸🟦🟦🟦\n${ORIGIN}/in-and-out/2026-03-09`,
    );
  });

  test("is the same for two words that were played alike", () => {
    const dog = puzzleOf({ game: "in-and-out", word: "dog", clue: "It barks" });
    expect(textOf(dog, [...letters("dx"), GIVE_UP], "2026-03-09")).toBe(
      textOf(CAR, [...letters("cy"), GIVE_UP], "2026-03-09"),
    );
  });

  test("of another game links to its puzzle, and shows neither its words nor its id", () => {
    const [title, score, ...rest] = textOf(riddle, solveRiddle(riddle)).split("\n");
    const link = rest.pop();
    expect([title, score]).toEqual(["Pocketword · Riddle", "Won · No mistakes"]);
    expect(rest.join("")).toMatch(/^🟦+…?$/u);
    expect(link).toMatch(/^https:\/\/pocketword\.test\/challenge#2\.[\w-]+\.\w{6}$/);
    expect(parseChallenge(fragmentOf(link))).toEqual({ ok: true, puzzle: riddle });
  });

  test("stays short after hundreds of moves", () => {
    const puzzle = puzzleOf({ game: "jumble", word: "at", scramble: "ta" });
    const lines = textOf(puzzle, [...Array(300).fill({ from: 0, to: 0 }), GIVE_UP], "2026-03-09").split("\n");
    expect(lines).toHaveLength(7);
    expect(lines[1]).toBe("Gave up · 300 mistakes");
  });
});
