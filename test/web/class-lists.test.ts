import { expect, test } from "vitest";
import { changesOf } from "../../web/features/teaching/mends.ts";
import { latestDates, nextDates, nextTitle } from "../../web/features/teaching/next-list.ts";

const entries = (words) => words.map((word) => (typeof word === "string" ? { word } : word));

function changes(before, after, game = "jumble") {
  const { corrections, removed, added } = changesOf(
    { game, language: "en", entries: entries(before) },
    entries(after),
  );
  return [
    ...corrections.map(({ from, to }) => `${from.word}>${to.word}`),
    ...removed.map(({ word }) => `-${word}`),
    ...added.map(({ word }) => `+${word}`),
  ];
}

test.each([
  ["a swap of letters", ["freind", "teh"], ["friend", "the"], ["freind>friend", "teh>the"]],
  [
    "missing letters, in another order",
    ["acomodate", "cat"],
    ["cat", "accommodate"],
    ["acomodate>accommodate"],
  ],
  ["a new order alone", ["cat", "cot"], ["cot", "cat"], []],
  ["another word", ["bridge"], ["island"], ["-bridge", "+island"]],
  ["a word like one that stays", ["house"], ["house", "horse"], ["+horse"]],
  ["two candidates", ["recieve"], ["deceive", "receive"], ["recieve>receive", "+deceive"]],
  ["two typos of one word", ["wierd", "weerdo"], ["weird"], ["wierd>weird", "-weerdo"]],
  [
    "the same clue",
    [{ word: "nite", clue: "In armour" }],
    [{ word: "knight", clue: "In armour" }],
    ["nite>knight"],
  ],
])("an edit with %s", (_, before, after, expected) => expect(changes(before, after)).toEqual(expected));

test("an accent that only Spell marks is a correction there alone, and a capital or an aside is none", () => {
  const after = [
    { word: "cafe", written: "café" },
    { word: "may", written: "May (month)" },
  ];
  expect(changes(["cafe", "may"], after, "spell")).toEqual(["cafe>cafe"]);
  expect(changes(["cafe", "may"], after)).toEqual([]);
});

test.each([
  ["Week 9", "Week 10"],
  ["09. Hafta", "10. Hafta"],
  ["Unit 01 words", "Unit 02 words"],
  ["Animals", undefined],
  ["Term 2, week 3", "Term 2, week 4"],
  ["Words of Jan 2", undefined],
  ["Spellings 9/1", undefined],
  ["Wörter vom 2. Jan.", undefined],
])("the title after %s is %s", (title, next) => expect(nextTitle([title])).toBe(next));

test.each([
  [["Week 1", "Week 3", "Week 2"], "Week 4"],
  [["week 10", "Unit 40", "Week 9"], "Week 11"],
  [["Term 1, week 12", "Term 2, week 1"], "Term 2, week 2"],
  [[], undefined],
])("the title after all of %j is %s", (titles, next) => expect(nextTitle(titles)).toBe(next));

test("the next dates follow the list that is due last, unless the last list has no due date", () => {
  const lists = [{ due: "2027-01-22" }, { opens: "2027-01-11", due: "2027-01-15" }];
  expect(latestDates(lists)).toBe(lists[0]);
  expect(latestDates([...lists, {}])).toEqual({});
});

test.each([
  [{ opens: "2027-01-04", due: "2027-01-08" }, "2027-01-08", { opens: "2027-01-11", due: "2027-01-15" }],
  [{ opens: "2027-01-04", due: "2027-01-08" }, "2027-01-27", { opens: "2027-01-25", due: "2027-01-29" }],
  [{ due: "2027-01-08" }, "2027-01-15", { due: "2027-01-22" }],
  [{ opens: "2027-01-04" }, "2027-01-12", { opens: "2027-01-11" }],
  [{}, "2027-01-12", {}],
])("the dates after %j, on %s, are %j", (last, today, next) => expect(nextDates(last, today)).toEqual(next));
