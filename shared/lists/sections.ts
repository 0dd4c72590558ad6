// Headings split a table into lists.
import { plain } from "./header.ts";
import { filledCells, readTable, type TableRow } from "./table.ts";
import { isNumbered } from "./typed.ts";

export interface Section {
  headings: TableRow[];
  body: TableRow[];
}

/** More such lines in a row are a list with a mistake in each. */
const MAX_HEADINGS = 3;
const MARKED = /^#+ \s*\S/;
const NUMBERED_WEEK = /^\d+\. ?(?:hafta|woche|ünite):?$/i;
/** A worksheet's `Name: ____ Date: ____`. */
export const FORM_LINE = /^(?:\p{L}+[:,;]? ?_{3,}[\s,;]*)+$/u;
const NAMES_A_LIST =
  /^(?=.* ).*\b(?:words|spellings|vocab\w*|kelimeler\w*|palabras|\w*worter|wortliste|vokabeln|mots)\b|^(?:word|spelling) list/;

/** By its own text: `Week 12`, `Animals:`, `# Food` or `Spelling words`. A mistyped word such as `R2D2` is not. */
export function isHeading(row: TableRow): boolean {
  const [first = "", second, third] = filledCells(row);
  if (FORM_LINE.test(row.text) || MARKED.test(first)) return true;
  if (third !== undefined || isNumbered(first)) return NUMBERED_WEEK.test(row.text);
  return /\s\d|\d\s/.test(first) || (!second && (row.text.endsWith(":") || NAMES_A_LIST.test(plain(first))));
}

/** By its place: the first row alone has no number, or alone has a gap below it. */
export function standsApart([row, ...below]: TableRow[]): boolean {
  if (!row || below.length < 2 || filledCells(row).length > 1 || isNumbered(row.text)) return false;
  const gaps = below.map(({ line }, index) => line - (below[index - 1] ?? row).line > 1);
  return below.every(({ text }) => isNumbered(text)) || gaps.lastIndexOf(true) === 0;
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
  const first = rows.findIndex((row, index) => !isHeading(row) && !(index === 0 && standsApart(rows)));
  const count = first < 0 || first > MAX_HEADINGS ? 0 : first;
  let section: Section = { headings: [...titles, ...rows.slice(0, count)], body: [] };
  const sections = [section];
  const forms = section.headings.map(formOf);
  for (const row of rows.slice(count)) {
    const splits = MARKED.test(row.text) || (isHeading(row) && forms.includes(formOf(row)));
    if (splits && section.body.length > 0) {
      section = { headings: [], body: [] };
      sections.push(section);
    }
    (splits ? section.headings : section.body).push(row);
  }
  return sections;
}
