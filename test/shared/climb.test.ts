import { describe, expect, test } from "vitest";
import { keysOf } from "../../shared/coach/alphabet.ts";
import { addDays } from "../../shared/dates.ts";
import { describeGame } from "../../shared/engine/game.ts";
import { LEVELS } from "../../shared/engine/rules.ts";
import { COMMONEST_FIRST } from "../../shared/games/climb/config.ts";
import { currentStep, movesByStep } from "../../shared/games/climb/steps.ts";
import { deal } from "../../shared/games/dealers.ts";
import { usualAccents } from "../../shared/games/in-and-out/accents.ts";
import { fnv128 } from "../../shared/hash.ts";
import { makePuzzle, play, replay, view } from "../../shared/index.ts";
import { seededRandom } from "../../shared/random.ts";
import { LANGUAGES } from "../../shared/words/alphabets.ts";
import { daily } from "../../shared/words/daily.ts";
import { climbFigures, dailyClimbs, livesLostAWord } from "../bench/climb-figures.ts";
import { blindTapper, coachOf, person, SKILLS, WAYS_OUT, wordsOf } from "../bench/climbers.ts";
import { CLIMB, CLUE, GIVE_UP, letters, puzzleOf, REVEAL } from "./games.ts";

const LATER = Date.parse("2040-01-01");
const PUZZLE = puzzleOf(CLIMB);
const STONE = letters("stone");
const PLANET = [...STONE, { word: "planet" }];

function after(moves, puzzle = PUZZLE) {
  const played = replay(puzzle, moves);
  if (!played.ok) throw new Error(played.detail);
  return { ...played, ...view(played.state, (word) => `About ${word}`), status: played.state.status };
}

const refusal = (moves, move, puzzle = PUZZLE) => play(after(moves, puzzle).state, move).reason?.code;

describe("lives", () => {
  test("are one pool for all words, and a solved word gives one back, up to five", () => {
    expect(after(STONE)).toMatchObject({ step: 1, lives: 5, currentGame: "jumble" });
    const hurt = letters("zzqqstone");
    expect(after(hurt)).toMatchObject({ lives: 4, climbed: [{ word: "stone", moves: 9, lives: 4 }] });
    expect(after([...hurt, { word: "platen" }, { from: 0, to: 0 }]).lives).toBe(2);
    expect(after([...hurt, { word: "planet" }]).current.guessesLeft).toBe(5);
  });

  test("run out in a Jumble too, which ends the climb on that step", () => {
    const moves = [...STONE, ...Array(5).fill({ from: 0, to: 0 })];
    expect(after(moves)).toMatchObject({ status: "lost", step: 1, lives: 0 });
  });

  test("at the top the view stays on the last step", () => {
    const top = after([...PLANET, ...letters("cat")]);
    expect(top).toMatchObject({ status: "won", step: 2, steps: 3, current: { board: [..."cat"] } });
    expect(top.climbed.map(({ word }) => word)).toEqual(["stone", "planet", "cat"]);
  });
});

describe("gold letters", () => {
  test("are the three commonest that have not been played, and only in OUT", () => {
    expect(after(letters("e")).gold).toEqual([]);
    expect(after(letters("ez")).gold).toEqual([..."tao"]);
    expect(after(letters("ezt"))).toMatchObject({ lives: 3, gold: [..."aoi"] });
  });

  test.each([
    ["a gold letter that is ruled out wins the life back", "za", 5],
    ["it wins one life however many the visit has cost", "zta", 4],
    ["the safe way back wins nothing", "zz", 4],
    ["nor does a rare letter", "zq", 4],
  ])("%s", (_, played, lives) => {
    expect(after(letters(played))).toMatchObject({ lives, gold: [], current: { mode: "in" } });
  });

  test.each(LANGUAGES)("are drawn from every key of %s", (language) => {
    const keys = keysOf({ language, ...usualAccents("climb", language) });
    expect([...COMMONEST_FIRST[language]].sort()).toEqual(keys.sort());
  });
});

describe("hints", () => {
  test("a reveal costs a life, each word has two, and the last life cannot be spent on one", () => {
    expect(after([REVEAL, REVEAL]).lives).toBe(3);
    expect(refusal([REVEAL, REVEAL], REVEAL)).toBe("reveals-used");
    expect(after([REVEAL, REVEAL, ...letters("one"), REVEAL])).toMatchObject({
      step: 1,
      lives: 3,
      reveals: 1,
    });
    expect(refusal(letters("zzzzz"), REVEAL)).toBe("last-life");
  });

  test("a clue is free, and shows for its own word alone", () => {
    expect(after([CLUE])).toMatchObject({ lives: 5, clues: 2, current: { clue: "About stone" } });
    expect(refusal([CLUE], CLUE)).toBe("clue-used");
    expect(after([CLUE, ...STONE]).current).not.toHaveProperty("clue");
    expect(after([CLUE, ...STONE, CLUE]).current.clue).toBe("About planet");
  });

  test("a climb has three clues, unless it brings its own", () => {
    const steps = [..."abcd"].map((word) => ({ game: "in-and-out", word }));
    const three = [..."abc"].flatMap((letter) => [CLUE, { letter }]);
    expect(refusal(three, CLUE, puzzleOf({ game: "climb", steps }))).toBe("no-clues-left");
    const clued = puzzleOf({ game: "climb", steps: steps.map((step) => ({ ...step, clue: "A letter" })) });
    expect(after([...three, CLUE], clued).current.clue).toBe("A letter");
  });
});

test("a move of the other game is refused, and says which game is on", () => {
  expect(play(after([]).state, { word: "stone" }).detail).toBe("This step is In And Out: play a letter");
  expect(refusal(STONE, { letter: "p" })).toBe("move-of-other-game");
});

