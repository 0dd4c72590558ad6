// A layout turns rows of cells into words and clues.
import { excerpt } from "../api/quote.ts";
import type { Reason } from "../api/reasons.ts";
import type { Layout } from "./list.ts";
import { filledCells, type TableRow } from "./table.ts";
import { countWords, isNumbered, isText, isWordlike, most, NOTE, withoutNumber } from "./typed.ts";

/** A word and its clue as they were typed, trimmed and without numbering. */
export interface Row {
  line: number;
  word: string;
  clue: string;
  /** What only the reader can see, such as an unclosed quotation mark. */
  problem?: Reason;
}

function rowOf({ line, problem }: TableRow, word = "", clue = ""): Row {
  return { line, word, clue, ...(problem && { problem }) };
}

function wordsOf(row: TableRow): string[] {
  const words = filledCells(row).map((cell) => withoutNumber(cell, false));
  // A line of words may end like a sentence.
  return words.map((word, at) => (at > 0 && at === words.length - 1 ? word.replace(/\.$/, "") : word));
}

/** A spreadsheet gives every row as many cells. Otherwise a further cell came from a comma in a clue. */
export function hasColumns(body: TableRow[]): boolean {
  const isEven = body.length > 1 && new Set(body.map(({ cells }) => cells.length)).size === 1;
  return isEven || body.some(({ delimiter }) => delimiter === "\t");
}

/** Extra cells are kept in the clue, so that the author can correct them there. */
function pairs(body: TableRow[], wordAt: 0 | 1): Row[] {
  const isTable = hasColumns(body);
  return body.map((row) => {
    const joined = (cells: unknown[]): string => cells.filter(Boolean).join(`${row.delimiter} `);
    const extra = isTable ? "" : joined(row.cells.slice(2));
    const problem = row.problem ?? (extra ? { code: "extra-cells", text: excerpt(extra) } : undefined);
    return rowOf({ ...row, problem }, row.cells[wordAt], joined([row.cells[1 - wordAt], extra]));
  });
}

export const READ_AS: Record<Layout, (body: TableRow[]) => Row[]> = {
  words: (body) => body.flatMap((row) => wordsOf(row).map((word) => rowOf(row, word))),
  spaces: (body) =>
    READ_AS.words(body).flatMap((row) => row.word.split(/\s+/).map((word) => ({ ...row, word }))),
  pairs: (body) => pairs(body, 0),
  swapped: (body) => pairs(body, 1),
  alternate: (body) =>
    body.flatMap((row, at) => (at % 2 ? [] : rowOf(row, filledCells(row).join(", "), body[at + 1]?.text))),
};

/** `1, cat, 2, dog`, or `1. cat, 2. dog`. No number comes twice, as it would in a column of levels. */
export function isNumberedGrid(body: TableRow[]): boolean {
  const numbers = new Set(body.flatMap(({ cells }) => cells.filter(isNumbered))).size;
  return numbers > body.length && numbers === body.flatMap(({ cells }) => cells.filter(isText)).length;
}

/** One line of words, which may have been broken after its commas, or a grid of three columns or more. */
function runsAcross(body: TableRow[]): boolean {
  const rows = body.map(filledCells);
  const [top = []] = rows;
  const isSingle = (cell: string): boolean => countWords(cell) === 1;
  const isWrapped = !hasColumns(body) && body.slice(0, -1).every(({ cells }) => cells.at(-1) === "");
  // A column of levels or parts of speech repeats itself, and one of clues has several words to a cell.
  const isOfWords = (cells: string[]): boolean =>
    most(cells, isWordlike) && cells.some(isSingle) && new Set(cells).size === cells.length;
  if (top.length < 3) return false;
  if (body.length === 1 || isWrapped) return rows.flat().length > 3 || most(top, isSingle);
  const isShort = (row: string[]): boolean => row.every((cell) => countWords(cell) <= 3);
  return top.every((_, at) => isOfWords(rows.flatMap((row) => row[at] ?? []))) && rows.every(isShort);
}

/** Matches a short function word or punctuation, which tells a phrase from a line of separate words. */
const LITTLE_WORD =
  /\s(?:\S{1,2}|the|and|for|you|der|die|das|und|ein|les|des|une|los|las|del|una|bir)\s|[^\p{L}\s'’-]/iu;

/** Whether words and clues alternate, which shows in every second line being longer than the one above it. */
function alternates(body: TableRow[]): boolean {
  const length = (at: number): number => countWords(body[at]?.text ?? "");
  return body.every(({ cells }, at) => at % 2 || (!cells[1] && length(at + 1) > Math.max(2, length(at))));
}

/** The layouts that fit, the likeliest first. `english` tells a second column of words from translations. */
export function fittingLayouts(bodies: TableRow[][], english: Set<string>): Layout[] {
  const body = bodies.flat();
  if (body.length >= 4 && bodies.every(alternates)) return ["alternate", "words"];
  if (body.every(({ cells }) => !cells.slice(1).some(Boolean))) {
    if (!most(body, ({ text }) => countWords(text) > 1)) return ["words"];
    const isSpaced = most(body, ({ text }) => countWords(text) > 3 && !LITTLE_WORD.test(` ${text} `));
    return isSpaced ? ["spaces", "words"] : ["words", "spaces"];
  }
  if (most(bodies, runsAcross)) return body.length > bodies.length ? ["words", "pairs"] : ["words"];
  const rows = pairs(body, 0);
  if (!rows.every(({ clue }) => isWordlike(clue) && countWords(clue) <= 2)) return ["pairs"];
  const isEnglish = body.flatMap(filledCells).every((cell) => english.has(cell.toLowerCase()));
  if (isEnglish && body.every(({ delimiter }) => delimiter)) return ["words", "pairs"];
  // Clues come first only where the first column cannot be the words.
  const firsts = rows.map(({ word }) => word.replace(NOTE, "").replace(/ ?\(.*\)|, die \S+$/, ""));
  const isSentence = (text: string): boolean =>
    countWords(text) > (/[?!]$/.test(text) ? 3 : 2) && !isWordlike(text);
  const isLonger = most(rows, ({ word, clue }) => countWords(word) > countWords(clue));
  return isLonger && firsts.some(isSentence) ? ["swapped", "pairs"] : ["pairs", "swapped", "words"];
}
