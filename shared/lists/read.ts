import { fail, type Result } from "../api/failure.ts";
import type { Reason } from "../api/reasons.ts";
import { parseTitle } from "../people/title.ts";
import { markDamage } from "./garbled.ts";
import { MAX_ENTRIES } from "./list.ts";
import { isFormLine, type Preamble, splitPreamble } from "./preamble.ts";
import { type Row, rowsUnderHeader, rowsWithoutHeader } from "./rows.ts";
import { isBlank, readTable, type TableRow } from "./table.ts";

/** A line that was not taken as a word. `word` and `clue` are how it reads if it is one after all. */
export interface Skipped {
  line: number;
  text: string;
  as: "title" | "header";
  word: string;
  clue: string;
}

export interface Reading {
  title?: string;
  rows: Row[];
  skipped: Skipped[];
  /** The headings of columns that hold something, but neither the words nor the clues. */
  unusedColumns?: string[];
}

const MAX_TEXT_LENGTH = 1_000_000;
const MAX_LINE_LENGTH = 20_000;
/** A list that is somewhat too long is still shown, to be cut down. */
export const MAX_ROWS = 2 * MAX_ENTRIES;
/** A quoted clue may take several lines. */
const MAX_FILLED_LINES = 5 * MAX_ROWS;

/** Byte order marks, soft hyphens, marks of width or direction, and the end-of-file mark of DOS. */
const INVISIBLE = /[\ufeff\xad\u200b\u200e\u200f\u2060]|\cZ$/g;
export const LINE_END = /\r{0,2}\n|[\r\v\f\u2028\u2029]/;

function refuse(reason: Reason): Result<never> {
  return fail("invalid-request", reason);
}

function skip({ line, text, cells }: TableRow, as: Skipped["as"]): Skipped {
  const [word = "", ...rest] = cells.filter(Boolean);
  return { line, text, as, word, clue: rest.join(", ") };
}

function readBody({ header, body }: Preamble): Omit<Reading, "title"> {
  if (!header) return { rows: rowsWithoutHeader(body), skipped: [] };
  const { row: head, columns } = header;
  // Sheets that were joined, or pages, repeat their header. A lone `word` below is a word.
  const repeatsHeader = ({ text }: TableRow): boolean => columns.clue !== undefined && text === head.text;
  const entries = body.filter((row) => !repeatsHeader(row));
  const skipped = [head, ...body.filter(repeatsHeader)].map((row) => skip(row, "header"));
  if (head.cells.filter(Boolean).length === 1) return { rows: rowsWithoutHeader(entries), skipped };
  const holdsText = (index: number): boolean =>
    entries.some(({ cells }) => (index < columns.word ? /\p{L}/u.test(cells[index] ?? "") : cells[index]));
  const unusedColumns = head.cells.filter(
    (name, index) => name && index !== columns.word && index !== columns.clue && holdsText(index),
  );
  const rows = rowsUnderHeader(entries, head.cells, columns);
  return { rows, skipped, ...(unusedColumns.length > 0 && { unusedColumns }) };
}

/** Reads pasted cells, typed lines or a file's text. Whether its words can be played is for `problemsOf`. */
export function readList(text: string): Result<Reading> {
  if (text.length > MAX_TEXT_LENGTH) return refuse({ code: "too-much-text", max: MAX_TEXT_LENGTH });
  const lines = text.replace(INVISIBLE, "").split(LINE_END);
  const long = lines.findIndex((line) => line.length > MAX_LINE_LENGTH);
  if (long >= 0) return refuse({ code: "line-too-long", line: long + 1, max: MAX_LINE_LENGTH });
  const tooMany = refuse({ code: "too-many-lines", max: MAX_ENTRIES });
  if (lines.filter((line) => !isBlank(line)).length > MAX_FILLED_LINES) return tooMany;

  const preamble = splitPreamble(readTable(lines));
  if (preamble.body.length > MAX_ROWS) return tooMany;
  const { rows, skipped, ...rest } = readBody(preamble);
  if (rows.length > MAX_ROWS) return tooMany;
  if (rows.length === 0) return refuse({ code: "no-words" });
  const titled = parseTitle(
    preamble.titles.find((row) => !isFormLine(row))?.text.replace(/^#+|:$/g, "") ?? "",
  );
  return {
    ok: true,
    ...(titled.ok && { title: titled.title }),
    rows: markDamage(rows),
    skipped: [...preamble.titles.map((row) => skip(row, "title")), ...skipped],
    ...rest,
  };
}
