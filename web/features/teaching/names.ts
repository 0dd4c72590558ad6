// Pupils' names, as they come from a register, a spreadsheet or a message.
import type { Reason } from "../../../shared/api/reasons.ts";
import { looksOf, MAX_NAME_LENGTH, parseName } from "../../../shared/people/seat.ts";

/** Room for a full class with several columns beside the names. */
export const MAX_PASTED_LENGTH = 20_000;

const GIVEN = /^(first ?names?|forenames?|given names?|vornamen?|prénoms?|nombres?|ad[ıi]?|isim|İsim)$/iu;
const FAMILY =
  /^(last ?names?|surnames?|family names?|nachnamen?|familiennamen?|nom de famille|apellidos?|soyad[ıi]?)$/iu;
/** This heading means the whole name, or the family name if there is also a column of given names. */
const NAME =
  /^((full |pupil |student )?names?|namen|pupils?|students?|schüler(in|innen)?|noms?|élèves?|alumn[oa]s?|estudiantes?|öğrenci(ler)?|adı? soyadı?)$/iu;
const NUMBERING = /^(\(?\d+\s*[.):\p{Pd}]\s*|\d+\s+|[•·*▪◦\p{Pd}]\s*)/u;
/** A number, a date, an email address, or a form such as 4B. */
const NOT_A_NAME = /^\P{L}*$|@|^\d+\p{L}$/u;

interface PastedNames {
  names: string[];
  /** The names that the class already has, or that were pasted twice. */
  repeated: string[];
  refused: { name: string; reason: Reason }[];
}

function cellsOf(line: string): string[] {
  // A register writes "Lovelace, Ada", where a CSV file has no space.
  return line.split(/\t|;|,(?! )/).map((cell) => cell.trim().replace(/^"(.*)"$/, "$1"));
}

function tidy(cell: string): string {
  return cell.replace(NUMBERING, "").replace(/^([^,]+), ([^,]+)$/, "$2 $1");
}

/** A cell that stands alone is a name whatever it holds, since some teachers give numbers for names. */
function nameCells(row: string[]): string[] {
  return row.map(tidy).filter((cell) => row.length === 1 || !NOT_A_NAME.test(cell));
}

/** The columns that the headings give to the name, with the given name first. */
function nameColumns(headings: string[]): number[] {
  const [given = -1, family = -1, name = -1] = [GIVEN, FAMILY, NAME].map((kind) =>
    headings.findIndex((heading) => kind.test(heading.replace(/:$/, ""))),
  );
  const columns = given < 0 ? [name, family] : [given, family < 0 ? name : family];
  return columns.filter((column) => column >= 0);
}

function wholeNames(pasted: string): string[] {
  const lines = pasted.split(/[\r\n]+/).filter((line) => line.trim());
  const [first = ""] = lines;
  // A single line is a list of names, unless it looks like one pupil's row from a spreadsheet.
  const isOnePupil = first.includes("\t") && nameCells(cellsOf(first)).length <= 2;
  if (lines.length === 1 && !isOnePupil) return first.split(/[\t;,]/).map((cell) => tidy(cell.trim()));
  const rows = lines.map(cellsOf);
  const columns = nameColumns(cellsOf(first));
  if (columns.length > 0)
    return rows.slice(1).map((row) => columns.map((at) => tidy(row[at] ?? "")).join(" "));
  return rows.flatMap((row) => {
    const cells = nameCells(row);
    const listed = cells.join().split(", ");
    return cells.length === 1 && listed.length > 2 ? listed : cells.slice(0, 2).join(" ");
  });
}

/** Shortens a long name by turning its words into initials, starting from the last. */
function shortened(name: string): string {
  const words = name.trim().split(/\s+/);
  for (let at = words.length - 1; at > 0 && [...words.join(" ")].length > MAX_NAME_LENGTH; at--)
    words[at] = `${[...`${words[at]}`][0]}.`;
  return words.join(" ");
}

/** `present` are the names that the class has. */
export function readNames(pasted: string, present: string[]): PastedNames {
  const read: PastedNames = { names: [], repeated: [], refused: [] };
  const seen = new Set(present.map(looksOf));
  for (const name of wholeNames(pasted).map(shortened).filter(Boolean)) {
    const parsed = parseName(name);
    if (!parsed.ok) read.refused.push({ name, reason: parsed.reason });
    else (seen.has(looksOf(name)) ? read.repeated : read.names).push(parsed.name);
    seen.add(looksOf(name));
  }
  return read;
}
