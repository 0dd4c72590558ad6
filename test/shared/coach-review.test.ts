import { describe, expect, test } from "vitest";
import { Coach } from "../../shared/coach/coach.ts";
import { makePuzzle, play } from "../../shared/engine/parse.ts";
import { start } from "../../shared/engine/referee.ts";
import { easy, hard, normal } from "../../shared/packs/in-and-out.ts";
import { pick, seededRandom } from "../../shared/random.ts";
import { ALPHABETS } from "../../shared/words/alphabets.ts";
import { coach as text } from "../../web/text/messages.ts";
import { countLosses, simulateLosses, wholeReview } from "../bench/losses.ts";

const pack = [...easy, ...normal, ...hard];
const RHYMES = [..."bcfhmprsv"].map((letter) => `${letter}at`);
const puzzleOf = (word) => makePuzzle({ game: "in-and-out", word }).puzzle;
const movesOf = (typed) =>
  typed.split(" ").map((item) => (item.length > 1 ? { action: item } : { letter: item }));

/** A whole review, in the app's English, as if the dictionary had only these words. */
function review(word, moves, words = pack) {
  const usual = new Coach(words);
  const { steps, verdict, coach } = wholeReview(puzzleOf(word), moves, { usual, wide: usual });
  return {
    steps: steps.map((step) => ({ ...step, said: text.step(step) })),
    ratings: steps.map(({ rating }) => rating),
    ...verdict,
    first: text.turningPoint(verdict),
    remarks: text.remarks(verdict),
    coach,
  };
}

function carelessGame(word, random) {
  const puzzle = puzzleOf(word);
  const letters = [...ALPHABETS[puzzle.language].rows.join(""), ...word.repeat(3)];
  const choices = movesOf([...letters, "clue", "reveal", "reveal", "give-up"].join(" "));
  const moves = [];
  let state = start(puzzle);
  while (state.status === "playing") {
    const played = play(state, pick(choices, random));
    if (!played.ok) continue;
    moves.push(played.move);
    state = played.state;
  }
  return { moves, won: state.status === "won" };
}

