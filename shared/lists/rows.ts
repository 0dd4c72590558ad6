// Cells become words and clues.
import { excerpt } from "../api/quote.ts";
import type { Reason } from "../api/reasons.ts";
import type { Columns } from "./headings.ts";
import type { TableRow } from "./table.ts";
import { countWords, isNumber, isNumbered, isWordlike, most, withoutNumber } from "./typed.ts";

/** A word and its clue as they were typed, trimmed and without numbering. */
export interface Row {
  line: number;
  word: string;
  clue: string;
  /** What only the reader can see, such as extra cells. */
  problem?: Reason;
}

/** Extra cells stay in the clue, so that they can be mended there. */
function rowOf(from: TableRow, word: string, clue: string, extra: string[]): Row {
  const glue = from.delimiter === ";" ? "; " : ", ";
  const text = extra.filter(Boolean).join(glue);
  const problem =
    from.problem ?? (text ? ({ code: "extra-cells", text: excerpt(text) } as const) : undefined);
  return {
    line: from.line,
    word,
    clue: [clue, text].filter(Boolean).join(glue),
    ...(problem && { problem }),
  };
}

export function rowsUnderHeader(body: TableRow[], header: string[], columns: Columns): Row[] {
  const bare = most(body, ({ cells }) => isNumbered(cells[columns.word] ?? ""));
  const isUnnamed = (index: number): boolean => !header[index];
  const clueAt = columns.clue ?? -1;
  return body.flatMap((row) => {
    const extra = row.cells.filter(
      (cell, index) => isUnnamed(index) && index !== clueAt && !(index < columns.word && isNumber(cell)),
    );
    const [word = "", clue = ""] = [row.cells[columns.word], row.cells[clueAt]];
    // A sheet's spare rows may hold their numbers, or a column of tick boxes.
    if (!word && !clue && extra.every((cell) => !cell || isNumber(cell))) return [];
    return rowOf(row, withoutNumber(word, bare), clue, extra);
  });
}

/** Without numbering, columns that are empty throughout, or rows that held only their number. */
function tidy(body: TableRow[]): TableRow[] {
  const used = new Set(body.flatMap(({ cells }) => cells.flatMap((cell, index) => (cell ? index : []))));
  const numbered = most(body, ({ text }) => isNumbered(text.replace(/[,;|].*/, "")));
  return body.flatMap((row) => {
    const cells = row.cells.filter((_, index) => used.has(index));
    if (numbered && cells.length > 1 && (isNumber(cells[0] ?? "") || !cells[0])) cells.shift();
    cells[0] = withoutNumber(cells[0] ?? "", numbered);
    return cells.some(Boolean) ? { ...row, cells } : [];
  });
}

/** `1, cat, 2, dog`: no number comes twice, as it would in a column of levels. */
function isNumberedGrid(table: TableRow[]): boolean {
  const rows = table.map(({ cells }) => cells.filter(Boolean));
  const numbers = rows.flat().filter(isNumber);
  return (
    (rows[0]?.length ?? 0) >= 4 &&
    new Set(numbers).size === numbers.length &&
    rows.every((cells) => cells.every((cell, index) => (index % 2 ? isWordlike(cell) : isNumber(cell))))
  );
}

/** One line that was broken after its commas. A spreadsheet would end its last row in one too. */
function isWrapped(table: TableRow[]): boolean {
  return (
    table.every(({ cells }, index) => (cells.at(-1) === "") === index < table.length - 1) &&
    table.at(-1)?.cells.length !== table[0]?.cells.length
  );
}

/** Whether the cells are all words: one line with commas, or a grid as on a worksheet. */
function runsAcross(body: TableRow[], isOneLine: boolean): boolean {
  const rows = body.map(({ cells }) => cells.filter(Boolean));
  const later = rows.flatMap(([, ...rest]) => rest);
  if (later.length > 0 && later.every((cell) => isNumbered(cell) && isWordlike(withoutNumber(cell))))
    return true;
  const words = rows.map((cells) => cells.filter((cell) => !isNumber(cell)));
  const all = words.flat();
  if ((words[0]?.length ?? 0) < 3 || all.some((word) => countWords(word) > 3)) return false;
  const isSingle = (word: string): boolean => countWords(word) === 1;
  if (isOneLine) return all.length > 3 || most(all, isSingle);
  // A column of levels or parts of speech repeats itself, and one of clues has several words to a cell.
  const columns = (words[0] ?? []).map((_, index) => words.flatMap((cells) => cells[index] ?? []));
  return (
    columns.every((cells) => new Set(cells).size === cells.length && cells.some(isSingle)) &&
    most(all, isWordlike)
  );
}

function wordsAcross(row: TableRow): Row[] {
  // In a numbered grid each word has its number in the cell before it.
  const isGrid = isNumber(row.text.split(/[\s,;|]/, 1)[0] ?? "");
  const words = row.cells.filter((cell) => cell && !(isGrid && isNumber(cell)));
  return words.map((word) => rowOf(row, withoutNumber(word, false).replace(/\.$/, ""), "", []));
}

/** Clues come first only where the first column cannot be the words, and the second can. */
function isSwapped(rows: Row[]): boolean {
  const isTooWordy = (text: string): boolean => countWords(text) > 2 && !isWordlike(text);
  return (
    rows.every(({ clue }) => isWordlike(clue) && countWords(clue) <= 2) &&
    rows.some(({ word }) => isTooWordy(word)) &&
    most(rows, ({ word, clue }) => countWords(word) > countWords(clue))
  );
}

/** For a line that has no others like it to show what it means. */
function doubtAbout(from: TableRow, { word, clue }: Row, isOnlyRow: boolean): Reason | undefined {
  if (from.delimiter === "," && isWordlike(clue) && countWords(clue) === 1)
    return { code: "clue-or-word", text: excerpt(clue) };
  return isOnlyRow && !clue && !from.quoted && countWords(word) > 3 ? { code: "phrase-or-words" } : undefined;
}

export function rowsWithoutHeader(table: TableRow[]): Row[] {
  const body = tidy(table);
  if (isNumberedGrid(table) || runsAcross(body, body.length === 1 || isWrapped(table)))
    return body.flatMap(wordsAcross);
  const hasOneClue = body.filter(({ cells }) => cells[1]).length <= 1;
  const rows = body.map((from) => {
    const [word = "", clue = "", ...extra] = from.cells;
    const row = rowOf(from, word, clue, extra);
    const problem = row.problem ?? (hasOneClue ? doubtAbout(from, row, body.length === 1) : undefined);
    return problem ? { ...row, problem } : row;
  });
  return isSwapped(rows) ? rows.map((row) => ({ ...row, word: row.clue, clue: row.word })) : rows;
}
