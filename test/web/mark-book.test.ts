import Papa from "papaparse";
import { expect, test } from "vitest";
import {
  markBookOf,
  markRows,
  pointRows,
  typedRows,
  wordRows,
} from "../../web/features/teaching/mark-book.ts";
import { csvFileOf, pastableOf, separatorOf } from "../../web/features/teaching/spreadsheet.ts";

const listOf = (...words) => ({ language: "en", entries: words.map((word) => ({ word })) });
const member = (seat, name, points = {}) => ({
  seat,
  name,
  results: Object.fromEntries(Object.entries(points).map(([word, points]) => [word, { points }])),
});

test("the hardest word is first, an unplayed one last, and twins are told apart", () => {
  const members = [
    member(0, "sam", { easy: 6, hard: 0 }),
    member(1, "Ada", { easy: 5 }),
    member(2, "Sam", { hard: 3 }),
  ];
  expect(pointRows(markBookOf(listOf("constructor", "easy", "hard"), members))).toEqual([
    ["Pupil", "Words played", "Total points", "HARD", "EASY", "CONSTRUCTOR"],
    ["Ada", 1, 5, undefined, 5, undefined],
    ["sam #1", 2, 6, 0, 6, undefined],
    ["Sam #3", 1, 3, 3, undefined, undefined],
  ]);
});

test("a word is shown as written, with how many pupils typed each wrong spelling", () => {
  const list = { language: "en", entries: [{ word: "wednesday", written: "Wednesday" }] };
  const book = markBookOf(list, [
    {
      seat: 0,
      name: "Ada",
      results: { wednesday: { points: 3, tries: ["wendsday", "wensday", "wensday"] } },
    },
    { seat: 1, name: "Bo", results: { wednesday: { points: 5, tries: ["wensday"] } } },
    member(2, "Cy", { wednesday: 6 }),
  ]);
  expect(wordRows(book)[1]).toEqual(["Wednesday", 4.7, 2, "wensday (2), wendsday"]);
  expect(typedRows(book).slice(1)).toEqual([
    ["Ada", "Wednesday", "wendsday, wensday, wensday"],
    ["Bo", "Wednesday", "wensday"],
  ]);
});

test("a list that was not started is empty, and one with no points is 0", () => {
  const marks = [
    { done: 0, points: 0 },
    { done: 2, points: 0 },
  ];
  const members = [{ seat: 0, name: "Ada", done: 2, points: 0, marks }];
  expect(markRows({ lists: [{ title: "A" }, { title: "B" }], members })[1]).toEqual([
    "Ada",
    2,
    0,
    undefined,
    0,
  ]);
});

/** As a file gives it, and as the clipboard does. */
async function cellsOf(name) {
  const texts = [await csvFileOf([[name, 1]], "", ",").text(), pastableOf([[name, 1]], "en")];
  return texts.map((text, index) => Papa.parse(text, { delimiter: ",\t"[index] }).data[0][0]);
}

test.each([
  "=1+1",
  "+Ada",
  "-Bo",
  "@Cy",
  "#N/A",
  "007",
  "1/2",
  "3 May",
  "May 3",
  "3. März 2027",
  "5 pm",
  "1e5",
  "(5)",
  "$4",
  "TRUE",
  "wahr",
])("%s stays text in a spreadsheet", async (name) =>
  expect(await cellsOf(name)).toEqual([`'${name}`, `'${name}`]),
);

test.each([
  "Ada",
  "Anne-Marie",
  "O'Neil",
  'Jo "JJ"; K, L',
  "Çağrı",
  "May",
  "Pupil 12",
  "Week 3",
  "Maya 2",
  "4B Ada",
  "E5",
])("%s is written as it is", async (name) => expect(await cellsOf(name)).toEqual([name, name]));

test.each([
  ["en-GB", '"Ada",4.5', "Ada\t4.5"],
  ["es-MX", '"Ada",4.5', "Ada\t4.5"],
  ["de-DE", '"Ada";4,5', "Ada\t4,5"],
  ["tr", '"Ada";4,5', "Ada\t4,5"],
])("in %s a file has %s, and what is pasted has tabs", async (locale, csv, pasted) => {
  const rows = [["Ada", 4.5]];
  expect((await csvFileOf(rows, "", separatorOf(locale)).text()).trim()).toBe(csv);
  expect(pastableOf(rows, locale)).toBe(pasted);
});

test("a word stays text too, and the file is marked as UTF-8 and has a safe name", async () => {
  const file = csvFileOf(pointRows(markBookOf(listOf("true"), [])), "../Week 12: ü results", ",");
  const bytes = Buffer.from(await file.arrayBuffer());
  expect([file.name, bytes.toString()]).toEqual([
    "Week 12 ü results.csv",
    '\ufeff"Pupil","Words played","Total points","\'TRUE"\r\n',
  ]);
});
