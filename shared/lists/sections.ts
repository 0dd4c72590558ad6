// Headings split a table into lists.
import { parseTitle } from "../people/title.ts";
import { plain } from "./header.ts";
import { filledCells, readTable, type TableRow } from "./table.ts";
import { isNumbered } from "./typed.ts";

type Section = Record<"headings" | "body", TableRow[]>;

/** More lines in a row that look like headings are taken as entries with a mistake in each. */
const MAX_HEADINGS = 3;
const MARKED = /^#+ \s*\S/;
const NUMBERED_WEEK = /^\d+\. ?(?:hafta|woche|ünite):?$/i;
/** A worksheet's `Name: ____ Date: ____`. */
const FORM_LINE = /^(?:\p{L}+[:,;]? ?_{3,}[\s,;]*)+$/u;
const NAMES_A_LIST =
  /^(?=.* ).*\b(?:words|spellings|vocab\w*|kelimeler\w*|palabras|\w*worter|wortliste|vokabeln|mots)\b|^(?:word|spelling) list/;

/**
 * Whether a row's own text makes it a heading, as `Week 12`, `Animals:`, `# Food` and `Spelling words` do. A mistyped
 * word such as `R2D2` is not one.
 */
export function isHeading(row: TableRow): boolean {
  const [first = "", second, third] = filledCells(row);
  if (FORM_LINE.test(row.text) || MARKED.test(first)) return true;
  if (third !== undefined || isNumbered(first)) return NUMBERED_WEEK.test(row.text);
  return /\s\d|\d\s/.test(first) || (!second && (row.text.endsWith(":") || NAMES_A_LIST.test(plain(first))));
}

/**
 * Counts the headings at the top. The first row also counts if it alone has no number, or alone has a blank line
 * below it.
 */
export function countTitles(rows: TableRow[]): number {
  const [top, ...below] = rows;
  const gaps = below.map(({ line }, at) => line - (rows[at]?.line ?? 0) > 1);
  const standsApart = below.every(({ text }) => isNumbered(text)) || gaps.lastIndexOf(true) === 0;
  const isTitle = top && standsApart && below.length > 1 && !filledCells(top)[1] && !isNumbered(top.text);
  const count = rows.findIndex((row) => !isHeading(row) && !(isTitle && row === top));
  return count < 0 || count > MAX_HEADINGS ? 0 : count;
}

/** Above several lists, the first heading may be that of the whole file. */
export function titleOf(headings: TableRow[], isOneOfSeveral: boolean): string | undefined {
  const names = headings.filter(({ text }) => !FORM_LINE.test(text));
  const parsed = parseTitle(names.at(isOneOfSeveral ? -1 : 0)?.text.replace(/^#+|:$/g, "") ?? "");
  return parsed.ok ? parsed.title : undefined;
}

/** A whole list on one line, `Week 3: cat, dog, hen`, becomes a heading and a row. */
function unfolded(row: TableRow): TableRow[] {
  const [label = "", rest = ""] = row.cells;
  const heading = { ...row, text: label, cells: [label] };
  const [words] = !row.delimiter && isHeading(heading) ? readTable([rest]) : [];
  return words && words.cells.length > 2 ? [heading, { ...words, line: row.line }] : [row];
}

/** What the headings of one file have in common: a colon at the end, or else their first word. */
function formOf({ text }: TableRow): string | undefined {
  return text.endsWith(":") ? ":" : /\p{L}+/u.exec(plain(text))?.[0];
}

/** A heading further down has a `#`, or the form of one at the top. `titles` stood above the table's header. */
export function splitAtHeadings(table: TableRow[], titles: TableRow[]): Section[] {
  const rows = table.flatMap(unfolded);
  const sections: Section[] = [{ headings: [...titles, ...rows.splice(0, countTitles(rows))], body: [] }];
  const forms = sections[0]?.headings.map(formOf);
  for (const row of rows) {
    const splits = MARKED.test(row.text) || (isHeading(row) && forms?.includes(formOf(row)));
    if (splits && sections.at(-1)?.body.length) sections.push({ headings: [], body: [] });
    sections.at(-1)?.[splits ? "headings" : "body"].push(row);
  }
  return sections;
}
