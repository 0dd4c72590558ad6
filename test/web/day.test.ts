import { expect, test } from "vitest";
import { DEALT_GAMES } from "../../shared/games/dealers.ts";
import { dayOf, nextDaily, unfinishedGames } from "../../web/storage/day.ts";
import { GIVE_UP, puzzleOf } from "../shared/games.ts";
import { LOSS, played, playedDaily, WIN } from "./records.ts";

const [BEFORE, YESTERDAY, TODAY] = ["2026-03-07", "2026-03-08", "2026-03-09"];
const JUMBLE = puzzleOf({ game: "jumble", word: "car" });
const jumble = playedDaily(TODAY, [GIVE_UP], { name: "jumble", puzzle: JUMBLE });

test.each([
  [
    "its own, while that waits",
    [playedDaily(YESTERDAY, WIN), playedDaily(TODAY, "c")],
    "in-and-out",
    "in-and-out",
  ],
  ["the next tab's", [jumble], "jumble", "riddle"],
  ["past one that is lost", [playedDaily(TODAY, WIN), jumble], "in-and-out", "riddle"],
])("the next daily is %s", (_name, records, from, next) => {
  expect(nextDaily(dayOf(records, TODAY), TODAY, from)).toBe(next);
});

test("the next daily goes round to the first tab, and after the last there is none", () => {
  const last = DEALT_GAMES.at(-1);
  expect(nextDaily({ [last]: jumble }, TODAY, last)).toBe("in-and-out");
  expect(
    nextDaily(Object.fromEntries(DEALT_GAMES.map((game) => [game, jumble])), TODAY, "jumble"),
  ).toBeUndefined();
});

test("the day leads on to the climb, once that has dailies", () => {
  const others = { "in-and-out": jumble, jumble, riddle: jumble };
  expect(nextDaily(others, "2026-12-31", "riddle")).toBeUndefined();
  expect(nextDaily(others, "2027-01-01", "riddle")).toBe("climb");
});

const endless = played("endless", "c", { source: "dealt" });
const challenge = played("challenge", "", { source: "challenge" });
const [begun, lookedAt] = ["c", ""].map((moves) => playedDaily(YESTERDAY, moves));

test.each([
  [
    "begun games and untouched challenges, the latest first",
    [challenge, endless],
    [endless, challenge],
    [endless, challenge],
  ],
  ["yesterday's daily before them, and once", [endless, begun], [endless, begun], [begun, endless]],
  [
    "yesterday's untouched daily if a streak hangs on it",
    [playedDaily(BEFORE, WIN), lookedAt],
    [],
    [lookedAt],
  ],
  ["not that if none does", [playedDaily(BEFORE, LOSS), lookedAt], [], []],
  [
    "no daily that another game has decided",
    [begun, playedDaily(YESTERDAY, WIN, { name: "b" })],
    [begun],
    [],
  ],
])("to go back to: %s", (_name, records, left, expected) => {
  const ids = left.map(({ id }) => id);
  expect(unfinishedGames(records, ids, "in-and-out", TODAY)).toEqual(expected);
});

test("there is no going back to what is finished, untouched, of another game, or offered as today's daily", () => {
  const records = [
    played("won", WIN),
    played("dealt", "", { source: "dealt" }),
    played("jumble", [], { puzzle: JUMBLE }),
    playedDaily(TODAY, "c"),
  ];
  const ids = records.map(({ id }) => id);
  expect(unfinishedGames(records, ids, "in-and-out", TODAY)).toEqual([]);
});
