import { describe, expect, test } from "vitest";
import { climbPicture } from "../../shared/share/climb-picture.ts";
import { controls, isResting, ONWARD } from "../../web/boards/climb/controls.ts";
import { wonGold, wonReward } from "../../web/boards/climb/lives-won.ts";
import { ledgesOf } from "../../web/boards/climb/trail.ts";
import { resultText } from "../../web/features/sharing/result-text.ts";
import { Database } from "../../web/storage/database.ts";
import { gameOf, saveGame } from "../../web/storage/games.ts";
import { readRecent, streaksOf } from "../../web/storage/stats.ts";
import { bestClimbOf } from "../../web/storage/totals.ts";
import { CLUE, GIVE_UP, letters, puzzleOf, REVEAL } from "../shared/games.ts";
import { played, playedDaily } from "./records.ts";
import { Clock } from "./simulation/clock.ts";
import { ID } from "./simulation/fixtures.ts";
import { press } from "./simulation/input.ts";
import { MemoryDisk } from "./simulation/memory-disk.ts";
import { connect } from "./simulation/network.ts";
import { SealedTab } from "./simulation/sealed-tab.ts";
import { Server } from "./simulation/server.ts";

const ladder = (words, language = "en") =>
  puzzleOf({ game: "climb", language, steps: words.map((word) => ({ game: "in-and-out", word })) });

const puzzle = ladder(["cup", "mud", "fly"]);
const climb = (moves, of = puzzle) => gameOf(played("climb", moves, { puzzle: of }));

test("a double tap on a miss stays OUT, where gold can be won, and a later tap takes the safe way", () => {
  const { hand } = controls.read(climb(""), controls.follow(climb("")), { letter: "z", at: 0 });
  const tapAgain = (at) =>
    controls.read(climb("z"), controls.follow(climb("z"), hand), { letter: "z", at }).move;
  expect([tapAgain(130), tapAgain(600)]).toEqual([undefined, { letter: "z" }]);
});

describe("between two words", () => {
  const rests = (game, hand?) => isResting(controls.follow(game, hand));

  test("a climb is taken up again at the rest, unless the next word has a move", () => {
    expect(["", "cu", "cup", "cupm", "cupmudfly"].map((moves) => rests(climb(moves)))).toEqual([
      false,
      false,
      true,
      false,
      false,
    ]);
  });

  test("a word that another device has brought begins with a rest, which that device's next move ends", () => {
    const hand = controls.follow(climb("cupm"), controls.follow(climb("cu")));
    expect(isResting(hand)).toBe(true);
    expect(rests(climb("cupm"), hand)).toBe(true);
    expect(rests(climb("cupmu"), hand)).toBe(false);
  });

  test.each([
    [0, false],
    [200, false],
    [200, true],
  ])("no key or hint reaches the next word, at %i ms and with a reload %s", async (latency, reloads) => {
    const clock = new Clock("climb");
    try {
      const server = new Server();
      server.create(ID, puzzle, { sealed: true });
      const api = connect((request, respond) => setTimeout(() => respond(server.answer(request)), latency));
      const tab = new SealedTab(api, { game: server.describe(ID) });
      for (const input of [...[..."cuppm"].map(press), REVEAL, CLUE]) tab.session.play(input);
      await clock.advance(1);
      if (reloads) tab.reopen();
      await clock.runUntilQuiet();
      expect(server.describe(ID).moves).toMatchObject(letters("cup"));

      for (const input of [ONWARD, ONWARD, ...[..."mudf"].map(press)]) tab.session.play(input);
      await clock.runUntilQuiet();
      expect(server.describe(ID).moves).toMatchObject(letters("cupmud"));
      expect(isResting(tab.session.hand.value)).toBe(true);
    } finally {
      clock.restore();
    }
  });
});

test.each([
  ["a gold letter", "ze", true],
  ["one that has become gold", "eo", true],
  ["the safe way", "ee", false],
  ["another gamble", "zq", false],
])("the board tells whether %s won a life", (_name, moves, expected) => {
  expect(wonGold(climb(moves))).toBe(expected);
});

test.each([
  ["cup", false],
  ["zecup", false],
  ["zzcup", true],
  [[REVEAL, ...letters("up")], true],
  ["zzqqcupmud", true],
  ["zzcupmud", false],
])("a rest shows a life being won only if there was room for it: %j", (moves, expected) => {
  expect(wonReward(climb(moves))).toBe(expected);
});

