// A table as a spreadsheet takes it, from a file or from the clipboard.
import Papa from "papaparse";
import { fileNameOf } from "./file-name.ts";
import { MONTH } from "./months.ts";

/** The first row is the headings. */
export type Rows = (string | number | undefined)[][];

export type Separator = "," | ";";

const NO_LETTERS = String.raw`\P{L}*`;

/** Matches text that a spreadsheet would convert or evaluate. */
const NOT_TEXT = new RegExp(
  [
    // A formula, or an error such as #N/A.
    String.raw`^\s*[=+\-@#＝＋－＠]`,
    // A number, a time or a date.
    String.raw`^(?=.*\d)${NO_LETTERS}(\de|\d\s*[ap]m?|${MONTH})?${NO_LETTERS}$`,
    "^(true|false|wahr|falsch|vrai|faux|verdadero|falso|doğru|yanlış)$",
  ].join("|"),
  "isu",
);

/** Where the comma is the decimal mark, Excel splits at semicolons. */
export function separatorOf(locale: string): Separator {
  return (0.5).toLocaleString(locale).includes(",") ? ";" : ",";
}

function write(rows: Rows, delimiter: string, hasDecimalComma: boolean, quotesText: boolean): string {
  const cellOf = (cell: Rows[number][number]): string =>
    typeof cell === "string"
      ? Papa.unparse([[cell]], { delimiter, escapeFormulae: NOT_TEXT, quotes: quotesText })
      : `${cell ?? ""}`.replace(".", hasDecimalComma ? "," : ".");
  return rows.map((row) => row.map(cellOf).join(delimiter)).join("\r\n");
}

/** Every spreadsheet splits pasted text at tabs, whatever its language. `locale` is the device's. */
export function pastableOf(rows: Rows, locale: string): string {
  return write(rows, "\t", separatorOf(locale) === ";", false);
}

export function csvFileOf(rows: Rows, name: string, separator: Separator): File {
  // Text is always quoted, so that a name stays whole in a spreadsheet that expects the other separator.
  const csv = write(rows, separator, separator === ";", true);
  // Without the byte order mark, Excel takes UTF-8 for the system's own encoding.
  return new File([Papa.BYTE_ORDER_MARK, csv, "\r\n"], `${fileNameOf(name)}.csv`, { type: "text/csv" });
}
