import type { ListGame, WordList } from "../../../shared/lists/list.ts";
import type { Reading } from "../../../shared/lists/read.ts";
import type { Row } from "../../../shared/lists/rows.ts";
import type { Language } from "../../../shared/words/alphabets.ts";

/** A line of the preview. One that was added by hand has no number. */
export interface DraftRow extends Omit<Row, "line"> {
  key: number;
  line?: number;
}

/** A list in the making, as it was typed. */
export interface Draft {
  title: string;
  game: ListGame;
  /** Set once it has been chosen. Until then it follows the words. */
  language?: Language;
  showClues: boolean;
  /** What is in the box, and has yet to be read. */
  typed: string;
  rows: DraftRow[];
  /** The lines that were read as something other than a word. */
  skipped: (Reading["skipped"][number] & { key: number })[];
  /** The headings of the columns that the last text or file had beside its words and clues. */
  unusedColumns?: string[] | undefined;
  nextKey: number;
}

export function draftOf(list: WordList | undefined): Draft {
  const { entries = [], ...head } = list ?? {};
  const rows = entries.map(({ word, clue = "" }, key) => ({ key, word, clue }));
  return {
    title: "",
    game: "jumble",
    showClues: true,
    ...head,
    typed: "",
    rows,
    skipped: [],
    nextKey: rows.length,
  };
}

export function isBlank({ word, clue, problem }: DraftRow): boolean {
  return !word.trim() && !clue.trim() && !problem;
}

export function withRows(draft: Draft, added: Omit<DraftRow, "key">[]): Draft {
  const rows = added.map((row, index) => ({ ...row, key: draft.nextKey + index }));
  return { ...draft, rows: [...draft.rows, ...rows], nextKey: draft.nextKey + rows.length };
}

export function withReading(draft: Draft, { title = "", rows, skipped, unusedColumns }: Reading): Draft {
  const next = withRows({ ...draft, rows: draft.rows.filter((row) => !isBlank(row)) }, rows);
  return {
    ...next,
    title: draft.title || title,
    unusedColumns,
    skipped: [...draft.skipped, ...skipped.map((line, index) => ({ ...line, key: next.nextKey + index }))],
    nextKey: next.nextKey + skipped.length,
  };
}

/** For a line that was taken for a title or a header, and is a word after all. */
export function withSkippedAsWord(draft: Draft, key: number): Draft {
  const skipped = draft.skipped.find((each) => each.key === key);
  if (!skipped) return draft;
  const { line, text, word, clue } = skipped;
  return {
    ...draft,
    title: draft.title === text ? "" : draft.title,
    rows: [{ key, line, word, clue }, ...draft.rows],
    skipped: draft.skipped.filter((each) => each !== skipped),
  };
}

/** What the reader found wrong with a row stands until the row is edited. */
export function withEdit(draft: Draft, key: number, edit: Partial<Pick<Row, "word" | "clue">>): Draft {
  return {
    ...draft,
    rows: draft.rows.map((row) => (row.key === key ? { ...row, ...edit, problem: undefined } : row)),
  };
}

export function withoutRow(draft: Draft, key: number): Draft {
  return { ...draft, rows: draft.rows.filter((row) => row.key !== key) };
}
