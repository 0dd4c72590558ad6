import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { trayOf } from "../../shared/games/riddle/circles.ts";
import { loadRowWords, makeRiddle } from "../../shared/games/riddle/maker.ts";
import { makePuzzle, replay } from "../../shared/index.ts";
import { isOffensive } from "../../shared/lists/offensive.ts";
import { seededRandom } from "../../shared/random.ts";
import { ALPHABETS, LANGUAGES } from "../../shared/words/alphabets.ts";
import { phrasesIn } from "../bench/phrases.ts";
import { riddleSolution } from "./games.ts";

const WORDS = Object.fromEntries(
  await Promise.all(LANGUAGES.map(async (each) => [each, await loadRowWords(each)])),
);
const SEEDED = { seed: 24, numRuns: 200 };

const make = (answer, { language = "en", question = "Why?", seed = "rows", ...choices } = {}) =>
  makeRiddle({ question, answer, language }, WORDS[language], { random: seededRandom(seed), ...choices });
const wordsOf = ({ puzzle }) => puzzle.rows.map(({ word }) => word);

function expectSound({ puzzle }) {
  const { rows, answer, language } = puzzle;
  const letters = answer.replace(/\P{L}/gu, "");
  expect(makePuzzle(puzzle)).toEqual({ ok: true, puzzle });
  expect(replay(puzzle, riddleSolution(puzzle)).state.status).toBe("won");
  expect(new Set(wordsOf({ puzzle })).size).toBe(rows.length);
  expect(rows.filter(({ circled }) => circled.length > 0)).toHaveLength(
    Math.min(rows.length, letters.length),
  );
  expect(rows.filter(({ word, circled }) => circled.length === word.length)).toEqual([]);
  expect(isOffensive(trayOf(rows), language)).toBe(false);
  if (new Set(letters).size > 1) expect(trayOf(rows)).not.toBe(letters);
}

describe.each(LANGUAGES)("in %s", (language) => {
  const phrases = phrasesIn(language);

  it("98% of 500 everyday phrases get sound rows that hold no word of the answer", () => {
    const made = phrases.map((answer) => make(answer, { language, seed: answer })).filter(({ ok }) => ok);
    expect(new Set(phrases).size).toBe(500);
    expect(made.length).toBeGreaterThanOrEqual(490);
    for (const each of made) {
      expectSound(each);
      const parts = each.puzzle.answer.match(/\p{L}{2,}/gu);
      expect(wordsOf(each).filter((word) => parts.some((part) => word.includes(part)))).toEqual([]);
    }
  });

  it("any letters get sound rows, or a reason that names some of them", async () => {
    const letter = fc.constantFrom(...ALPHABETS[language].rows.join(""));
    const answers = fc.string({ unit: letter, minLength: 1, maxLength: 24, size: "max" });
    const property = fc.property(answers, fc.string(), (answer, seed) => {
      const made = make(answer, { language, seed });
      if (made.ok) return expectSound(made);
      expect(made.reason.code).toBe("letters-uncovered");
      expect(made.reason.letters).not.toEqual([]);
      expect([...answer]).toEqual(expect.arrayContaining(made.reason.letters));
    });
    await fc.assert(property, SEEDED);
  });

  it("a swap keeps the other words and their scrambles, avoids the one, and nearly always works in place", async () => {
    const swaps = await fc.sample(fc.tuple(fc.constantFrom(...phrases), fc.nat(3), fc.string()), SEEDED);
    let inPlace = 0;
    for (const [answer, gap, seed] of swaps) {
      const before = make(answer, { language, seed });
      if (!before.ok) continue;
      const keep = wordsOf(before);
      const avoid = keep.splice(gap, 1);
      const after = make(answer, { language, seed, keep, avoid, gap });
      if (!after.ok) continue;
      expectSound(after);
      expect(wordsOf(after)).not.toContain(avoid[0]);
      for (const { word, scramble } of before.puzzle.rows.toSpliced(gap, 1))
        expect(after.puzzle.rows).toContainEqual(expect.objectContaining({ word, scramble }));
      const added = wordsOf(after).length - keep.length;
      if (`${wordsOf(after).toSpliced(gap, added)}` === `${keep}`) inPlace++;
    }
    expect(inPlace).toBeGreaterThanOrEqual(0.95 * swaps.length);
  });
});

