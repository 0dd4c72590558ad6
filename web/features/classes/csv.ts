import Papa from "papaparse";
import { groups, classes as text } from "../../text/messages.ts";
import type { MarkBook } from "./mark-book.ts";

/** What a spreadsheet would read as a formula, a number, a date, an error or a truth value, in any of our languages. */
const NOT_TEXT =
  /^\s*[=+\-@#＝＋－＠]|^[^\p{L}]*\d[^\p{L}]*$|^\d.*|^\p{L}{3,10}[ ./-]*\d+$|^(true|false|wahr|falsch|vrai|faux|verdadero|falso|doğru|yanlış)$/isu;

/** A pupil a row and a word a column, with that word's points. `locale` is the device's. */
export function csvOf({ words, pupils }: MarkBook, locale: string): string {
  const { pupil, played, points } = text.columns;
  const rows = pupils.map((line) => [
    line.hasTwin ? `${line.name} ${groups.twin(line.seat)}` : line.name,
    line.played,
    line.points,
    ...line.scores.map((score) => score?.points),
  ]);
  const header = [pupil, played, points, ...words.map(({ word }) => word)];
  // Text is always quoted, so that a name stays whole in a spreadsheet that expects the other separator.
  return Papa.unparse([header, ...rows], {
    // Where the comma is the decimal mark, Excel splits at semicolons.
    delimiter: (0.5).toLocaleString(locale).includes(",") ? ";" : ",",
    escapeFormulae: NOT_TEXT,
    quotes: (cell) => typeof cell === "string",
  });
}

export function csvFileOf(book: MarkBook, title: string): File {
  const name = title.replace(/[^\p{L}\p{N}]+/gu, " ").trim();
  // Without the byte order mark, Excel takes UTF-8 for the system's own encoding.
  return new File(
    [Papa.BYTE_ORDER_MARK, csvOf(book, navigator.language), "\r\n"],
    `${text.fileName(name)}.csv`,
    {
      type: "text/csv",
    },
  );
}
