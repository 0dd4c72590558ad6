import * as fc from "fast-check";
import { expect, test } from "vitest";
import { makePuzzle, play, replay } from "../../shared/engine/parse.ts";
import { start, view } from "../../shared/engine/referee.ts";
import { markTry } from "../../shared/games/spell/marks.ts";
import { MAX_TRY, shownSpelling } from "../../shared/games/spell/rules.ts";
import { boardWithClues } from "../../shared/games/texts.ts";
import { playedWord } from "../../shared/lists/written.ts";
import { CLUE, puzzleOf, REVEAL } from "./games.ts";

const spell = (written, language = "en") =>
  puzzleOf({ game: "spell", language, word: playedWord(written, language), written });
const tries = (...words) => words.map((word) => ({ word }));

test.each([
  ["café", ["CAFÉ", "cafe\u0301", "Café!"], ["cafe", "cafè"]],
  ["girls'", ["girls’", "Girls'."], ["girls", "girl's"]],
  ["well-known", ["well‑known"], ["well known", "wellknown"]],
  ["a lot", [" a  lot "], ["alot"]],
  ["accident(ally)", ["accident"], ["accidentally"]],
  ["Mr.", ["mr", "MR."], ["mister"]],
  ["-tion", ["tion", "-tion"], ["shun"]],
  ["der Hund, -e", ["der hund"], ["hund"]],
  ["¿Cómo estás?", ["cómo estás"], ["como estas"], "es"],
  ["Işık", ["IŞIK"], ["İŞİK"], "tr"],
  ["Straße", ["STRAẞE"], ["strasse"], "de"],
])("%s is spelt as %j, and not as %j", (written, right, wrong, language) => {
  const judge = (word) => play(start(spell(written, language)), { word }).result;
  expect(right.map(judge)).toEqual(right.map(() => "correct"));
  expect(wrong.map(judge)).toEqual(wrong.map(() => "incorrect"));
});

test.each([
  ["accident(ally)", "accident"],
  ["der Hund, -e", "der Hund"],
  ["(to) go / went", "go"],
  ["Girls’", "Girls'"],
  ["¿Cómo estás?", "Cómo estás", "es"],
  ["Işık", "Işık", "tr"],
])("%s is shown as %s, which is accepted", (written, word, language) => {
  const puzzle = spell(written, language);
  expect(shownSpelling(puzzle)).toBe(word);
  expect(play(start(puzzle), { word }).result).toBe("correct");
});

test("a written form that is another word is neither asked for nor needed", () => {
  const puzzle = puzzleOf({ game: "spell", word: "cat", written: "🐈" });
  expect(shownSpelling(puzzle)).toBe("cat");
  expect(play(start(puzzle), { word: "cat" }).result).toBe("correct");
});

test("three wrong tries lose, and each is logged as it was typed", () => {
  const { state, moves } = replay(spell("it's"), tries("Its", "its'", "i.t.s"));
  expect(state.status).toBe("lost");
  expect(moves.map(({ word }) => word)).toEqual(["Its", "its'", "i.t.s"]);
  expect(replay(spell("it's"), tries("a", "b", "it's")).state.status).toBe("won");
});

test.each([
  ["word-length", ""],
  ["word-length", "?!"],
  ["word-length", "a".repeat(MAX_TRY + 1)],
  ["word-length", `a${".".repeat(100_000)}`],
  ["not-in-any-alphabet", "a\u001b[2J"],
  ["not-in-any-alphabet", "a\u202eb"],
])("a try is refused with %s", (code, word) => {
  expect(play(start(spell("cat")), { word }).reason.code).toBe(code);
});

test("the longest phrase can be typed, and a longer written form is refused", () => {
  const word = [..."a".repeat(45)].join("-");
  expect(play(start(puzzleOf({ game: "spell", word })), { word }).result).toBe("correct");
  expect(makePuzzle({ game: "spell", word: "a", written: "a".repeat(81) }).reason.code).toBe("text-too-long");
});

test.each([
  ["necesary", "necessary", "neces_ary"],
  ["neccessary", "necessary", "necCessary"],
  ["seperate", "separate", "sepErate"],
  ["nife", "knife", "_nife"],
  ["k", "knife", "k_"],
])("%s for %s is marked %s", (attempt, spelling, marked) => {
  const draw = ({ letter, right }) => (right ? letter : (letter?.toUpperCase() ?? "_"));
  expect(markTry(attempt, spelling).map(draw).join("")).toBe(marked);
});

test("the marks hold the whole try, and mark something exactly when it is wrong", async () => {
  const text = fc.stringMatching(/^[abc]{1,8}$/);
  await fc.assert(
    fc.property(text, text, (attempt, spelling) => {
      const marks = markTry(attempt, spelling);
      expect(marks.map(({ letter }) => letter).join("")).toBe(attempt);
      expect(marks.every(({ right }) => right)).toBe(attempt === spelling);
    }),
    { seed: 1 },
  );
});

test("the board shows the marks, what was revealed and the clue", () => {
  const puzzle = puzzleOf({ game: "spell", word: "eclair", written: "Éclair", clue: "A cake" });
  const { state } = replay(puzzle, [REVEAL, ...tries("eclar"), CLUE]);
  expect(boardWithClues("spell", view(state))).toBe(
    "   ecla_r\n   ^   ^\nYou have 2 tries left\nIt begins with: é\nClue: A cake",
  );
});
