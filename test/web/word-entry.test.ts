import { expect, test } from "vitest";
import { languageOf } from "../../shared/lists/check.ts";
import { otherReadings, readEntry } from "../../web/features/make/word-entry.ts";

test.each([
  ["en", ["", "planet", "IRIS", "слово"]],
  ["de", ["Frühling", "FRÜHLING", "König", "Ko\u0308nig", "König2", "Straße"]],
  ["tr", ["şeker", "KIRMIZİ", "kırmızı", "çocuk", "gözlük", "üç"]],
  ["es", ["niño", "pingüino", "también", "canción", "inglés básico"]],
  ["fr", ["école", "garçon", "forêt", "l\u02bcécole"]],
])("a list of one word on an English device is taken for %s", (language, words) => {
  expect(words.map((word) => languageOf([word], ["en-GB"]))).toEqual(words.map(() => language));
});

test("the device's languages settle a doubt, and no more", () => {
  const guesses = ["köpek", "Straße", "planet"].map((word) => languageOf([word], ["ja", "tr-TR", "de"]));
  expect(guesses).toEqual(["tr", "de", "en"]);
});

const read = (entry) =>
  readEntry({ game: "in-and-out", word: "car", clue: "", language: "en", ...entry }, Math.random);

test("capitals are read by the language on show", () => {
  expect(read({ word: "FRÜHLING", language: "de" }).puzzle).toMatchObject({
    word: "frühling",
    language: "de",
  });
});

test.each([
  [{ word: " " }, "Type a word first."],
  [{ word: "FRÜHLING" }, "The word has a letter that English lacks. Check the word and its language."],
  [{ word: "r2d2" }, "Something in the word is not a letter, space, hyphen or apostrophe."],
  [{ word: "ice - cream" }, "A space, hyphen or apostrophe needs a letter on each side."],
  [{ word: "l’été" }, "The word has a letter that English lacks. Check the word and its language."],
  [{ word: "great-grandmothers", game: "jumble" }, "That is too long. This game takes up to 16 letters."],
  [{ word: "a".repeat(900) }, "That is too long. This game takes up to 45 letters."],
])("a refused word is never quoted: case %#", (entry, word) => {
  expect(read(entry)).toEqual({ errors: { word } });
});

test("each field has its own error, and both show at once", () => {
  const clue = "A clue can have 200 characters, and this one has 201.";
  expect(read({ clue: "x".repeat(201) })).toEqual({ errors: { clue } });
  expect(read({ word: "", clue: "x".repeat(201) }).errors).toEqual({ word: "Type a word first.", clue });
  expect(read({ clue: "a\u0007" }).errors.clue).toContain("cannot be shown");
});

test("a list that fits the player's own language is offered in it", () => {
  expect(languageOf(["Haus", "Baum"], [], "de")).toBe("de");
});

test.each([
  ["de", "Frühstück", "frühstück"],
  ["tr", "güzel", "güzel"],
  ["tr", "göz", "göz"],
  ["tr", "çay", "çay"],
  ["tr", "kâğıt", "kağıt"],
  ["tr", "MİLLÎ SÜKÛT", "milli sükut"],
  ["tr", "ka\u0302r", "kar"],
  ["fr", "pâte", "pâte"],
])("a player of %s hides %s in that language, with no question", (language, typed, word) => {
  expect(otherReadings(typed, { language })).toEqual([]);
  for (const game of ["in-and-out", "jumble"])
    expect(read({ game, word: typed, language }).puzzle).toMatchObject({ word, language });
});

test.each([
  ["en", "göz", "tr:göz de:göz en:goz"],
  ["en", "kâğıt", "tr:kağıt"],
  ["en", "Straße", "de:straße"],
  ["en", "l’été", "fr:l'été es:l'été en:l'ete"],
  ["de", "Pão für", "de:pao für"],
  ["tr", "wax", "en:wax es:wax de:wax fr:wax"],
  ["en", "слово", ""],
  ["en", "r2dé", ""],
])("a player of %s who hides %s is asked, and can play each answer", (language, word, answers) => {
  expect(read({ word, language }).puzzle).toBeUndefined();
  const puzzles = otherReadings(word, { language }).map((reading) => read({ word, ...reading }).puzzle);
  expect(puzzles.map((puzzle) => `${puzzle.language}:${puzzle.word}`).sort()).toEqual(
    (answers.match(/\w\w:.+?(?= \w\w:|$)/g) ?? []).sort(),
  );
});