test("the log divides into its steps, hints and giving up included", () => {
  const game = describeGame("id", true, after([CLUE, ...STONE, REVEAL, GIVE_UP]));
  expect(movesByStep(game).map((moves) => moves.length)).toEqual([6, 2]);
  expect(currentStep(game)).toMatchObject({ game: "jumble", hints: 1, puzzle: { word: "planet" } });
});

test("loose accents hold for every In And Out", () => {
  const steps = [{ game: "in-and-out", word: "café" }];
  expect(
    after(letters("cafe"), puzzleOf({ game: "climb", language: "fr", accents: "loose", steps })).status,
  ).toBe("won");
});

test.each([
  [{ steps: [] }, "A climb has 1 to 50 steps, not 0"],
  [{ steps: Array(51).fill(CLIMB.steps[0]) }, "A climb has 1 to 50 steps, not 51"],
  [{ steps: [{ game: "riddle", word: "a" }] }, "puzzle.steps[0].game"],
  [{ language: "en", steps: [CLIMB.steps[0], { game: "jumble", word: "çay" }] }, "steps[1]: "],
  [{ steps: [{ game: "in-and-out", word: "ab", scramble: "ba" }] }, "scramble"],
  [{ ...CLIMB, accents: "loose" }, "puzzle.language"],
])("a bad climb is refused with its cause: %#", (input, cause) => {
  expect(makePuzzle({ game: "climb", ...input }).detail).toContain(cause);
});

test("a language that is left out is told from all the words", () => {
  const steps = [CLIMB.steps[0], { game: "jumble", word: "Straße" }];
  expect(puzzleOf({ game: "climb", steps }).language).toBe("de");
});

describe.each(LANGUAGES)("in %s", (language) => {
  const wordsIn = ({ steps }) => steps.map(({ word }) => word);

  test("a daily has 16 different words, none of that day's other dailies, and hardly one of the week before", async () => {
    const lately = [];
    for (const [day, puzzle] of (await dailyClimbs(language, 120)).entries()) {
      const date = addDays("2027-01-01", day);
      const others = await Promise.all(
        ["in-and-out", "jumble", "riddle"].map((game) => daily(game, date, LATER, language)),
      );
      const taken = others.flatMap(({ puzzle: other }) => other?.rows ?? other ?? []).map(({ word }) => word);
      expect(new Set(wordsIn(puzzle)).size).toBe(16);
      expect(wordsIn(puzzle).filter((word) => taken.includes(word))).toEqual([]);
      const steps = puzzle.steps.map(({ game, word }) => `${game} ${word}`);
      expect(steps.filter((step) => lately.slice(-7).flat().includes(step)).length).toBeLessThan(2);
      lately.push(steps);
      // The server compares a daily with what the parser makes of it.
      expect(JSON.stringify(puzzleOf(puzzle))).toBe(JSON.stringify(puzzle));
    }
  });

  test.each(LEVELS)("a dealt %s climb takes turns, and avoids what the player has had", async (level) => {
    const dealing = { level, language, today: "2027-01-01" };
    const first = await deal("climb", { ...dealing, random: seededRandom("same") });
    const had = new Set(wordsIn(first));
    const second = await deal("climb", { ...dealing, random: seededRandom("same"), had });
    expect(second.steps.map(({ game }) => game)).toEqual(Array(8).fill(["in-and-out", "jumble"]).flat());
    expect(wordsIn(second).filter((word) => had.has(word))).toEqual([]);
  });
});

test("a dealt climb has none of today's one-word dailies", async () => {
  const today = "2027-01-01";
  const dealing = { level: "normal", language: "de", today };
  const dailies = await Promise.all(["in-and-out", "jumble"].map((game) => daily(game, today, LATER, "de")));
  const spared = dailies.map(({ puzzle }) => puzzle.word);
  const random = seededRandom("spared");
  const dealt = await Promise.all(Array.from({ length: 400 }, () => deal("climb", { ...dealing, random })));
  expect(dealt.flatMap(({ steps }) => steps).filter(({ word }) => spared.includes(word))).toEqual([]);
});

test("there is no daily before 2027", async () => {
  expect((await daily("climb", "2026-12-31", LATER)).reason).toMatchObject({ first: "2027-01-01" });
});

// They follow from the packs, so a change to a pack that fails this would move dailies that people have played.
test("the dailies stay as they were released", async () => {
  const climbs = await Promise.all(LANGUAGES.map((language) => dailyClimbs(language, 90)));
  expect(fnv128(JSON.stringify(climbs))).toMatchInlineSnapshot(`"15e9d29c646a92305c39eebc4bdb2b5b"`);
});

test("simulated players find it as hard as it was tuned to be", async () => {
  const [words, puzzles] = await Promise.all([wordsOf("en"), dailyClimbs("en", 365)]);
  const middling = (way) => (seed) => person(words, SKILLS.middling, WAYS_OUT[way], seed);
  const { top, minutes } = climbFigures(puzzles, middling("pattern"));
  expect(top).toBeGreaterThan(0.15);
  expect(top).toBeLessThan(0.25);
  expect(minutes).toBeGreaterThan(8);
  const coach = coachOf(words);
  expect(climbFigures(puzzles.slice(0, 20), () => coach).top).toBeGreaterThanOrEqual(0.9);
  const blind = climbFigures(puzzles, (seed) => blindTapper(middling("pattern")(seed), false, seed));
  expect(blind.pastThirdJumble).toBeLessThanOrEqual(0.01);
  const [pattern, ...others] = ["pattern", "safe", "blind"].map((way) =>
    livesLostAWord(puzzles.slice(0, 60), middling(way)),
  );
  expect(pattern).toBeLessThan(0.85 * Math.min(...others));
}, 60_000);
