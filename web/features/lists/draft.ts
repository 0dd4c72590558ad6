import { fnv128 } from "../../../shared/hash.ts";
import type { Row } from "../../../shared/lists/layouts.ts";
import type { ListGame, WordList } from "../../../shared/lists/list.ts";
import type { Reading } from "../../../shared/lists/read.ts";
import type { Language } from "../../../shared/words/alphabets.ts";

/** A line of the preview. One that was added by hand has no number. */
export interface DraftRow extends Omit<Row, "line"> {
  key: number;
  line?: number;
  /** A hash of how the source gave it, so that an edit outlives another reading that gives the row alike. */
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
  /** The title that it offers for its first list. */
  title: string;
  reading: Reading;
}

/** The last intake. Its first list went to the part at `place`, and the rest follow that. */
type Source = Omit<Intake, "reading"> & Omit<Reading, "lists"> & { place: number };

/** A list in the making, as it was typed. Its own title and rows are those of the part on show. */
export interface Draft extends Part {
  game: ListGame;
  /** Set once it has been chosen. Until then it follows the words. */
  language?: Language;
  showClues: boolean;
  /** For a class's list. */
  dates?: { opens?: string; due?: string };
  /** What is in the box, and has yet to be read. */
  typed: string;
  source?: Source;
  /** The parts that are not on show, and the place among them of the one that is. */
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

/** The second release stored drafts of one part, whose rows may have problems that are no longer told. */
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

/** A title that did not come with the words stays. */
export function withoutWords({ source, ...draft }: Draft): Draft {
  const keepsTitle = draft.others.length === 0 && draft.title !== source?.title;
  return { ...draft, ...EMPTY, title: keepsTitle ? draft.title : "" };
}

/** Puts a reading of the source in the place of the rows that came from it. */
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

/** Its first list joins the part on show, and each later one becomes a part. */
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

/** For a line that was taken for a heading, and is a word after all. */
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
