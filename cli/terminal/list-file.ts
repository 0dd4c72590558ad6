import { createReadStream } from "node:fs";
import { basename } from "node:path";
import { buffer } from "node:stream/consumers";
import { describe } from "../../shared/api/english.ts";
import { printable, quote } from "../../shared/api/quote.ts";
import { languageOf, problemsOf } from "../../shared/lists/check.ts";
import { MAX_FILE_BYTES, readListFile } from "../../shared/lists/file.ts";
import {
  type Entry,
  type ListGame,
  type ListKind,
  MAX_ENTRIES,
  parseEntry,
} from "../../shared/lists/list.ts";
import type { Reading } from "../../shared/lists/read.ts";
import type { Language } from "../../shared/words/alphabets.ts";
import { usageError } from "../arguments.ts";
import { orUsageError } from "./puzzle.ts";

export interface ListFile {
  kind: ListKind;
  /** Those without a problem. */
  entries: Entry[];
  /** Each as a line for standard error. */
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

function reportLeftOut({ skipped, unusedColumns = [] }: Reading): void {
  for (const { line, text, as } of skipped) console.error(`line ${line}: ${quote(text)} is taken as a ${as}`);
  for (const name of unusedColumns) console.error(`The column ${quote(name)} is left out`);
}

/** Reads and checks a file, and says on standard error what it took as neither word nor clue. */
export async function loadList(path: string, game: ListGame, given: Language | undefined): Promise<ListFile> {
  const read = await readListFile(await open(path));
  if (!read.ok) throw usageError(`${printable(path)}: ${describe(read.reason)}`);
  reportLeftOut(read);
  const { rows } = read;
  const words = rows.map(({ word }) => word);
  const kind = { game, language: given ?? languageOf(words, []) };
  if (!given && kind.language !== "en")
    console.error(`The language is taken as ${kind.language}: --language chooses another`);

  const reasons = problemsOf(rows, kind);
  const problems = rows.flatMap(({ line }, index) => {
    const reason = reasons[index];
    return reason ? `line ${line}: ${describe(reason)}` : [];
  });
  if (rows.length > MAX_ENTRIES)
    problems.push(describe({ code: "entry-count", max: MAX_ENTRIES, count: rows.length }));
  const entries = rows
    .filter((_, index) => !reasons[index])
    .map((row) => orUsageError(parseEntry(row, kind)).entry);
  return { kind, entries, problems };
}
