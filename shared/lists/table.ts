// Lines become rows of cells, whether a spreadsheet wrote them or a person typed them.
import Papa from "papaparse";
import type { Reason } from "../api/reasons.ts";
import { cardCleaner, SETTING } from "./flashcards.ts";
import { readHeader } from "./header.ts";
import { isText, most, NOTE, splitTyped, withoutNumber } from "./typed.ts";

export interface TableRow {
  line: number;
  /** The line without its empty cells, for quoting. */
  text: string;
  cells: string[];
  /** The delimiter between its cells. A typed line has none. */
  delimiter?: string;
  problem?: Reason;
}

/** The earlier delimiter wins a tie. */
const DELIMITERS = ["\t", ";", ",", "|"];
/** A quotation mark that stays open for longer is a mistake, and must not swallow the words below it. */
const MAX_LINES_OF_ROW = 20;
export const MAX_LINES_ABOVE_HEADER = 10;
const QUOTED_CELL = /^"[^"]*"/;

/** An empty row as a spreadsheet saves it, a ruled line, or the fence that a chat puts around a table. */
export function isBlank(line: string): boolean {
  return !/[^\s,;|:=_*—–-]/.test(line) || /^```(?:csv|tsv|te?xt|plaintext|markdown)?\s*$/.test(line);
}

/** Returns the delimiter that ends the line's first cell, unless a dash or the like has ended the word before it. */
function delimiterOf(line: string, aligned: boolean): string | undefined {
  const text = line.trim().replace(QUOTED_CELL, "quoted").replace(NOTE, "");
  const found = /[\t;,|]/.exec(text);
  if (!found) return /^ *\t|\t *$/.test(line) && !splitTyped(text) ? "\t" : undefined;
  const [, clue] = splitTyped(text, aligned) ?? [];
  const isInClue = clue !== undefined && found.index >= text.lastIndexOf(clue) && found[0] !== "\t";
  return isInClue && !isBlank(clue) ? undefined : found[0];
}

function commonestDelimiter(lines: string[], aligned: boolean): string {
  // Tabs come only from copied cells, so they win over any commas in the cells' text.
  if (most(lines, (line) => line.trim().includes("\t"))) return "\t";
  if (lines.every((line) => /^[^"]*\S;\S/.test(line))) return ";";
  const used = lines.map((line) => delimiterOf(line, aligned));
  const count = (delimiter: string): number => used.filter((each) => each === delimiter).length;
  return DELIMITERS.reduce((best, each) => (count(each) > count(best) ? each : best));
}

/** The row that starts at a line, which goes on over more of them while a quoted cell does. */
function cellsAt(lines: string[], index: number, delimiter: string): Pick<TableRow, "cells" | "problem"> {
  const line = lines[index] ?? "";
  const isOpen = line.split('"').length % 2 === 0;
  const text = lines.slice(index, index + (isOpen ? MAX_LINES_OF_ROW : 1)).join("\n");
  // People leave a space before an opening quotation mark, which CSV takes as text.
  const tight = text.replace(new RegExp(`(?<=^|[${delimiter}]) +(?=")|("[^"]*")`, "g"), "$1");
  const { data, errors } = Papa.parse<string[]>(`${tight}\n`, { delimiter, newline: "\n", preview: 1 });
  if (data[0] && errors.length === 0) return { cells: data[0] };
  // The quotation marks are the author's own and not CSV's, as in `"Woof" is what it says`.
  return { cells: line.split(delimiter), ...(isOpen && { problem: { code: "quote-unclosed" } }) };
}

/** A row whose only text is one cell may hold a typed `word - clue` there. */
function withTypedClue(cells: string[], aligned: boolean): string[] | undefined {
  const at = cells.findIndex(isText);
  const split = at === cells.findLastIndex(isText) && splitTyped(cells[at] ?? "", aligned);
  return split ? [...cells.slice(0, at), ...split] : undefined;
}

export function readTable(lines: string[]): TableRow[] {
  // Excel's own way to name the delimiter.
  const declared = /^"?sep=([\t;,|])["\s;,|]*$/i.exec(lines[0] ?? "")?.[1];
  const isRow = (line: string): boolean => !isBlank(line) && !SETTING.test(line);
  const filled = lines.filter(isRow);
  const clean = cardCleaner(lines.join("\n"));
  const top = filled.slice(0, MAX_LINES_ABOVE_HEADER);
  const dividesHeader = (at: string): boolean =>
    top.some((line) => readHeader(line.split(at))?.clue !== undefined);
  const known = declared ?? DELIMITERS.find(dividesHeader);
  const aligned = most(filled, (line) => /^[^\t;,|]*[^\s;,|] {2,}[^\s;,|]/.test(withoutNumber(line.trim())));
  const delimiter = known ?? commonestDelimiter(filled, aligned);

  const rows: TableRow[] = [];
  for (let index = declared ? 1 : 0; index < lines.length; index += 1) {
    const line = lines[index] ?? "";
    if (!isRow(line)) continue;
    const isTyped = !known && !line.trimStart().startsWith('"') && !delimiterOf(line, aligned);
    const read = isTyped ? { cells: [line] } : cellsAt(lines, index, delimiter);
    const cells = clean(read.cells).map((cell) => cell.replace(/\n/g, " ").trim());
    const typed = known && line.includes(known) ? undefined : withTypedClue(cells, aligned);
    const text = cells.filter(Boolean).join(delimiter === "\t" ? " " : `${delimiter} `);
    const form = typed ? { cells: typed } : { cells, delimiter };
    if (text) rows.push({ ...read, ...form, line: index + 1, text });
    index += read.cells.join().split("\n").length - 1;
  }
  return rows;
}

export function filledCells({ cells }: TableRow): string[] {
  return cells.filter(Boolean);
}
