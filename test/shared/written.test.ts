import { expect, test } from "vitest";
import { parseList } from "../../shared/lists/list.ts";
import { puzzleOf } from "../../shared/lists/puzzle.ts";
import { playedWord } from "../../shared/lists/written.ts";
import { MAX_WRITTEN } from "../../shared/words/parse.ts";

test.each([
  ["Wednesday", "en", "wednesday"],
  ["accident(ally)", "en", "accident"],
  ["(to) abate [v.]", "en", "abate"],
  ["alto/a", "es", "alto"],
  ["der Hund, -e", "de", "der hund"],
  ["Mr.", "en", "mr"],
  ["girls’", "en", "girls"],
  ["rock 'n' roll", "en", "rock n roll"],
  ["don’t", "en", "don't"],
  ["-tion", "en", "tion"],
  ["¿Cómo estás?", "es", "cómo estás"],
  ["Ça va ?", "fr", "ça va"],
  ["cafe\u0301", "en", "cafe"],
  ["São João", "en", "sao joao"],
  ["Straße", "en", "strasse"],
  ["İzmir", "en", "izmir"],
  ["KÂĞIT", "tr", "kağıt"],
  ["R2D2", "en", "r2d2"],
  ["йод", "en", "йод"],
])("%s in %s is played as %s", (written, language, word) => {
  expect(playedWord(written, language)).toBe(word);
});

const parsed = (entry) => parseList({ title: "Days", game: "jumble", entries: [entry] });

test("an entry keeps `written` only where it differs, and its puzzle can be made", () => {
  const { list } = parsed({ clue: "A day", written: " Monday ", word: "monday" });
  expect(JSON.stringify(list.entries)).toBe('[{"word":"monday","written":"Monday","clue":"A day"}]');
  expect(puzzleOf(list, list.entries[0], Math.random).word).toBe("monday");
  for (const entry of [{ word: "Monday" }, { word: "monday", written: "monday" }])
    expect(JSON.stringify(parsed(entry).list.entries)).toBe('[{"word":"monday"}]');
});

test.each([
  ["text-too-long", "x".repeat(MAX_WRITTEN + 1)],
  ["control-character", "Mon\x1bday"],
])("`written` is refused as %s", (code, written) => {
  expect(parsed({ word: "monday", written }).reason.cause).toMatchObject({ code, field: "written" });
});
