// A layout turns rows of cells into words and clues.
import { excerpt } from "../api/quote.ts";
import type { Reason } from "../api/reasons.ts";
import type { Layout } from "./list.ts";
import { filledCells, type TableRow } from "./table.ts";
import { countWords, isNumber, isNumbered, isWordlike, most, NOTE, withoutNumber } from "./typed.ts";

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
function hasColumns(body: TableRow[]): boolean {
  const isEven = body.length > 1 && new Set(body.map(({ cells }) => cells.length)).size === 1;
  return isEven || body.some(({ delimiter }) => delimiter === "\t");
}

/** The first text in each column that a layout of pairs leaves out. */
export function furtherColumns(body: TableRow[]): string[] {
  const firsts: string[] = [];
  for (const { cells } of hasColumns(body) ? body : [])
    for (const [at, cell] of cells.entries()) firsts[at] ||= cell;
  return firsts.slice(2).filter(Boolean);
}

/** Stray cells stay in the clue, so that they can be mended there. */
function pairs(body: TableRow[], isSwapped: boolean): Row[] {
  const isTable = hasColumns(body);
  return body.map((row) => {
    const [first, second, ...rest] = row.cells;
    const [word, clue] = isSwapped ? [second, first] : [first, second];
    const extra = isTable ? "" : rest.filter(Boolean).join(`${row.delimiter} `);
    if (!extra) return rowOf(row, word, clue);
    const problem = row.problem ?? { code: "extra-cells", text: excerpt(extra) };
    return rowOf({ ...row, problem }, word, [clue, extra].filter(Boolean).join(`${row.delimiter} `));
  });
}

export const READ_AS: Record<Layout, (body: TableRow[]) => Row[]> = {
  words: (body) => body.flatMap((row) => wordsOf(row).map((word) => rowOf(row, word))),
  spaces: (body) =>
    READ_AS.words(body).flatMap((row) => row.word.split(/\s+/).map((word) => ({ ...row, word }))),
  pairs: (body) => pairs(body, false),
  swapped: (body) => pairs(body, true),
  alternate: (body) =>
    body.flatMap((row, at) => (at % 2 ? [] : rowOf(row, filledCells(row).join(", "), body[at + 1]?.text))),
};

/** `1, cat, 2, dog`, or `1. cat, 2. dog`. No number comes twice, as it would in a column of levels. */
export function isNumberedGrid(body: TableRow[]): boolean {
  const cells = body.flatMap(filledCells);
  const words = cells.filter((cell) => !isNumber(cell));
  return words.length > body.length && new Set(cells.filter(isNumbered)).size === words.length;
}

/** One line of words, which may have been broken after its commas, or a grid of three columns or more. */
function runsAcross(body: TableRow[]): boolean {
  const rows = body.map(filledCells);
  const [top = []] = rows;
  const isSingle = (cell: string): boolean => countWords(cell) === 1;
  const isWrapped = body.every(({ cells }, at) => (cells.at(-1) === "") === at < body.length - 1);
  if (top.length < 3) return false;
  if (body.length === 1 || (isWrapped && !hasColumns(body)))
    return rows.flat().length > 3 || most(top, isSingle);
  // A column of levels or parts of speech repeats itself, and one of clues has several words to a cell.
  return top.every((_, index) => {
    const cells = rows.flatMap((row) => row[index] ?? []);
    const isWords = most(cells, isWordlike) && cells.every((cell) => countWords(cell) <= 3);
    return isWords && cells.some(isSingle) && new Set(cells).size === cells.length;
  });
}

/** Phrases have little words, which a list of spellings lacks. */
const LITTLE_WORD =
  /\s(?:\S{1,2}|the|and|for|you|der|die|das|und|ein|les|des|une|los|las|del|una|bir)\s|[^\p{L}\s'’-]/iu;

/** Every second line is longer than the word above it. */
function alternates(body: TableRow[]): boolean {
  const length = (at: number): number => countWords(body[at]?.text ?? "");
  return body.every(
    ({ cells }, at) => at % 2 === 1 || (!cells[1] && length(at + 1) > Math.max(2, length(at))),
  );
}

/** The layouts that fit, the likeliest first. `english` tells a second column of words from translations. */
export function fittingLayouts(bodies: TableRow[][], english: ReadonlySet<string>): Layout[] {
  const body = bodies.flat();
  const lengths = body.map(({ text }) => countWords(text));
  if (body.length >= 4 && bodies.every(alternates)) return ["alternate", "words"];
  if (body.every(({ cells }) => !cells.slice(1).some(Boolean))) {
    if (!most(lengths, (length) => length > 1)) return ["words"];
    const isSpaced =
      most(lengths, (length) => length > 3) && !most(body, ({ text }) => LITTLE_WORD.test(` ${text} `));
    return isSpaced ? ["spaces", "words"] : ["words", "spaces"];
  }
  if (most(bodies, runsAcross)) return body.length > bodies.length ? ["words", "pairs"] : ["words"];
  const rows = pairs(body, false);
  if (!rows.every(({ clue }) => isWordlike(clue) && countWords(clue) <= 2)) return ["pairs"];
  const cells = body.flatMap(filledCells);
  const known = new Set(cells.filter((cell) => english.has(cell.toLowerCase())));
  if (known.size === cells.length && body.every(({ delimiter }) => delimiter)) return ["words", "pairs"];
  // Clues come first only where the first column cannot be the words.
  const isSentence = (text: string): boolean =>
    countWords(text) > (/[?!]$/.test(text) ? 3 : 2) && !isWordlike(text);
  const isSwapped =
    rows.some(({ word }) => isSentence(word.replace(NOTE, "").replace(/ ?\(.*\)|, die \S+$/, ""))) &&
    most(rows, ({ word, clue }) => countWords(word) > countWords(clue));
  return isSwapped ? ["swapped", "pairs"] : ["pairs", "swapped", "words"];
}
