import { fnv128 } from "../../../shared/hash.ts";
import type { Row } from "../../../shared/lists/layouts.ts";
import type { ListGame, WordList } from "../../../shared/lists/list.ts";
import type { Reading } from "../../../shared/lists/read.ts";
import type { Language } from "../../../shared/words/alphabets.ts";

/** A row of the preview. A row that was added by hand has no `line`. */
export interface DraftRow extends Omit<Row, "line"> {
  key: number;
  line?: number;
  /** A hash of the row as it was parsed. If parsing the source again gives the same row, the user's edits are kept. */
  asRead?: string;
}

/** One of a draft's lists. A text with several headings gives several. */
export interface Part {
  title: string;
  rows: DraftRow[];
  /** The lines that were read as a heading. */
  skipped: { key: number; line: number; text: string }[];
}

/** A text or a file that has been read. */
export interface Intake {
  text: string;
  /** The suggested title for its first list. */
  title: string;
  reading: Reading;
}

/** The most recent text or file. Its first list went into the part at index `place`, and the others follow it. */
type Source = Omit<Intake, "reading"> & Omit<Reading, "lists"> & { place: number };

/** A list that is being edited. Its `title` and `rows` belong to the part that is shown. */
export interface Draft extends Part {
  game: ListGame;
  /** It is set once the user chooses a language. Until then the language is detected from the words. */
  language?: Language;
  showClues: boolean;
  /** Only a class's list has dates. */
  dates?: { opens?: string; due?: string };
  /** The text in the input box, which has not been parsed yet. */
  typed: string;
  source?: Source;
  /** The parts that are not shown. `place` is the shown part's index among all the parts. */
  others: Part[];
  place: number;
  nextKey: number;
}

const RETIRED_PROBLEMS = ["clue-or-word", "phrase-or-words"];
const EMPTY = { title: "", rows: [], skipped: [], others: [], place: 0 };

export function draftOf(list: WordList | undefined): Draft {
  const { entries = [], ...head } = list ?? {};
  const rows = entries.map(({ word, written = word, clue = "" }, key) => ({ key, word: written, clue }));
  return { ...EMPTY, game: "jumble", showClues: true, ...head, typed: "", rows, nextKey: rows.length };
}

/** Upgrades a draft that the second release stored. It had one part, and problem codes that no longer exist. */
export function revived(stored: Draft): Draft {
  if (stored.others) return stored;
  const rows = stored.rows.map((row) =>
    RETIRED_PROBLEMS.includes(row.problem?.code ?? "") ? { ...row, problem: undefined } : row,
  );
  return { ...EMPTY, ...stored, rows };
}

export function isBlank({ word, clue, problem }: DraftRow): boolean {
  return !word.trim() && !clue.trim() && !problem;
}

export function filledRows({ rows }: Part): DraftRow[] {
  return rows.filter((row) => !isBlank(row));
}

export function partsOf({ title, rows, skipped, others, place }: Draft): Part[] {
  return others.toSpliced(place, 0, { title, rows, skipped });
}

export function showing(draft: Draft, place: number, parts = partsOf(draft)): Draft {
  return { ...draft, ...parts[place], others: parts.toSpliced(place, 1), place };
}

export function withRows(draft: Draft, added: Omit<DraftRow, "key">[]): Draft {
  const rows = added.map((row, index) => ({ ...row, key: draft.nextKey + index }));
  return { ...draft, rows: [...draft.rows, ...rows], nextKey: draft.nextKey + rows.length };
}

/** Clears the words. A title that the user typed is kept. */
export function withoutWords({ source, ...draft }: Draft): Draft {
  const keepsTitle = draft.others.length === 0 && draft.title !== source?.title;
  return { ...draft, ...EMPTY, title: keepsTitle ? draft.title : "" };
}

/** Replaces the rows that came from the source with a new parse of it. */
export function withReading(
  draft: Draft,
  source: Pick<Source, "text" | "title" | "place">,
  { lists, ...reading }: Reading,
): Draft {
  let { nextKey } = draft;
  // A change of header can split the text into more lists.
  const more = lists
    .slice(draft.others.length + 1 - source.place)
    .map(({ title = "" }): Part => ({ title, rows: [], skipped: [] }));
  const parts = [...partsOf(draft), ...more].map((part, index) => {
    const before = new Map(part.rows.map((row) => [row.asRead, row]));
    const rows = (lists[index - source.place]?.rows ?? []).map((row) => {
      const asRead = fnv128(JSON.stringify(row));
      const kept = before.get(asRead);
      before.delete(asRead);
      return kept ?? { ...row, asRead, key: nextKey++ };
    });
    return { ...part, rows: [...part.rows.filter(({ asRead }) => !asRead), ...rows] };
  });
  return showing({ ...draft, nextKey, source: { ...source, ...reading } }, draft.place, parts);
}

/** Adds a parsed text. Its first list joins the shown part, and each later list becomes a new part. */
export function withIntake(draft: Draft, { reading, ...intake }: Intake): Draft {
  let { nextKey } = draft;
  const parts = partsOf(draft).map((part) => ({
    ...part,
    rows: filledRows(part).map(({ asRead, ...row }) => row),
  }));
  const added = reading.lists.map(({ title = "", headings }, index) => {
    const skipped = headings.map(({ line, text }) => ({ line, text, key: nextKey++ }));
    if (index > 0) return { title, rows: [], skipped };
    return { title: draft.title || intake.title, rows: parts[draft.place]?.rows ?? [], skipped };
  });
  const next = showing({ ...draft, nextKey }, draft.place, parts.toSpliced(draft.place, 1, ...added));
  return withReading(next, { ...intake, place: draft.place }, reading);
}

/** Turns a line that was mistaken for a heading back into a word. */
export function withSkippedAsWord(draft: Draft, key: number): Draft {
  const skipped = draft.skipped.find((each) => each.key === key);
  if (!skipped) return draft;
  const { line, text } = skipped;
  return {
    ...draft,
    title: draft.title === text ? "" : draft.title,
    rows: [{ key, line, word: text, clue: "" }, ...draft.rows],
    skipped: draft.skipped.filter((each) => each !== skipped),
  };
}

/** Editing a row clears the problem that the parser found in it. */
export function withEdit(draft: Draft, key: number, edit: Partial<Pick<Row, "word" | "clue">>): Draft {
  return {
    ...draft,
    rows: draft.rows.map((row) => (row.key === key ? { ...row, ...edit, problem: undefined } : row)),
  };
}

export function withoutRow(draft: Draft, key: number): Draft {
  return { ...draft, rows: draft.rows.filter((row) => row.key !== key) };
}
