// Holds what a review says against SCOWL itself, with no help from the coach's own idea of which words fit.
import { expect, test } from "vitest";
import { isExcluded } from "../../cli/packs/exclusions.ts";
import { DICTIONARY } from "../../cli/packs/scowl.ts";
import { Coach, playOut } from "../../shared/coach/coach.ts";
import { loadDictionary } from "../../shared/coach/dictionary.ts";
import { coachsPack } from "../../shared/coach/pack.ts";
import { DICTIONARY_WIDTH } from "../../shared/coach/search.ts";
import { sourceOf } from "../../shared/games/dealers.ts";
import { pick, seededRandom } from "../../shared/random.ts";
import { LANGUAGES } from "../../shared/words/alphabets.ts";
import { coach as text, review as wording } from "../../web/text/messages.ts";
import { players, wholeReview } from "../bench/losses.ts";
import { letters } from "./games.ts";

const GAMES = 120;
const pack = await coachsPack("en");
const dictionary = await loadDictionary();
const newCoaches = () => ({ usual: new Coach(pack), wide: new Coach(dictionary, DICTIONARY_WIDTH) });
const english = newCoaches();
const puzzleOf = sourceOf("in-and-out").unpack;
const scowl = Map.groupBy(
  [...DICTIONARY].filter((word) => /^[a-z]+$/.test(word)),
  ({ length }) => length,
);

const couldHaveBeen = ({ examples, possible, why }) =>
  examples.length > 0 ? wording.couldHaveBeen(examples, possible, why.scope) : "";

/** Before each move: the words that fit, those on which a letter would cost a guess, and the safe ways back. */
function positions(word, typed) {
  const used = { in: [], out: [] };
  let [mode, words] = ["in", scowl.get(word.length)];
  return typed.map((letter) => {
    const [before, isIn, tried] = [words, mode === "in", [...used[mode]]];
    const costsOn = (each, other) => tried.includes(each) || other.includes(each) !== isIn;
    const safe = isIn ? [] : used.in.filter((each) => !costsOn(each, word));
    const shown = (other) =>
      isIn ? other.replace(new RegExp(`[^${letter}]`, "g"), "_") : other.includes(letter);
    const seen = shown(word);
    words = words.filter((other) => shown(other) === seen);
    used[mode].push(letter);
    const cost = costsOn(letter, word);
    mode = cost ? "out" : "in";
    return {
      letter,
      cost,
      safe,
      before,
      after: words,
      holding: (each) => before.filter((other) => other.includes(each)).length,
      costly: (each) => before.filter((other) => costsOn(each, other)).length,
    };
  });
}

const number = (written) => ({ none: 0, neither: 0, both: 2 })[written] ?? Number(written.replace(",", ""));
const isSureToCost = ({ costly, before }, letter) => costly(letter) === before.length;
const wordsOf = (named) => named.split(/,? (?:or|and) |, /);
const fits = ({ before }, named) =>
  wordsOf(named).every((word) => before.includes(word) && !isExcluded(word));

