import { describe, expect, test } from "vitest";
import {
  lastWeeksOf,
  practiceOf,
  RECENT_GAMES,
  readRecentGames,
} from "../../web/features/progress/recent.ts";
import { verdictOf } from "../../web/features/progress/verdict.ts";
import { Database } from "../../web/storage/database.ts";
import { gameOf } from "../../web/storage/games.ts";
import { CLIMB, CLUE, GIVE_UP, letters, puzzleOf, REVEAL, RIDDLE, riddleSolution } from "../shared/games.ts";
import { LOSS, played, playedDaily, WIN } from "./records.ts";
import { MemoryDisk } from "./simulation/memory-disk.ts";

const dealt = (name, moves, details = {}) =>
  played(name, moves, { source: "dealt", level: "normal", ...details });
const recentOf = (records) => new Database(new MemoryDisk(records)).read(readRecentGames);

describe("words to practise", () => {
  const wordsOf = (records, language = "en") =>
    practiceOf(records, language).map(({ missed }) => `${missed.word} ${missed.game}`);
  const jumble = { game: "jumble", word: "cat", scramble: "tac" };
  const [wrongTile, wrongInRow1] = [
    { from: 0, to: 0 },
    { row: 1, from: 0, to: 0 },
  ];
  const car = { game: "in-and-out", word: "car" };

  test.each([
    ["a lost word", car, letters(LOSS), ["car in-and-out"]],
    ["a word that was given up", jumble, [GIVE_UP], ["cat jumble"]],
    ["In And Out with three mistakes", car, letters("xxyyzzcar"), []],
    ["that, with a hint too", car, [CLUE, ...letters("xxyyzzcar")], ["car in-and-out"]],
    ["a Jumble with one slip", jumble, [wrongTile, { word: "cat" }], []],
    ["that, with a hint too", jumble, [wrongTile, REVEAL, { word: "cat" }], ["cat jumble"]],
    [
      "a riddle with two slips in one row",
      RIDDLE,
      [wrongInRow1, wrongInRow1, ...riddleSolution(RIDDLE)],
      ["era jumble"],
    ],
    [
      "a lost riddle with one row solved and one tried",
      RIDDLE,
      [{ row: 0, word: "ton" }, wrongInRow1, GIVE_UP],
      ["era jumble"],
    ],
    ["a riddle that was solved early", RIDDLE, [wrongInRow1, { row: 4, word: "onebay" }], []],
    ["a climb that ended on its second word", CLIMB, [...letters("stone"), GIVE_UP], ["planet jumble"]],
    [
      "a climb to the top with one bad step",
      CLIMB,
      [...letters("stone"), wrongTile, wrongTile, { word: "planet" }, ...letters("cat")],
      ["planet jumble"],
    ],
  ])("%s", (_name, puzzle, moves, words) => {
    const record = dealt("game", moves, { puzzle: puzzleOf(puzzle) });
    expect(record.finished).toBeDefined();
    expect(wordsOf([record])).toEqual(words);
  });

  test("only the app's own words are taken, and each language has its own", () => {
    const others = ["own", "challenge", "link", "list", "race", "sealed"].map((source) =>
      played(source, LOSS, { source }),
    );
    const turkish = dealt("turkish", LOSS, { puzzle: puzzleOf({ ...car, language: "tr" }) });
    expect(wordsOf([...others, turkish])).toEqual([]);
    expect(wordsOf([...others, turkish], "tr")).toEqual(["car in-and-out"]);
  });

  test("devices agree, in whatever order the games reached them", async () => {
    const records = [
      playedDaily("2026-03-01", LOSS),
      ...[WIN, LOSS].map((moves) => dealt(moves, moves, { from: "2026-03-03T12:00" })),
      dealt("later", WIN, { from: "2026-03-05T12:00" }),
    ];
    for (const order of [records, records.toReversed()])
      expect(practiceOf(await recentOf(order), "en")).toMatchObject([{ passes: 1, due: "2026-03-12" }]);
  });

  test("a long history is not read, and a learned word does not return as its practice falls out of reach", async () => {
    const other = puzzleOf({ game: "in-and-out", word: "arc" });
    const disk = new MemoryDisk([
      playedDaily("2026-03-01", LOSS),
      ...["03", "10"].map((day) => dealt(day, WIN, { from: `2026-03-${day}T12:00` })),
      ...Array.from({ length: 2 * RECENT_GAMES }, (_, index) =>
        dealt(`${index}`, WIN, { puzzle: other, from: "2026-03-20T12:00" }),
      ),
    ]);
    const database = new Database(disk);
    await database.settled();
    const recent = await database.read(readRecentGames);
    expect([wordsOf(recent), disk.reads]).toEqual([[], RECENT_GAMES + 1]);
  });
});