it.each([
  ["I", "en", "i"],
  ["No", "en", "no"],
  ["  Café   déjà-vu! ", "en", "cafe deja-vu!"],
  ["It´s a pun", "en", "it's a pun"],
  ["KÂĞIT", "tr", "kağıt"],
  ["GROẞE Pause", "de", "große pause"],
  ["Un cœur d’or", "fr", "un cœur d'or"],
  ["Let the cat out of the old bags", "en", "let the cat out of the old bags"],
])("the answer %j in %s is played as %j", (typed, language, answer) => {
  const made = make(typed, { language });
  expect(made.puzzle.answer).toBe(answer);
  expectSound(made);
});

it.each([
  ["Où ça ?", { language: "fr" }, { code: "letters-uncovered", letters: ["ù"] }],
  ["z".repeat(24), {}, { code: "letters-uncovered", letters: ["z"] }],
  ["catch 22", {}, { code: "answer-has-digits" }],
  ["да", {}, { code: "in-answer", cause: { character: "д" } }],
  ["?!", {}, { code: "answer-length", length: 0 }],
  ["e".repeat(25), {}, { code: "answer-length", length: 25 }],
  ["spare time", { question: "" }, { code: "question-empty" }],
  ["spare time", { keep: ["buzz"] }, { code: "row-not-needed", word: "buzz" }],
  ["spare time", { keep: ["pull", "pong"] }, { code: "row-not-needed", word: "pong" }],
  ["spare time", { keep: ["timer"] }, { code: "row-gives-answer", word: "timer" }],
  ["spare time", { keep: ["Stamp", "stamp"] }, { code: "row-repeated", word: "stamp" }],
  ["spare time", { keep: ["ice cream"] }, { code: "not-in-alphabet", character: " " }],
  ["spare time", { keep: ["grandmothers"] }, { code: "word-length", max: 10 }],
  ["spare time", { keep: Array(7).fill("stamp") }, { code: "row-count", count: 7 }],
])("%j with %j is refused", (answer, choices, reason) => {
  expect(make(answer, choices).reason).toMatchObject(reason);
});

it("a maker's word is read as a list's is, gets a clean scramble, and can bring a letter that the pack lacks", () => {
  const made = make("Où ça", { language: "fr", keep: ["Goùter (v.)"] });
  expectSound(made);
  const [{ word, scramble }] = made.puzzle.rows;
  expect([word, isOffensive(scramble, "fr")]).toEqual(["goùter", false]);
});

it("a list's words come before the pack's, without those that cannot serve", () => {
  const usable = ["Mars", "Jupiter", "Neptune", "Saturn", "Mercury"];
  const made = make("spare time", {
    prefer: [...usable, "Milky Way", "lifetime", "R2", "comet"],
    avoid: ["Comet"],
  });
  expectSound(made);
  expect(usable.map((word) => word.toLowerCase())).toEqual(expect.arrayContaining(wordsOf(made)));
});

it("the pack makes up what a list lacks", () => {
  const made = make("a quick fix", { prefer: ["cat", "tiger", "panda", "camel", "zebra", "snail"] });
  expectSound(made);
  expect(wordsOf(made)).toEqual(
    expect.arrayContaining([expect.stringMatching(/^(cat|tiger|panda|camel|snail)$/)]),
  );
});

it("the library gives a riddle without rows the same ones each time, in the language of its letters", () => {
  const input = { game: "riddle", question: "¿Cuándo?", answer: "Mañana" };
  const made = makePuzzle(input);
  expectSound(made);
  expect(made.puzzle.language).toBe("es");
  expect(makePuzzle(input)).toEqual(made);
  expect(makePuzzle({ ...input, answer: undefined }).detail).toContain("answer is missing");
});