/** Each kind of sentence, and whether it is true of a position, given what the pattern took from it. */
const CLAIMS = [
  [/Wasted guess/, (at) => isSureToCost(at, at.letter)],
  [/(?:Strong|Good|Safe|Weak) move/, (at) => !isSureToCost(at, at.letter)],
  [/Safe move/, (at) => at.costly(at.letter) === 0],
  [
    /in (\S+) of the (\S+) words/,
    (at, some, all) => at.holding(at.letter) === number(some) && at.before.length === number(all),
  ],
  [
    /in all (\S+) words/,
    (at, all) => at.holding(at.letter) === number(all) && at.before.length === number(all),
  ],
  [/in (both|neither) word/, (at, some) => at.holding(at.letter) === number(some) && at.before.length === 2],
  [
    /was (not )?in the only word/,
    (at, not) => at.holding(at.letter) === (not ? 0 : 1) && at.before.length === 1,
  ],
  [/known to be in the word/, (at) => at.holding(at.letter) === at.before.length],
  [/already been ruled out/, (at) => at.holding(at.letter) === 0],
  [/(\w), a (?:sure hit|safe letter)/, (at, letter) => at.costly(letter) === 0],
  [/\b(\w)(?:,| was| had missed, so it was) the safe way back/, (at, letter) => at.safe.includes(letter)],
  [/(\w), which was in (\S+) possible/, (at, letter, some) => at.holding(letter) === number(some)],
  [/\b([A-Z])(?:, [^.,]+,)? was the better bet/, (at, letter) => !isSureToCost(at, letter)],
  [/left just one of (\S+) words/, (at, all) => at.after.length === 1 && at.before.length === number(all)],
  [/bad luck/, (at) => at.cost && at.safe.length === 0 && !isSureToCost(at, at.letter)],
  [/a gamble that failed/, (at) => at.cost && at.safe.length > 0 && !isSureToCost(at, at.letter)],
  [/lost it|main mistake|made it harder/, (at) => at.cost],
  [/could have been (.+?)\./, (at, named) => fits(at, named) && wordsOf(named).length === at.before.length],
  [
    /(\d+) words fitted, such as (.+?)\./,
    (at, all, named) => fits(at, named) && number(all) === at.before.length,
  ],
  [/result was unlucky/, (at) => at.after.length < at.before.length],
  [/coach's letter had better odds/, (at) => at.before.length > 1],
];

test("the dictionary is SCOWL's words of up to 10 letters, and holds every dealt word", () => {
  expect(dictionary.join()).toBe(
    [...scowl.values()]
      .flat()
      .filter(({ length }) => length <= 10)
      .sort()
      .join(),
  );
  expect(pack.filter((word) => !english.wide.knows(word))).toEqual([]);
});

test("every claim about a simulated game is true of the dictionary", () => {
  const random = seededRandom("claims");
  const scripted = players(pack, random);
  // It gambles at random, and then plays in IN what it learnt in OUT.
  const forgetful = (known) =>
    (known.mode === "in" && known.usedOut.at(-1)) || pick([..."aeilnorstu"], random);
  const strategies = [...Object.values(scripted), forgetful];
  // Short words have the most neighbours, and are the quickest to search.
  const words = pack.filter(({ length }) => length <= 5);
  const unheard = new Set(CLAIMS.map(([pattern]) => pattern));
  let coaches = newCoaches();
  for (let game = 1; game <= GAMES; game++) {
    // A memo saves time, but grows with every game.
    if (game % 30 === 0) coaches = newCoaches();
    const word = pick(words, random);
    const typed = playOut(puzzleOf(word), strategies[game % strategies.length]).moves.map(
      ({ letter }) => letter,
    );
    const { steps, verdict } = wholeReview(puzzleOf(word), letters(typed.join("")), coaches);
    const truth = positions(word, typed);
    const name = `${word} after ${typed.join("")}`;
    const summary = text.turningPoint(verdict);
    for (const [index, step] of steps.entries()) {
      const at = truth[index];
      const own = `${text.ratings[step.rating]} ${text.step(step)} ${couldHaveBeen(step)}`;
      for (const said of index === verdict.turn?.index ? [own, summary] : [own]) {
        for (const [pattern, isTrue] of CLAIMS) {
          const parts = pattern.exec(said)?.slice(1);
          if (!parts) continue;
          unheard.delete(pattern);
          expect(
            isTrue(at, ...parts.map((part) => part?.toLowerCase())),
            `${name}: ${pattern} in "${said}"`,
          ).toBe(true);
        }
        if (at.cost && at.safe.length > 0 && !said.includes("cracked it"))
          expect(said, name).toContain("the safe way back");
      }
      const { before, expected, after } = step.percents;
      const isPraised = /(Strong|Good) move/.test(own);
      expect(before, name).toBeLessThan(100);
      expect(after === 100, name).toBe(verdict.won && index === steps.length - 1);
      expect(/unlucky|had better odds/.test(own), `${name}: ${own}`).toBe(isPraised && after < before);
      if (isPraised && step.chanceBefore === 1)
        expect(before - expected, `${name}: ${own}`).toBeLessThanOrEqual(20);
      if (index === steps.length - 1 && at.cost && at.safe.length > 0)
        expect(isPraised, `${name}: ${own}`).toBe(false);
      expect([step.possible, step.possibleAfter], name).toEqual([at.before.length, at.after.length]);
    }
    const wasted = truth.filter((at) => isSureToCost(at, at.letter)).map(({ letter }) => letter);
    expect(verdict.wasted, name).toEqual(wasted);
    if (wasted.length > 0) expect(summary, name).not.toMatch(/wasted no guess|bad luck|no move to fault/);
    if (truth.some(({ cost, safe }) => cost && safe.length > 0))
      expect(summary, name).not.toContain("bad luck");
  }
  expect([...unheard]).toEqual([]);
}, 120_000);

async function reviewDaily(date, typed) {
  const dailies = await sourceOf("in-and-out").dailies();
  const word = dailies[(Date.parse(date) - Date.parse("2026-01-01")) / 86_400_000];
  return wholeReview(puzzleOf(word), letters(typed), english);
}

test("on _UTTER, the letters of mutter, cutter and putter are not wasted", async () => {
  const { steps, verdict } = await reviewDaily("2026-03-03", "etrummccppggn");
  expect(verdict.wasted).toEqual([]);
  expect(text.step(steps[4])).toContain("M was in 1 of the 6 words that fitted");
  expect(couldHaveBeen(steps[4])).toBe("6 words fitted, such as butter and gutter.");
  expect(steps[9]).toMatchObject({ rating: "cautious", percents: { before: 99, after: 67 } });
  expect(text.step(steps[9])).toContain("A gamble on B was the better bet");
});

test.each(LANGUAGES)("in %s, a sound move after which the chance fell says why", async (language) => {
  const { coach, review } = await import(`../../web/text/${language}/review.ts`);
  const [first] = (await reviewDaily("2026-03-03", "e")).steps;
  expect(first).toMatchObject({ rating: "best", fellBy: ["luck"], percents: { before: 82, after: 71 } });
  expect(coach.step(first)).toContain(coach.percent(82));
  const said = [[], ["luck"], ["choice"]].map((fellBy) => coach.step({ ...first, fellBy }));
  expect(new Set(said).size).toBe(3);
  expect(review.couldHaveBeen(["butter"], 2, "dictionary")).toMatch(/2 .* butter\.$/);
});

test("a gamble on the last guess is weak when a safe way back was at hand", async () => {
  const gambled = (await reviewDaily("2026-03-03", "etrummccppgb")).steps.at(-1);
  expect(gambled.rating).toBe("weak");
  expect(text.step(gambled)).toContain("G, the safe way back, was the better bet");
});

test("four catches with a safe letter at hand are not bad luck", async () => {
  const { verdict } = await reviewDaily("2026-01-02", "aston");
  expect(text.turningPoint(verdict)).toMatch(/A(,| was) the safe way back/);
});

test("after a repeat with no miss before it, the coach still advises a letter among thousands of words", () => {
  const { steps } = wholeReview(puzzleOf("stone"), letters("eeq"), english);
  expect(steps[2].possible).toBeGreaterThan(200);
  expect(steps[2].chanceBefore).toBeGreaterThan(0.3);
  expect(steps[2].advice).toMatch(/[jqxz]/);
});

test("the usual coach's own game is faulted by the dictionary only for a gamble on its last guess", () => {
  for (const word of ["bark", "cake", "stone", "check", "butter"]) {
    const typed = english.usual.play(puzzleOf(word)).moves.map(({ letter }) => letter);
    const { steps, coach } = wholeReview(puzzleOf(word), letters(typed.join("")), english);
    const lastGamble = coach.state.status === "lost" && steps.at(-1).why.wayBack ? [steps.at(-1)] : [];
    expect(steps.filter(({ rating }) => rating !== "best" && rating !== "good")).toEqual(lastGamble);
    expect(coach.moves.map(({ letter }) => letter)).toEqual(typed);
  }
});

test("a player who has the clue is not faulted for a hit, or told of other words", () => {
  const review = (moves) => wholeReview(puzzleOf("jazz"), moves, english).steps;
  const blind = review(letters("zaj"));
  expect(blind[0].rating).toBe("weak");
  expect(blind.flatMap(({ examples }) => examples)).toContain("jazz");
  const clued = review([{ action: "clue" }, ...letters("zaj")]);
  expect(clued[1].rating).toBe("good");
  expect(clued.flatMap(({ examples }) => examples)).toEqual([]);
});

test.each(LANGUAGES)(
  "with no dictionary, the %s review says whose words it counts, and calls only a slip wasted",
  async (language) => {
    const { coach } = await import(`../../web/text/${language}/review.ts`);
    const whose = { en: /game's list/, tr: /oyundaki/, es: /del juego/, de: /des Spiels/, fr: /du jeu/ }[
      language
    ];
    const usual = new Coach(["haus", "maus", "hose"]);
    const review = (moves) => wholeReview({ ...puzzleOf("haus"), language: "de" }, moves, { usual });
    const { steps, verdict } = review(letters("ausllsh"));
    expect(steps.map(({ rating }) => rating).slice(3, 6)).toEqual(["weak", "best", "wasted"]);
    const revealed = review([{ action: "reveal" }, ...letters("aus")]);
    for (const said of [
      coach.step(steps[0]),
      coach.step(steps[3]),
      coach.step(revealed.steps[0]),
      coach.turningPoint(revealed.verdict),
    ])
      expect(said).toMatch(whose);
    expect(verdict.wasted).toEqual(["s"]);
  },
);