describe("a review", () => {
  const random = seededRandom("review");
  const words = [...Array.from({ length: 12 }, () => pick(pack, random)), "zyzzyva", "a", "şeker", "straße"];

  test.each(words)("of careless play on %s chains its figures from the start to the outcome", (word) => {
    const { moves, won } = carelessGame(word, seededRandom(word));
    const { steps, scope, first, remarks } = review(word, moves);
    const inPack = pack.includes(word);
    expect(steps).toHaveLength(moves.length);
    expect(steps.slice(1).map((step) => [step.chanceBefore, step.possible])).toEqual(
      steps.slice(0, -1).map((step) => [step.chanceAfter, step.possibleAfter]),
    );
    expect(steps.at(-1).chanceAfter).toBe(won ? 1 : 0);
    expect(scope).toBe(inPack ? "dictionary" : "unknown");
    for (const step of steps) {
      expect(step.chanceBefore).toBeGreaterThanOrEqual(0);
      expect(step.chanceBefore).toBeLessThanOrEqual(1);
      expect(step.possibleAfter).toBeGreaterThanOrEqual(inPack ? 1 : 0);
      expect(step.examples.length).toBeLessThanOrEqual(Math.min(4, step.possible));
      expect(step.said + first + remarks).not.toMatch(/NaN|undefined|point|pack/);
    }
  });

  test("finds no fault with the coach's own game", () => {
    const { moves } = review("check", []).coach;
    const { ratings, wasted } = review("check", movesOf(moves.map(({ letter }) => letter).join(" ")));
    expect(ratings).toEqual(moves.map(() => "best"));
    expect(wasted).toEqual([]);
  });

  test.each(["b", "z a", "z z b c", "a a a b"])(
    "expects of a move what it gives on average, after %s",
    (typed) => {
      const steps = RHYMES.flatMap((word) => review(word, movesOf(typed), RHYMES).steps);
      expect(steps.reduce((sum, step) => sum + step.chanceAfter - step.expected, 0)).toBeCloseTo(0, 10);
    },
  );

  test("calls a wasted guess a mistake while the chance stays 100%, and notes a gamble that paid", () => {
    const { steps, first, remarks } = review("check", movesOf("e a a c c z s s t h"));
    for (const index of [4, 6, 8]) expect(steps[index]).toMatchObject({ rating: "wasted", chanceAfter: 1 });
    expect(steps[4].said).toBe("C had already been played in IN. H, a sure hit, was the better bet.");
    expect(steps[5].said).toContain("The gamble paid off");
    expect(first).toBe(
      "Move 10 lost it: H, played in OUT, was in the only word that fitted, and T, the safe way back, was the better bet.",
    );
    expect(remarks).toBe("You wasted 4 guesses, on C, S, T, and H. Your gamble on Z paid off.");
  });

  test("blames the move that tipped the game, and not the one that ended it", () => {
    const { first, ratings } = review("butter", movesOf("e a a o o i i t r s s n"));
    expect(first).toBe(
      "Move 10 was the main mistake: S was in neither word that fitted, and U, a sure hit, was the better bet.",
    );
    expect(ratings[4]).toBe("cautious");
  });

  test("of two slight mistakes blames the one after which the chance fell further", () => {
    const { turn, ratings } = review("turkey", movesOf("q t u r"));
    expect([ratings[0], ratings[3], turn.index]).toEqual(["weak", "weak", 3]);
  });

  test("blames a gamble that lost the last guess while a safe way back was at hand", () => {
    expect(review("turkey", movesOf("q t u r k")).first).toMatch(/^Move 5 lost it: .* Q, the safe way back,/);
  });

  test.each([
    [
      "the first of equal wastes",
      "cat",
      "c d d e e f f g g h",
      /^Move 2 was the main mistake: D was not in the only word/,
    ],
    [
      "a slip on the last guess",
      "cat",
      "c d d e e f f g g g",
      /^Move 10 lost it: G had already been played in IN/,
    ],
    ["a mistake in a win", "cat", "c c z a t", /^You won, but move 2 made it harder: C had already/],
    ["the move that cracked a clean win", "cat", "a t c", /^Move 3 cracked it: C left just one of 9 words/],
    ["a reveal that cracked it", "cat", "reveal a t", /^Move 1 cracked it: the reveal left/],
    ["giving up", "cat", "c give-up", /^You gave up at move 2, when A, a sure hit, was worth a try/],
    ["a repeat in another language", "şeker", "ş ş ş ş ş ş", /^Move 2 was the main mistake: Ş had already/],
    ["no move, when it cannot judge", "oat", "d d e e f f g g h", /^The coach found no one move to blame/],
  ])("opens with %s", (_, word, typed, sentence) => {
    expect(review(word, movesOf(typed), RHYMES).first).toMatch(sentence);
  });

  test("puts the coach's own loss down to luck", () => {
    const games = RHYMES.map((word) => review(word, [], RHYMES).coach);
    const { state, moves } = games.find((game) => game.state.status === "lost");
    const typed = moves.map(({ letter }) => letter).join(" ");
    expect(review(state.puzzle.word, movesOf(typed), RHYMES).first).toContain("was bad luck");
  });

  test("rates a long shot as weak although the coach would still win, and rates no hint", () => {
    const { steps } = review("background", movesOf("z clue reveal"));
    expect(steps).toMatchObject([
      { rating: "weak", expected: 1 },
      { rating: undefined },
      { rating: undefined },
    ]);
  });

  test("rates only what was certain when the word is outside the pack, and never counts it as possible", () => {
    const { steps, ratings, remarks } = review("oat", movesOf("e e o o"), RHYMES);
    expect(steps.map(({ possible }) => possible)).toEqual([9, 9, 9, 0]);
    expect(ratings).toEqual([undefined, "good", undefined, "wasted"]);
    expect(steps[0].said).toContain("none of the 9 words that the coach had in mind");
    expect(steps[2].said).toContain("no word that the coach knows fits");
    expect(remarks).toContain("does not know this word");
  });

  test("of simulated losses marks every wasted guess and no other, and always names a move", () => {
    const words = pack.filter(({ length }) => length === 4);
    const counts = countLosses(simulateLosses(60, words.slice(0, 300), words.slice(0, 400), "test"));
    expect(counts).toMatchObject({ wastedUnmarked: 0, wronglyMarked: 0, noTurn: 0 });
    expect(counts.wasted).toBeGreaterThan(10);
    expect(counts.turnIsLast).toBeLessThan(counts.largestFallIsLast);
  });

  test("names a move that the rules refuse", () => {
    expect(() => review("cat", movesOf("c 7"), RHYMES)).toThrow(/"in-move","index":1,.*"7"/);
  });
});
