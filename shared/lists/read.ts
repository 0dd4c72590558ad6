import { fail, type Result } from "../api/failure.ts";
import type { Reason } from "../api/reasons.ts";
import { type Columns, readHeader } from "./header.ts";
import { fittingLayouts, hasColumns, isNumberedGrid, READ_AS, type Row } from "./layouts.ts";
import { type Layout, MAX_ENTRIES } from "./list.ts";
import { countTitles, isHeading, splitAtHeadings, titleOf } from "./sections.ts";
import { filledCells, isBlank, MAX_LINES_ABOVE_HEADER, readTable, type TableRow } from "./table.ts";
import { isNumbered, isText, isWordlike, most, withoutNumber } from "./typed.ts";

/** The two things about a text that the reader suggests, and its user may decide. */
export interface Choices {
  layout: Layout;
  header: boolean;
}

export interface Reading extends Choices {
  /** The other layouts that would fit. */
  alsoFit: Layout[];
  /** The row that is the header, or would be. */
  top: TableRow;
  lists: { title?: string; headings: TableRow[]; rows: Row[] }[];
  /** The name, or else the first text, of each column that is left out. */
  unusedColumns: string[];
}

const MAX_TEXT_LENGTH = 1_000_000;
const MAX_LINE_LENGTH = 20_000;
/** A list that is somewhat too long is still shown, to be cut down. */
export const MAX_ROWS = 2 * MAX_ENTRIES;
/** The most filled lines in all the lists of one text. */
const MAX_FILLED_LINES = 5 * MAX_ROWS;

/** Byte order marks, soft hyphens, marks of width or direction, and the end-of-file mark of DOS. */
const INVISIBLE = /[\ufeff\xad\u200b\u200e\u200f\u2060]|\cZ$/g;
const LINE_END = /\r{0,2}\n|[\r\v\f\u2028\u2029]/;

/**
 * Returns the index of the first row that names its columns. A row that reads `word` below an entry is an entry too.
 */
function findHeader(table: TableRow[]): number {
  const isEntry = (row: TableRow): boolean =>
    row.cells.some(isWordlike) && !isHeading({ ...row, cells: filledCells(row).slice(0, 2) });
  return table.slice(0, MAX_LINES_ABOVE_HEADER).findIndex((row, at) => {
    const above = table.slice(countTitles(table), at).filter(isEntry);
    const isFirst = above.every((entry) => filledCells(entry).length < filledCells(row).length);
    return isFirst && readHeader(row.cells, table[at + 1]?.cells);
  });
}

/** The first text in each column. */
function firstTexts(body: TableRow[]): string[] {
  const firsts: string[] = [];
  for (const { cells } of body) for (const [at, cell] of cells.entries()) firsts[at] ||= cell;
  return firsts;
}

/** Removes numbering, empty columns among the others, and rows that held only their number. */
function tidy(body: TableRow[]): TableRow[] {
  const firsts = firstTexts(body);
  const [last, isGrid] = [firsts.findLastIndex(Boolean), isNumberedGrid(body)];
  const numbered = most(body, ({ text }) => isNumbered(text.replace(/[,;|].*/, "")));
  return body.flatMap((row) => {
    const cells = row.cells.filter((cell, at) => (isGrid && cell ? isText(cell) : firsts[at] || at > last));
    if (numbered && cells.length > 1 && !withoutNumber(cells[0] ?? "")) cells.shift();
    cells[0] = withoutNumber(cells[0] ?? "", numbered);
    return cells.some(Boolean) ? { ...row, cells } : [];
  });
}

/**
 * Returns each row's word and clue cells in the file's order, then any cells under no column name. Rows with none of
 * them are dropped.
 */
function namedCells(body: TableRow[], header: string[], { word, clue = header.length }: Columns): TableRow[] {
  const numbered = most(body, ({ cells }) => isNumbered(cells[word] ?? ""));
  return body.flatMap((row) => {
    const pair = [withoutNumber(row.cells[word] ?? "", numbered), row.cells[clue] ?? ""];
    const rest = row.cells.filter((cell, at) => !header[at] && at !== clue && (at > word || isText(cell)));
    const cells = [...(clue < word ? pair.reverse() : pair), ...rest.filter(Boolean)];
    return cells.some((cell) => withoutNumber(cell)) ? { ...row, cells } : [];
  });
}

/** Reads pasted cells, typed lines or a file's text. Whether its words can be played is for `problemsOf`. */
export function readList(text: string, english: Set<string>, chosen: Partial<Choices> = {}): Result<Reading> {
  const refuse = (reason: Reason): Result<never> => fail("invalid-request", reason);
  if (text.length > MAX_TEXT_LENGTH) return refuse({ code: "too-much-text", max: MAX_TEXT_LENGTH });
  const lines = text.replace(INVISIBLE, "").split(LINE_END);
  const long = lines.findIndex((line) => line.length > MAX_LINE_LENGTH);
  if (long >= 0) return refuse({ code: "line-too-long", line: long + 1, max: MAX_LINE_LENGTH });
  const tooMany = refuse({ code: "too-many-lines", max: MAX_ENTRIES });
  if (lines.filter((line) => !isBlank(line)).length > MAX_FILLED_LINES) return tooMany;

  const table = readTable(lines);
  const found = findHeader(table);
  const at = found < 0 ? countTitles(table) : found;
  const [top, ...rest] = table.slice(at);
  if (!top) return refuse({ code: "no-words" });
  const { header = found >= 0 } = chosen;
  const named = header && filledCells(top).length > 1 && readHeader(top.cells, rest[0]?.cells);
  // Sheets that were joined, or pages, repeat their header. A lone `word` is a word, except under a heading.
  const isRepeat = ({ text }: TableRow, above = top): boolean =>
    text === top.text && (!!named || isHeading(above));
  const below = rest.filter((row, index) => !isRepeat(row, rest[index - 1]));
  const sections = header ? splitAtHeadings(below, table.slice(0, at)) : splitAtHeadings(table, []);
  const bodies = sections.map(({ body }) => (named ? namedCells(body, top.cells, named) : tidy(body)));

  let fitting: Layout[] = ["words"];
  if (named) fitting = [(named.clue ?? Infinity) < named.word ? "swapped" : "pairs"];
  else if (!sections.some(({ body }) => isNumberedGrid(body))) fitting = fittingLayouts(bodies, english);
  const { layout = fitting[0] ?? "words" } = chosen;
  const lists = sections.map(({ headings }, index) => {
    const title = titleOf(headings, sections.length > 1);
    return { ...(title && { title }), headings, rows: READ_AS[layout](bodies[index] ?? []) };
  });
  const count = lists.reduce((sum, { rows }) => sum + rows.length, 0);
  if (count > MAX_FILLED_LINES || lists.some(({ rows }) => rows.length > MAX_ROWS)) return tooMany;
  if (count === 0) return refuse({ code: "no-words" });

  const others = top.cells.filter((_, column) => named && column !== named.word && column !== named.clue);
  const paired = layout === "pairs" || layout === "swapped" ? bodies.filter(hasColumns) : [];
  const unusedColumns = [...others, ...paired.flatMap((body) => firstTexts(body).slice(2))].filter(Boolean);
  const alsoFit = fitting.filter((each) => each !== layout);
  return { ok: true, layout, header, alsoFit, top, lists, unusedColumns };
}
