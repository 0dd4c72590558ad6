import { describe, expect, test } from "vitest";
import { Coach, playOut } from "../../shared/coach/coach.ts";
import { knowledgeOf } from "../../shared/coach/knowledge.ts";
import { makePuzzle, replay } from "../../shared/engine/parse.ts";
import { inAndOutWords } from "../../shared/games/in-and-out/words.ts";
import { easy, hard, normal } from "../../shared/packs/in-and-out.ts";
import { seededRandom, shuffled } from "../../shared/random.ts";

const pack = [...easy, ...normal, ...hard];
const sample = (count) => shuffled(pack, seededRandom("coach")).slice(0, count);
const puzzleOf = (word) => makePuzzle({ game: "in-and-out", word }).puzzle;
const knownAfter = (word, letters) =>
  knowledgeOf(
    replay(
      puzzleOf(word),
      [...letters].map((letter) => ({ letter })),
    ),
  );
const coach = new Coach(pack);
const winsOf = (player, words) =>
  words.filter((word) => player.play(puzzleOf(word)).state.status === "won").length;

describe("the coach", () => {
  test("gives the same advice for two words that it has not yet told apart", () => {
    const adviceByHistory = new Map();
    let compared = 0;
    for (const word of [...sample(300), "qoph", "zyxt", "fjeld", "xylyl"]) {
      let history = "";
      playOut(puzzleOf(word), (known) => {
        const { advice } = coach.assess(known);
        history += `${known.board}/${known.mode}/${known.guessesLeft};`;
        if (adviceByHistory.has(history)) {
          expect(advice).toBe(adviceByHistory.get(history));
          compared += 1;
        }
        adviceByHistory.set(history, advice);
        return advice;
      });
    }
    expect(compared).toBeGreaterThan(500);
  });

  test("plays the same game whatever it has searched before", () => {
    const words = sample(60).filter((word) => word.length <= 5);
    winsOf(coach, sample(300));
    for (const word of words.slice(0, 5)) {
      expect(new Coach(pack).play(puzzleOf(word))).toEqual(coach.play(puzzleOf(word)));
    }
  });

  test("wins at least 94% of a sample of the pack", () => {
    expect(winsOf(coach, sample(1000)) / 1000).toBeGreaterThanOrEqual(0.94);
  });

  test("wins by the real rules exactly the share of words that it forecasts", () => {
    const words = pack.filter((word) => word.length === 4);
    expect(winsOf(coach, words) / words.length).toBeCloseTo(coach.assess(knownAfter("word", "")).chance, 10);
  });

  test("forecasts a family of rhymes as worked out on paper", () => {
    // Five guesses try five first letters, and a sixth word needs a sixth guess.
    const rhymes = [..."bcfhmp"].map((letter) => `${letter}at`);
    const noGambles = () => ({ letters: 26, gambles: 0 });
    expect(winsOf(new Coach(rhymes, noGambles), rhymes)).toBe(5);
    // A gamble rules a word out for nothing, or costs a guess and names the word.
    expect(winsOf(new Coach(rhymes), rhymes)).toBe(6);
  });

  test("finds a new way back when a repeat has left it OUT with none known", () => {
    const { advice, shareOf } = coach.assess(knownAfter("fight", "ighti"));
    expect(shareOf(advice)).toBe(0);
  });

  test("plays words outside the pack without a repeat, and wins twice as often as a fixed order of letters", () => {
    const unknown = sample(150);
    const stranger = new Coach(pack.filter((word) => !unknown.includes(word)));
    const games = unknown.map((word) => stranger.play(inAndOutWords.unpack(word)));
    expect(games.flatMap(({ moves }) => moves).filter(({ result }) => result === "repeat")).toEqual([]);
    expect(games.filter(({ state }) => state.status === "won").length).toBeGreaterThan(150 * 0.15);
  });

  test.each(["a", "şeker", "straße", "mañana", "œuvre", "pneumonoultramicroscopicsilicovolcanoconiosis"])(
    "finishes %s without wasting a guess",
    (word) => {
      const results = coach.play(puzzleOf(word)).moves.map(({ result }) => result);
      expect(results.length).toBeGreaterThan(0);
      expect(results.filter((result) => result === "repeat" || result === "caught")).toEqual([]);
    },
  );
});