describe("the last weeks", () => {
  // A Wednesday.
  const TODAY = "2026-03-11";
  const NOTHING = { games: 0, mistakes: 0, gambles: 0, gamblesWon: 0 };
  const weeksOf = (records, category = "dailies") => lastWeeksOf(records, category, "en", TODAY).weeks;

  test("are six, from Monday, and keep dailies and other games apart", () => {
    const records = [
      playedDaily("2026-02-01", LOSS),
      playedDaily("2026-02-02", "zzcar"),
      playedDaily("2026-03-08", LOSS),
      playedDaily("2026-03-09", WIN),
      dealt("other", "xxyycar", { from: "2026-03-10T12:00" }),
    ];
    const figures = (category) =>
      weeksOf(records, category).map(({ games, mistakes }) => `${mistakes}/${games}`);
    expect(figures("dailies")).toEqual(["1/1", "0/0", "0/0", "0/0", "5/1", "0/1"]);
    expect(figures("others")).toEqual(["0/0", "0/0", "0/0", "0/0", "0/0", "2/1"]);
  });

  test("leave out a second version, another language, and the mistakes of a game that was given up", () => {
    const records = [
      playedDaily(TODAY, [GIVE_UP]),
      playedDaily(TODAY, LOSS, { name: "second", to: `${TODAY}T13:00` }),
      playedDaily(TODAY, LOSS, {
        name: "turkish",
        puzzle: puzzleOf({ game: "in-and-out", language: "tr", word: "car" }),
      }),
    ];
    expect(weeksOf(records).at(-1)).toMatchObject(NOTHING);
  });

  test("count a new letter in OUT as a gamble, and neither the safe way back nor a letter that was found", () => {
    // Q is won. After the miss Y, C was found already, A is lost, and Y is safe.
    expect(weeksOf([playedDaily(TODAY, "czqycayar")]).at(-1)).toMatchObject({ gambles: 2, gamblesWon: 1 });
  });

  test("give each climb's height, and count the gambles of each of its words", () => {
    const moves = [...letters("zqstone"), { word: "planet" }, ...letters("zq"), GIVE_UP];
    const { climbs, weeks } = lastWeeksOf(
      [playedDaily(TODAY, moves, { puzzle: puzzleOf(CLIMB) })],
      "dailies",
      "en",
      TODAY,
    );
    expect(climbs).toEqual([{ date: TODAY, words: 2, steps: 3 }]);
    expect(weeks.at(-1)).toMatchObject({ games: 0, gambles: 2, gamblesWon: 2 });
  });
});

test.each([
  ["A perfect day", WIN, "stone"],
  ["A perfect day", WIN, ""],
  ["A clean sweep", "zzcar", "stone"],
  ["All played", LOSS, "stone"],
  ["A tough day", LOSS, ""],
])("the verdict is “%s” after %s and a climb that ends after “%s”", (verdict, moves, climbed) => {
  const climb = played("climb", [...letters(climbed), GIVE_UP], { puzzle: puzzleOf(CLIMB) });
  expect(verdictOf([played("word", moves), climb].map((record) => gameOf(record)))).toBe(verdict);
});
