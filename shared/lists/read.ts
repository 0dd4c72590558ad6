import { fail, type Result } from "../api/failure.ts";
import type { Reason } from "../api/reasons.ts";
import { parseTitle } from "../people/title.ts";
import { type Columns, readHeader } from "./header.ts";
import { fittingLayouts, furtherColumns, isNumberedGrid, READ_AS, type Row } from "./layouts.ts";
import { type Layout, MAX_ENTRIES } from "./list.ts";
import { FORM_LINE, isHeading, splitAtHeadings, standsApart } from "./sections.ts";
import { filledCells, isBlank, MAX_LINES_ABOVE_HEADER, readTable, type TableRow } from "./table.ts";
import { isNumber, isNumbered, isWordlike, most, withoutNumber } from "./typed.ts";

/** The two things about a text that the reader suggests, and its user may decide. */
export interface Choices {
  layout: Layout;
  header: boolean;
}

export type Line = Pick<TableRow, "line" | "text">;

export interface Reading extends Choices {
  /** The other layouts that would fit. */
  alsoFit: Layout[];
  /** The row that is the header, or would be. */
  top: Line;
  lists: { title?: string; headings: Line[]; rows: Row[] }[];
  /** The first cell of each column that holds something, but neither the words nor the clues. */
  unusedColumns: string[];
}

const MAX_TEXT_LENGTH = 1_000_000;
const MAX_LINE_LENGTH = 20_000;
/** A list that is somewhat too long is still shown, to be cut down. */
export const MAX_ROWS = 2 * MAX_ENTRIES;
/** For all the lists of one text. */
const MAX_FILLED_LINES = 5 * MAX_ROWS;

/** Byte order marks, soft hyphens, marks of width or direction, and the end-of-file mark of DOS. */
const INVISIBLE = /[\ufeff\xad\u200b\u200e\u200f\u2060]|\cZ$/g;
const LINE_END = /\r{0,2}\n|[\r\v\f\u2028\u2029]/;

function refuse(reason: Reason): Result<never> {
  return fail("invalid-request", reason);
}

/** The first row that names its columns, or else the first that is no heading. Below an entry, `word` is an entry. */
function findHeader(table: TableRow[]): { at: number; columns?: Columns | undefined } {
  const isEntry = (row: TableRow, at: number): boolean =>
    !isHeading({ ...row, cells: filledCells(row).slice(0, 2) }) && !(at === 0 && standsApart(table));
  for (const [at, row] of table.slice(0, MAX_LINES_ABOVE_HEADER).entries()) {
    const columns = readHeader(row.cells, table[at + 1]?.cells);
    const width = filledCells(row).length;
    const above = table.slice(0, at).filter(isEntry).map(filledCells);
    if (columns && !above.some((cells) => cells.length >= width && cells.some(isWordlike)))
      return { at, columns };
  }
  return { at: Math.max(0, table.findIndex(isEntry)) };
}

/** Without numbering, empty columns among the others, or rows that held only their number. */
function tidy(body: TableRow[]): TableRow[] {
  const used = new Set(body.flatMap(({ cells }) => cells.flatMap((cell, index) => (cell ? index : []))));
  const numbered = most(body, ({ text }) => isNumbered(text.replace(/[,;|].*/, "")));
  const last = Math.max(...used);
  const isGrid = isNumberedGrid(body);
  return body.flatMap((row) => {
    const cells = row.cells.filter(
      (cell, index) => (used.has(index) || index > last) && !(isGrid && isNumber(cell)),
    );
    if (numbered && cells.length > 1 && (isNumber(cells[0] ?? "") || !cells[0])) cells.shift();
    cells[0] = withoutNumber(cells[0] ?? "", numbered);
    return cells.some(Boolean) ? { ...row, cells } : [];
  });
}