test("a trail of any length rises at each step, and ends at the one summit", () => {
  for (const steps of [1, 2, 16, 50]) {
    const heights = ledgesOf(steps).map(({ y }) => y);
    expect(heights).toEqual([...new Set(heights)].sort((one, other) => other - one));
    expect(ledgesOf(steps).at(-1)).toEqual(ledgesOf(3).at(-1));
  }
});

describe("a share", () => {
  test("is a mountain with a square for each word", () => {
    const game = climb([...letters(`cupzzcup${"cup".repeat(6)}`), GIVE_UP], ladder(Array(16).fill("cup")));
    expect(climbPicture(game).split("\n")).toEqual([
      "🟦🟦🟦⬜🟦🟦🟦",
      "🟦🟦⬜⬜⬜🟦🟦",
      "🟦⬜⬜⬜❌🟩🟦",
      "🟩🟨🟩🟩🟩🟩🟩",
    ]);
  });

  test("tells the height, and counts a gamble that is new in its own word", () => {
    expect(resultText(climb("zqcupzqmudfly"), { date: "2027-01-02" }, "").split("\n").slice(1)).toEqual([
      "3 of 3 words · 5 lives left · 2 mistakes · 2 gambles won",
      "🟨🟨🟩",
      "/climb/2027-01-02",
    ]);
  });
});

describe("what the device keeps", () => {
  const upTo = (moves) => [...letters(moves), GIVE_UP];
  const daily = (day, moves, more?) => playedDaily(`2027-01-0${day}`, moves, { puzzle, ...more });

  async function holding(records) {
    const database = new Database(new MemoryDisk());
    for (const record of records) await saveGame(database, record);
    return (query, ...rest) => database.read((transaction) => query(transaction, ...rest));
  }

  test("the best is the highest, then the earlier, whatever lives were given up, in any order of arrival", async () => {
    const records = [
      daily(1, upTo("cup")),
      daily(2, upTo("cupmudzz")),
      daily(3, upTo("cupmud")),
      daily(4, upTo("cupmud")),
    ];
    for (const order of [records, records.toReversed()]) {
      const read = await holding(order);
      expect(await read(bestClimbOf("en", "daily").read)).toEqual({
        words: 2,
        lives: 0,
        at: records[1].finished.at,
        firstAt: records[0].finished.at,
      });
    }
  });

  test("of two summits, the one with more lives is the best", async () => {
    const records = [daily(1, "cupmudzzzfly"), daily(2, "cupmudfly")];
    const read = await holding(records);
    expect(await read(bestClimbOf("en", "daily").read)).toMatchObject({
      lives: 5,
      at: records[1].finished.at,
    });
  });

  test("dailies, practice and languages each have their own best, and a link's ladder has none", async () => {
    const read = await holding([
      daily(1, upTo("cup")),
      daily(2, "cupmud"),
      played("dealt", upTo("cupmud"), { puzzle, source: "dealt" }),
      played("challenge", "cupmudfly", { puzzle, source: "challenge" }),
      daily(3, upTo(""), { puzzle: ladder(["cup"], "de") }),
    ]);
    expect(await read(bestClimbOf("en", "daily").read)).toMatchObject({ words: 1 });
    expect(await read(bestClimbOf("en", "practice").read)).toMatchObject({ words: 2 });
    expect(await read(bestClimbOf("de", "daily").read)).toBeUndefined();
  });

  test.each([
    ["goes on with one word", daily(2, upTo("cup")), 3],
    ["ends with none", daily(2, upTo("")), 1],
    ["ends with a late climb", daily(2, upTo("cup"), { from: "2027-01-03T12:00" }), 1],
  ])("the streak %s", async (_name, second, streak) => {
    const read = await holding([daily(1, "cupmudfly"), second, daily(3, upTo("cupmud"))]);
    const dailies = await read(readRecent, { game: "climb", language: "en" }, "2027-01-03");
    expect(streaksOf(dailies, "climb", "2027-01-03").currentStreak).toBe(streak);
  });

  test("each word of a climb counts as had", async () => {
    const read = await holding([played("dealt", "c", { puzzle, source: "dealt" })]);
    expect(await read((transaction) => transaction.keys("solutions"))).toEqual(["cup", "fly", "mud"]);
  });
});
