import { expect, test } from "vitest";
import { readNames } from "../../web/features/teaching/names.ts";

const BOTH = ["Ada Lovelace", "Bo Li"];

test.each([
  ["lines, with blank ones", " Ada  Lovelace \r\n\r\nBo Li\n", BOTH],
  ["numbers and bullets", "1. Ada\n2) Bo\n3 Cy\n4 - Di\n• Ed\n- Flo", ["Ada", "Bo", "Cy", "Di", "Ed", "Flo"]],
  ["two cells", "Ada\tLovelace\nBo\tLi", BOTH],
  ["one pupil's two cells", "Ada\tLovelace\n", ["Ada Lovelace"]],
  ["one pupil's numbered cells", "7\tAda\tLovelace\n", ["Ada Lovelace"]],
  ["other columns", "1\tAda\tLovelace\t4B\tada@example.org\n2\tBo\tLi\t4B\t2018-03-09", BOTH],
  ["a CSV file", '"Ada","Lovelace"\n"Bo";"Li"', BOTH],
  ["a register", "Lovelace, Ada\nLi, Bo", BOTH],
  ["a heading", "Names:\nAda Lovelace\nBo Li", BOTH],
  ["headings, with the family name first", "Nr\tName\tVorname\n1\tLovelace\tAda\n2\tLi\tBo", BOTH],
  ["headings beside another column", "Pupil\tHouse\nAda Lovelace\tRed\nBo Li\tBlue", BOTH],
  ["Turkish headings", "Adı\tSoyadı\nAda\tLovelace\nBo\tLi", BOTH],
  ["one line", "Ada Lovelace, Bo Li", BOTH],
  ["a row of cells", "Ada\tBo\tCy", ["Ada", "Bo", "Cy"]],
  ["several on each line", "Ada, Bo, Cy\nDi, Ed, Flo", ["Ada", "Bo", "Cy", "Di", "Ed", "Flo"]],
  [
    "names that look like something else",
    "Pupil 12\nAnne-Marie\nO'Neil",
    ["Pupil 12", "Anne-Marie", "O'Neil"],
  ],
  ["pupils known by numbers", "101\n102", ["101", "102"]],
  ["a long name", "María del Carmen García Fernández", ["María del Carmen G. F."]],
])("names are read from %s", (_, pasted, names) =>
  expect(readNames(pasted, [])).toEqual({ names, repeated: [], refused: [] }),
);

test("a name that comes twice, or that the class has, is reported", () =>
  expect(readNames("Ada\nBo\nADA\ncy", ["Cy"])).toMatchObject({
    names: ["Ada", "Bo"],
    repeated: ["ADA", "cy"],
  }));

test("a name that cannot be kept is refused with its cause", () =>
  expect(readNames(`Ada\n${"x".repeat(25)}\nB\u0007o`, []).refused.map(({ reason }) => reason.code)).toEqual([
    "name-too-long",
    "name-character",
  ]));
