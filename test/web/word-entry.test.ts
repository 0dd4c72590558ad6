import { expect, test } from "vitest";
import { languageOf } from "../../shared/lists/check.ts";
import { guessLanguage } from "../../shared/words/guess-language.ts";
import { readEntry } from "../../web/widgets/word-entry.ts";

test.each([
  ["en", ["", "planet", "IRIS", "слово"]],
  ["de", ["Frühling", "FRÜHLING", "König", "Ko\u0308nig", "König2", "Straße"]],
  ["tr", ["şeker", "KIRMIZİ", "kırmızı", "çocuk", "gözlük", "üç"]],
  ["es", ["niño", "pingüino", "también", "canción", "inglés básico"]],
  ["fr", ["école", "garçon", "forêt", "l\u02bcécole"]],
])("an English device is offered %s", (language, words) => {
  expect(words.map((word) => guessLanguage(word, ["en-GB"]))).toEqual(words.map(() => language));
});

test("the device's languages settle a doubt, and no more", () => {
  const guesses = ["köpek", "Straße", "planet"].map((word) => guessLanguage(word, ["ja", "tr-TR", "de"]));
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

test("a word or a list that fits the player's own language is offered in it", () => {
  expect(["Haus", "niño"].map((word) => guessLanguage(word, [], "de"))).toEqual(["de", "es"]);
  expect(guessLanguage("wax", [], "tr")).toBe("en");
  expect(languageOf(["Haus", "Baum"], [], "de")).toBe("de");
});
