import { createReadStream } from "node:fs";
import { basename, parse } from "node:path";
import { buffer } from "node:stream/consumers";
import { describe } from "../../shared/api/english.ts";
import { printable, quote } from "../../shared/api/quote.ts";
import { entryOf, languageOf, problemsOf } from "../../shared/lists/check.ts";
import { loadEnglishWords } from "../../shared/lists/english.ts";
import { MAX_FILE_BYTES, readListFile } from "../../shared/lists/file.ts";
import { MAX_ENTRIES, parseEntry, type WordList } from "../../shared/lists/list.ts";
import { type Reading, readList } from "../../shared/lists/read.ts";
import { MAX_TITLE_LENGTH, parseTitle } from "../../shared/people/title.ts";
import type { Language } from "../../shared/words/alphabets.ts";
import { usageError } from "../arguments.ts";
import { type ListOptions, orUsageError } from "./puzzle.ts";

export interface ListFile {
  language: Language;
  /** Each list holds only the entries that have no problem. */
  lists: WordList[];
  /** Each problem is one line for standard error. */
  problems: string[];
}

const WHY_UNREAD: Record<string, string> = {
  ENOENT: "There is no such file",
  EISDIR: "This is a folder",
  EACCES: "You may not read this file",
};

/** One byte past the limit shows that a file is too large. A pipe has no size to ask for. */
async function open(path: string): Promise<File> {
  try {
    return new File([await buffer(createReadStream(path, { end: MAX_FILE_BYTES }))], basename(path));
  } catch (error) {
    const why =
      WHY_UNREAD[(error as NodeJS.ErrnoException).code ?? ""] ?? describe({ code: "file-unreadable" });
    throw usageError(`${printable(path)}: ${why}`);
  }
}

function report({ lists, header, top, unusedColumns, layout, alsoFit }: Reading): void {
  const skipped = lists.flatMap(({ headings }) => headings.map((line) => ({ ...line, as: "title" })));
  if (header) skipped.push({ ...top, as: "header" });
  for (const { line, text, as } of skipped.sort((one, other) => one.line - other.line))
    console.error(`line ${line}: ${quote(text)} is taken as a ${as}`);
  for (const name of unusedColumns) console.error(`The column ${quote(name)} is left out`);
  if (alsoFit.length > 0)
    console.error(`The layout is taken as ${layout}: --layout ${alsoFit.join(" or ")} also fits`);
}

/** Reads and checks a file, and says on standard error how it was read. */
export async function loadList(path: string, options: ListOptions): Promise<ListFile> {
  // In And Out takes every word that the other games do.
  const game = "in-and-out";
  const english = await loadEnglishWords();
  const file = await readListFile(await open(path));
  const choices = { layout: options.layout, header: options.header && options.header === "yes" };
  const read = file.ok ? readList(file.text, english, choices) : file;
  if (!read.ok) throw usageError(`${printable(path)}: ${describe(read.reason)}`);
  report(options.layout ? { ...read, alsoFit: [] } : read);
  const words = read.lists.flatMap(({ rows }) => rows.map(({ word }) => word));
  const language = options.language ?? languageOf(words, [], "en", english);
  if (!options.language && language !== "en")
    console.error(`The language is taken as ${language}: --language chooses another`);

  const named = parseTitle(parse(path).name.slice(0, MAX_TITLE_LENGTH));
  const problems: string[] = [];
  const lists = read.lists.map(({ title = named.ok ? named.title : "Words", rows }): WordList => {
    const reasons = problemsOf(rows, { game, language });
    for (const [index, reason] of reasons.entries())
      if (reason) problems.push(`line ${rows[index]?.line}: ${describe(reason)}`);
    if (rows.length > MAX_ENTRIES)
      problems.push(describe({ code: "entry-count", max: MAX_ENTRIES, count: rows.length }));
    const entries = rows
      .filter((_, index) => !reasons[index])
      .map((row) => orUsageError(parseEntry(entryOf(row, language), { game, language })).entry);
    return { title, game, language, showClues: false, entries };
  });
  return { language, lists: lists.filter(({ entries }) => entries.length > 0), problems };
}
