import { createRequire } from "node:module";
import { describe, expect, test } from "vitest";
import { doubtsAbout, hasKnownClue, offeredClue } from "../../shared/lists/advice.ts";
import { loadKnownWords } from "../../shared/lists/known-words.ts";
import { themedLists } from "../../shared/lists/themed.ts";
import { common } from "../../shared/packs/spelling.ts";
import { LANGUAGES } from "../../shared/words/alphabets.ts";

const require = createRequire(import.meta.url);
const known = Object.fromEntries(
  await Promise.all(LANGUAGES.map(async (each) => [each, await loadKnownWords(each)])),
);
const rowsOf = (words) => words.map((word) => ({ word, clue: "" }));
const doubt = (word, game = "spell", clue = "", language = "en") =>
  doubtsAbout([{ word, clue }], game, known[language]).doubts[0];

describe("a clue", () => {
  test.each([
    ["en", "Bridge (n.)"],
    ["tr", "IŞIK"],
    ["es", "¡Amigo!"],
    ["de", "Freund"],
    ["fr", "école"],
    ["en", "cat"],
    ["en", "ice cream"],
  ])("is offered in %s for %s, and is then known as ours until it is changed", (language, word) => {
    const clue = offeredClue({ word, clue: " " }, known[language]);
    expect(clue).toMatch(/\p{L}+ \p{L}+/u);
    expect(hasKnownClue({ word, clue }, known[language])).toBe(true);
    expect(hasKnownClue({ word, clue: `${clue}!` }, known[language])).toBe(false);
  });

  test("is never offered over the author's own, nor for a word that we do not know", () => {
    expect(offeredClue({ word: "bridge", clue: "A card game" }, known.en)).toBeUndefined();
    for (const row of rowsOf(["", "freind", "bridg"])) {
      expect(offeredClue(row, known.en)).toBeUndefined();
      expect(hasKnownClue(row, known.en)).toBe(false);
    }
  });

  test("is not offered for a phrase that begins like a word and its meaning", () => {
    const [first] = known.en.clueOf("bell").split(" ");
    expect(known.en.clueOf(`bell ${first}`)).toBeUndefined();
  });
});

describe("an English word", () => {
  test.each([
    ["freind", "friend"],
    ["Freind", "Friend"],
    ["FREIND", "FRIEND"],
    ["my best freind (n.)", "my best friend (n.)"],
    ["wich", "which"],
    ["untill", "until"],
    ["tommorow", "tomorrow"],
    ["seperate", "separate"],
    ["acomodation", "accommodation"],
    ["febuary", "February"],
    ["xqzt", undefined],
  ])("%s is queried, with %s as its mend", (word, mended) => {
    expect(doubt(word)).toMatchObject({ kind: "unknown", mended });
  });

  test.each([
    ["inflections", ["friends", "running", "happiest", "children"]],
    ["long words", ["accommodation", "onomatopoeia", "photosynthesis", "disappointments"]],
    ["any dialect", ["colour", "color", "neighbourhood"]],
    ["names", ["London", "wednesday", "Siobhan", "Mrs"]],
    ["marks", ["don't", "o’clock", "café", "T-shirt", "colo(u)r", "accident(ally)", ""]],
  ])("is not queried for %s", (_, words) => {
    expect(words.filter((word) => doubt(word))).toEqual([]);
  });

  test("is never offered an offensive mend", () => {
    const profanity = new Set(require("naughty-words").en);
    expect(common.filter((word) => profanity.has(word.toLowerCase().replace(/(s|ed|ing)$/, "")))).toEqual([]);
  });

  test("is queried in a list full of slips, but not in an Italian one", () => {
    const slips = rowsOf("freind wich untill becuase wierd recieve goverment definately".split(" "));
    expect(doubtsAbout(slips, "spell", known.en).doubts.filter(Boolean)).toHaveLength(8);
    const italian = rowsOf("gatto cavallo uccello farfalla coniglio scoiattolo tartaruga mucca".split(" "));
    const { doubts, isSpellingChecked } = doubtsAbout(italian, "spell", known.en);
    expect([isSpellingChecked, doubts.filter(Boolean)]).toEqual([false, []]);
  });
});

test.each(LANGUAGES)(
  "no ready-made word in %s is queried, and only English claims to be checked",
  (language) => {
    for (const { entries } of themedLists(language, language)) {
      const rows = entries.map(({ word, written = word, clue }) => ({ word: written, clue }));
      const { doubts, isSpellingChecked } = doubtsAbout(rows, "jumble", known[language]);
      expect([isSpellingChecked, doubts.filter(Boolean)]).toEqual([language === "en", []]);
    }
  },
);

describe("an anagram", () => {
  test.each([
    ["en", "night", "thing"],
    ["en", "Cat", "act"],
    ["tr", "selam", "elmas"],
    ["es", "cabello", "cebolla"],
    ["de", "Nebel", "leben"],
    ["fr", "chien", "niche"],
  ])("in %s is named for %s", (language, word, other) => {
    expect(doubt(word, "jumble", "", language)).toEqual({ kind: "anagram", other });
  });

  test("matters only in a Jumble with no clue, and only if it is a common word of the same shape", () => {
    expect(doubt("night", "jumble", "When it is dark")).toBeUndefined();
    expect(doubt("night", "in-and-out")).toBeUndefined();
    expect(doubt("bonus", "jumble")).toBeUndefined();
    expect(doubt("T-shirt", "jumble")).toBeUndefined();
  });
});
