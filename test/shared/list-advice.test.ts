import { createRequire } from "node:module";
import { createHunspellFromStrings } from "hunspell-wasm";
import { describe, expect, test } from "vitest";
import { doubtsAbout, hasKnownClue, offeredClue, wordsToCheck } from "../../shared/lists/advice.ts";
import { loadKnownWords } from "../../shared/lists/known-words.ts";
import { hunspellSpeller } from "../../shared/lists/speller.ts";
import { themedLists } from "../../shared/lists/themed.ts";
import { common } from "../../shared/packs/spelling.ts";
import { LANGUAGES } from "../../shared/words/alphabets.ts";

const require = createRequire(import.meta.url);
const known = Object.fromEntries(
  await Promise.all(LANGUAGES.map(async (each) => [each, await loadKnownWords(each)])),
);
const spellers = { en: known.en.speller };
for (const language of LANGUAGES.filter((each) => each !== "en")) {
  const { aff, dic } = (await import(`dictionary-${language}`)).default;
  const hunspell = await createHunspellFromStrings(aff.toString(), dic.toString());
  spellers[language] = hunspellSpeller(hunspell, language, known[language].common);
}
function advice(rows, game, language) {
  const verdicts = new Map(wordsToCheck(rows, language).map((word) => [word, spellers[language](word)]));
  return doubtsAbout(rows, game, known[language], verdicts);
}
const rowsOf = (words) => words.map((word) => ({ word, clue: "" }));
const doubt = (word, game = "spell", clue = "", language = "en") =>
  advice([{ word, clue }], game, language).doubts[0];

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
    expect(advice(slips, "spell", "en").doubts.filter(Boolean)).toHaveLength(8);
    const italian = rowsOf("gatto cavallo uccello farfalla coniglio scoiattolo tartaruga mucca".split(" "));
    const { doubts, isOtherLanguage } = advice(italian, "spell", "en");
    expect([isOtherLanguage, doubts.filter(Boolean)]).toEqual([true, []]);
  });
});

describe("a word of another language", () => {
  test.each([
    ["tr", "yanlız", "yalnız"],
    ["tr", "Ögretmenler", "Öğretmenler"],
    ["tr", "KİTAPP", "KİTAP"],
    ["es", "la cancion (f.)", "la canción (f.)"],
    ["es", "pinguino", "pingüino"],
    ["es", "estubieron", "estuvieron"],
    ["de", "das Fahrad", "das Fahrrad"],
    ["de", "Häusser", "Häuser"],
    ["de", "strasse", "Straße"],
    ["de", "Xqztwk", undefined],
    ["fr", "l’ecole", "l'école"],
    ["fr", "soeur", "sœur"],
    ["fr", "ils finisent", "ils finissent"],
  ])("in %s, %s is queried, with %s as its mend", (language, word, mended) => {
    expect(doubt(word, "spell", "", language)).toMatchObject({ kind: "unknown", mended });
  });

  test.each([
    ["tr", ["kitaplarımızdan", "IŞIK", "İSTANBUL", "Ankara'da", "kâğıt"]],
    ["es", ["¿Cómo estás?", "dámelo", "tuviéramos", "niño/a", "Siobhan"]],
    ["de", ["die Häuser", "hund", "Haustürschlüssel", "gegangen", "STRAẞE"]],
    ["fr", ["aujourd’hui", "l'école", "peut-être", "qu'ils finissent", "Œufs"]],
  ])("in %s is not queried for its inflection, capitals or marks", (language, words) => {
    expect(words.filter((word) => doubt(word, "spell", "", language))).toEqual([]);
  });

  test.each([
    ["es", "mierrda"],
    ["de", "Arschlochh"],
    ["fr", "salopee"],
  ])("in %s is not offered an offensive mend for %s", (language, word) => {
    expect(doubt(word, "spell", "", language).mended ?? "").not.toMatch(/mierda|arsch|salop/i);
  });
});

test.each(LANGUAGES)("no ready-made word in %s is queried", (language) => {
  for (const { entries } of themedLists(language, language)) {
    const rows = entries.map(({ word, written = word, clue }) => ({ word: written, clue }));
    const { doubts, isOtherLanguage } = advice(rows, "jumble", language);
    expect([isOtherLanguage, doubts.filter(Boolean)]).toEqual([false, []]);
  }
});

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