/** The word's and the clue's cells in the file's order, then any under no name. A sheet's spare rows hold neither. */
function namedCells(body: TableRow[], header: string[], { word, clue = header.length }: Columns): TableRow[] {
  const numbered = most(body, ({ cells }) => isNumbered(cells[word] ?? ""));
  return body.flatMap((row) => {
    const pair = [withoutNumber(row.cells[word] ?? "", numbered), row.cells[clue] ?? ""];
    const rest = row.cells.filter(
      (cell, at) => cell && !header[at] && at !== clue && !(at < word && isNumber(cell)),
    );
    const cells = [...(clue < word ? pair.reverse() : pair), ...rest];
    return cells.some((cell) => cell && !isNumber(cell)) ? { ...row, cells } : [];
  });
}

/** Reads pasted cells, typed lines or a file's text. Whether its words can be played is for `problemsOf`. */
export function readList(
  text: string,
  english: ReadonlySet<string>,
  chosen: Partial<Choices> = {},
): Result<Reading> {
  if (text.length > MAX_TEXT_LENGTH) return refuse({ code: "too-much-text", max: MAX_TEXT_LENGTH });
  const lines = text.replace(INVISIBLE, "").split(LINE_END);
  const long = lines.findIndex((line) => line.length > MAX_LINE_LENGTH);
  if (long >= 0) return refuse({ code: "line-too-long", line: long + 1, max: MAX_LINE_LENGTH });
  const tooMany = refuse({ code: "too-many-lines", max: MAX_ENTRIES });
  if (lines.filter((line) => !isBlank(line)).length > MAX_FILLED_LINES) return tooMany;

  const table = readTable(lines);
  const { at, columns } = findHeader(table);
  const top = table[at];
  if (!top) return refuse({ code: "no-words" });
  const { header = !!columns } = chosen;
  const named = header && filledCells(top).length > 1 ? columns : undefined;
  // Sheets that were joined, or pages, repeat their header. A lone `word` is a word, except under a heading.
  const isRepeat = (row: TableRow, above = row): boolean =>
    row.text === top.text && (!!named || isHeading(above));
  const below = table.filter((row, index) => index > at && !isRepeat(row, table[index - 1]));
  const sections = header ? splitAtHeadings(below, table.slice(0, at)) : splitAtHeadings(table, []);
  const bodies = sections.map(({ body }) => (named ? namedCells(body, top.cells, named) : tidy(body)));

  let fitting: Layout[];
  if (named) fitting = [(named.clue ?? Infinity) < named.word ? "swapped" : "pairs"];
  else if (sections.some(({ body }) => isNumberedGrid(body))) fitting = ["words"];
  else fitting = fittingLayouts(bodies, english);
  const layout = chosen.layout ?? fitting[0] ?? "words";

  const lists = sections.map(({ headings }, index) => {
    const names = headings.filter(({ text }) => !FORM_LINE.test(text));
    // Above several lists, the first heading may be that of the whole file.
    const titled = parseTitle(names.at(sections.length > 1 ? -1 : 0)?.text.replace(/^#+|:$/g, "") ?? "");
    const rows = READ_AS[layout](bodies[index] ?? []);
    return { ...(titled.ok && { title: titled.title }), headings: headings.map(lineOf), rows };
  });
  const count = lists.reduce((sum, { rows }) => sum + rows.length, 0);
  if (count > MAX_FILLED_LINES || lists.some(({ rows }) => rows.length > MAX_ROWS)) return tooMany;
  if (count === 0) return refuse({ code: "no-words" });

  const holdsText = (column: number): boolean =>
    below.some(({ cells }) => cells[column] && (column > 0 || !isNumber(cells[column])));
  const unusedColumns = top.cells.filter(
    (name, at) => name && named && at !== named.word && at !== named.clue && holdsText(at),
  );
  if (layout === "pairs" || layout === "swapped") unusedColumns.push(...bodies.flatMap(furtherColumns));
  const alsoFit = fitting.filter((each) => each !== layout);
  return { ok: true, layout, header, alsoFit, top: lineOf(top), lists, unusedColumns };
}

function lineOf({ line, text }: TableRow): Line {
  return { line, text };
}
