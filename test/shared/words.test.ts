import { expect, test } from "vitest";
import { makePuzzle } from "../../shared/index.ts";
import { ALPHABETS, fold, isLetter, LANGUAGES } from "../../shared/words/alphabets.ts";
import { detectLanguage } from "../../shared/words/parse.ts";
import { puzzleOf } from "./games.ts";

test.each([
  ["  Car\n", undefined, "car", "en"],
  ["deneme", undefined, "deneme", "en"],
  ["ISTANBUL", undefined, "istanbul", "en"],
  ["ISTANBUL", "tr", "ıstanbul", "tr"],
  ["İSTANBUL", undefined, "istanbul", "tr"],
  ["I\u0307P", undefined, "ip", "tr"],
  ["IŞIK", undefined, "ışık", "tr"],
  ["NIÑO", undefined, "niño", "es"],
  ["cafe\u0301", undefined, "café", "es"],
  ["café", "fr", "café", "fr"],
  ["Straße", undefined, "straße", "de"],
  ["STRAẞE", undefined, "straße", "de"],
  ["frühling", undefined, "frühling", "tr"],
  ["FRÜHLING", "de", "frühling", "de"],
  ["CŒUR", undefined, "cœur", "fr"],
  ["a", undefined, "a", "en"],
  ["a".repeat(45), undefined, "a".repeat(45), "en"],
])("%j with language %s is the word %s in %s", (typed, given, word, language) => {
  const game = "in-and-out";
  expect(puzzleOf({ game, word: typed, language: given })).toEqual({ game, word, language });
});

test.each([
  [{ word: "" }, "1 to 45 letters"],
  [{ word: "  " }, "1 to 45 letters"],
  [{ word: "a".repeat(46) }, "has 46"],
  [{ game: "jumble", word: "a".repeat(17) }, "1 to 16 letters"],
  [{ word: "r2d2" }, '"2"'],
  [{ word: "кот" }, '"к"'],
  [{ word: "cat🐈" }, '"🐈"'],
  [{ word: "ca\u200bt" }, "U+200B"],
  [{ word: "\u001b[2J" }, "U+001B"],
  [{ word: "ñß" }, "does not fit any one"],
  [{ word: "FRÜHLING" }, "give its language"],
  [{ word: "café", language: "en" }, '"é" is not a letter of the English'],
  [{ word: "wax", language: "tr" }, '"w" is not a letter of the Turkish'],
  [{ game: "jumble", word: "cat", scramble: "act!" }, "exactly the letters"],
  [{ game: "jumble", word: "toot", scramble: "otoo" }, "exactly the letters"],
  [{ game: "jumble", word: "cat", scramble: "CAT" }, "must differ"],
])("%j is an invalid word, and the message says %s", (input, cause) => {
  expect(makePuzzle({ game: "in-and-out", ...input })).toMatchObject({
    ok: false,
    code: "invalid-word",
    detail: expect.stringContaining(cause),
  });
});

test.each([
  [null, "puzzle.game"],
  [{ game: "constructor", word: "cat" }, "puzzle.game"],
  [{ game: "jumble" }, "puzzle.word is missing"],
  [{ game: "jumble", word: 7 }, "puzzle.word must be text"],
  [{ game: "jumble", word: "cat", language: "it" }, "puzzle.language"],
  [{ game: "in-and-out", word: "cat", scramble: "tac" }, '"scramble"'],
  [{ game: "jumble", word: "cat", clue: "x".repeat(201) }, "200 characters"],
])("%j is an invalid request, and the message says %s", (input, cause) => {
  expect(makePuzzle(input)).toMatchObject({
    ok: false,
    code: "invalid-request",
    detail: expect.stringContaining(cause),
  });
});

test("the letters that will be played help to choose the language", () => {
  expect(detectLanguage("deneme", "dğ")).toEqual({ ok: true, language: "tr" });
});

test("the released languages are tried first, in their fixed order", () => {
  expect(LANGUAGES.slice(0, 5)).toEqual(["en", "tr", "es", "de", "fr"]);
});

test.each([
  ["en", 26],
  ["tr", 29],
  ["es", 33],
  ["de", 30],
  ["fr", 42],
])(
  "the %s keyboard has %i different letters, among them the vowels, each with a capital",
  (language, count) => {
    const keys = [...ALPHABETS[language].rows.join("")];
    expect([keys.length, new Set(keys).size]).toEqual([count, count]);
    expect([...ALPHABETS[language].vowels].filter((vowel) => !isLetter(vowel, language))).toEqual([]);
    const capital = (letter) => (letter === "ß" ? "ẞ" : letter.toLocaleUpperCase(language));
    expect(keys.map((letter) => fold(capital(letter), language))).toEqual(keys);
  },
);

test("a word that fits no alphabet is quoted without the letters played against it", () => {
  expect(detectLanguage("kâğıt", "kt").reason).toEqual({ code: "mixed-alphabets", text: "kâğıt" });
  expect(detectLanguage("año", "ß").reason).toEqual({ code: "mixed-alphabets", text: "añoß" });
});
