import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { addDays } from "../../shared/dates.ts";
import { statsOf } from "../../web/storage/stats.ts";
import { GIVE_UP, puzzleOf } from "../shared/games.ts";
import { LOSS, played, playedDaily, WIN } from "./records.ts";

const march = (day) => addDays("2026-02-28", day);
const wins = (...days) => days.map((day) => playedDaily(march(day), WIN));
const stats = (records, day = 20) => statsOf(records, "in-and-out", march(day));

describe("streaks", () => {
  const late = (day, from, to, moves = WIN) =>
    playedDaily(march(day), moves, { from: `${march(from)}T23:58`, to: `${march(to)}T00:03` });

  test.each([
    ["no games", [], 1, 0, 0],
    ["wins on the 1st and the 10th", wins(1, 10), 10, 1, 1],
    ["wins on the 1st, 2nd and 3rd", wins(1, 2, 3), 3, 3, 3],
    ["today not played yet", wins(1, 2, 3), 4, 3, 3],
    ["a missed day", wins(1, 2, 3), 5, 0, 3],
    ["a run over the end of a month", wins(-1, 0, 1), 1, 3, 3],
    ["a loss today", [...wins(1, 2), playedDaily(march(3), LOSS)], 3, 0, 2],
    ["a start at 23:58 and a win at 00:03", [...wins(1), late(2, 2, 3)], 3, 2, 2],
    ["that, and then the new daily", [...wins(1, 3), late(2, 2, 3)], 3, 3, 3],
    ["yesterday's still in progress", [...wins(1), late(2, 2, 3, "ca")], 3, 1, 1],
    ["that, and today's won", [...wins(0, 1, 3), late(2, 2, 3, "ca")], 3, 3, 2],
    ["that, and today's lost", [...wins(1), late(2, 2, 3, "ca"), playedDaily(march(3), LOSS)], 3, 0, 1],
    ["that, and a day later", [...wins(0, 1, 3), late(2, 2, 3, "ca")], 4, 1, 2],
    ["yesterday's opened in time, with no move", [...wins(0, 1), late(2, 2, 3, "")], 3, 2, 2],
    ["yesterday's opened only today", [...wins(0, 1), late(2, 3, 3, "ca")], 3, 0, 2],
    ["one in progress for two days", [...wins(1), late(2, 2, 3, "ca")], 4, 0, 1],
    ["a win two days after the start", [...wins(1, 3), late(2, 2, 4)], 4, 1, 1],
    [
      "a gap filled from the calendar",
      [...wins(1, 3), playedDaily(march(2), WIN, { from: `${march(3)}T09:00` })],
      3,
      1,
      1,
    ],
    ["tomorrow's won early, by a friend's link", [...wins(1), late(2, 1, 2)], 1, 2, 2],
    ["wins that are no dailies", [played("own", WIN)], 1, 0, 0],
  ])("%s", (_name, records, today, currentStreak, bestStreak) => {
    expect(stats(records, today)).toMatchObject({ currentStreak, bestStreak });
  });

  test("the best never falls while an opened day goes by unwon", () => {
    const records = [...wins(0, 1, 3), late(2, 2, 3, "")];
    expect([3, 4, 5].map((day) => stats(records, day).bestStreak)).toEqual([2, 2, 2]);
  });

  test("a missed day is not a loss", () => {
    expect(stats(wins(1, 10))).toMatchObject({ played: 2, won: 2 });
  });

  test("they are the runs of won days, in whatever order the records come", async () => {
    const days = fc.array(fc.constantFrom("W", "W", "W", "L", "-"), {
      minLength: 2,
      maxLength: 40,
      size: "max",
    });
    await fc.assert(
      fc.property(days, (marks) => {
        const records = marks.flatMap((mark, day) =>
          mark === "-" ? [] : [playedDaily(march(day), mark === "W" ? WIN : LOSS)],
        );
        const runs = marks
          .join("")
          .replace(/-$/, "")
          .split(/[^W]/)
          .map(({ length }) => length);
        const expected = {
          played: records.length,
          currentStreak: runs.at(-1),
          bestStreak: Math.max(...runs),
        };
        expect(stats(records, marks.length - 1)).toMatchObject(expected);
        expect(stats(records.toReversed(), marks.length - 1)).toMatchObject(expected);
      }),
      { seed: 1 },
    );
  });
});

describe("what counts", () => {
  test("a game, its fork and that fork's fork count once, as the first to finish", () => {
    const first = played("first", "ca");
    const fork = played("fork", WIN, { forkOf: first.id, to: "2026-03-01T14:00" });
    const forkOfFork = played("again", LOSS, { forkOf: fork.id, to: "2026-03-01T13:00" });
    expect(stats([first, fork, forkOfFork])).toMatchObject({ played: 1, won: 0 });
  });

  test("two forks of a game that the device lacks count once", () => {
    const forks = ["one", "other"].map((name) => played(name, WIN, { forkOf: "a-game-left-elsewhere" }));
    expect(stats(forks).played).toBe(1);
  });

  test.each([
    [LOSS, WIN, 0],
    [WIN, LOSS, 1],
  ])("of a daily played as %s and then as %s, only the first counts", (first, second, won) => {
    const records = [
      playedDaily(march(1), second, { name: "a", to: "2026-03-01T13:00" }),
      playedDaily(march(1), first, { name: "b" }),
    ];
    expect(stats(records, 1)).toMatchObject({ played: 1, won, currentStreak: won });
  });

  test("unfinished games and other games' records do not", () => {
    const jumble = playedDaily(march(1), [GIVE_UP], {
      name: "jumble",
      puzzle: puzzleOf({ game: "jumble", word: "car" }),
    });
    expect(stats([jumble, played("open", "ca"), ...wins(1)], 1)).toMatchObject({
      played: 1,
      currentStreak: 1,
    });
  });

  test("the chart has wins by their mistakes, and its last row takes all with more", () => {
    const puzzle = puzzleOf({ game: "jumble", word: "at", scramble: "ta" });
    const records = [0, 2, 2, 5, 9].map((mistakes, index) =>
      played(
        `game${index}`,
        [...Array(mistakes).fill({ from: 0, to: 0 }), { from: 0, to: 1 }, { from: 0, to: 0 }],
        { puzzle },
      ),
    );
    expect(statsOf(records, "jumble", march(1)).winsByMistakes).toEqual([1, 0, 2, 0, 0, 2]);
  });
});
