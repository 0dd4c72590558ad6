// A list is someone's words and clues, as a source of puzzles.

import { fail, type Result } from "../api/failure.ts";
import { excerpt } from "../api/quote.ts";
import { makePuzzle } from "../engine/parse.ts";
import { type Fields, isObject, misfit } from "../engine/shape.ts";
import { parseTitle } from "../people/title.ts";
import { LANGUAGES, type Language } from "../words/alphabets.ts";
import { CLUED_WORD, type CluedWord } from "../words/parse.ts";

export const LIST_GAMES = ["in-and-out", "jumble", "spell"] as const;
export type ListGame = (typeof LIST_GAMES)[number];

/** The ways in which a file's cells can be words and clues. */
export const LAYOUTS = ["words", "spaces", "pairs", "swapped", "alternate"] as const;
export type Layout = (typeof LAYOUTS)[number];

export const MAX_ENTRIES = 200;

export interface Entry {
  /** What is played. */
  word: string;
  /** The text as its author typed it, where that differs from `word`. */
  written?: string;
  clue?: string;
}

/** No word comes twice in it, since results go by word. */
export interface WordList {
  title: string;
  game: ListGame;
  language: Language;
  /** Whether each clue shows from the start, at no cost. */
  showClues: boolean;
  entries: Entry[];
}

/** What decides whether a word may be in a list. */
export type ListKind = Pick<WordList, "game" | "language">;

const HEAD: Fields = {
  title: "string",
  game: new Set(LIST_GAMES),
  "language?": new Set(LANGUAGES),
  "showClues?": "boolean",
};

/** An entry as it is kept, if a puzzle can be made of it. */
export function parseEntry(given: Entry, { game, language }: ListKind): Result<{ entry: Entry }> {
  const made = makePuzzle(
    { game, language, word: given.word, written: given.written, clue: given.clue },
    () => 0,
  );
  if (!made.ok) return made;
  const { word, written, clue } = made.puzzle as CluedWord;
  return { ok: true, entry: { word, ...(written && { written }), ...(clue && { clue }) } };
}

/** Checks a list and gives it its canonical form, so that equal lists have equal JSON. */
export function parseList(input: unknown): Result<{ list: WordList }> {
  if (!isObject(input))
    return fail("invalid-request", { code: "wrong-type", path: "list", wanted: "object" });
  const { entries: given, ...head } = input;
  const problem = misfit(HEAD, head, "list");
  if (problem) return fail("invalid-request", problem);
  if (!Array.isArray(given))
    return fail("invalid-request", { code: "wrong-type", path: "list.entries", wanted: "list" });
  if (given.length < 1 || given.length > MAX_ENTRIES)
    return fail("invalid-request", { code: "entry-count", max: MAX_ENTRIES, count: given.length });
  const { title, game, language = "en", showClues = false } = head as Omit<WordList, "entries">;
  const titled = parseTitle(title);
  if (!titled.ok) return titled;

  const entries = new Map<string, Entry>();
  for (const [index, each] of given.entries()) {
    const shapeless = misfit(CLUED_WORD, each, `list.entries[${index}]`);
    if (shapeless) return fail("invalid-request", shapeless);
    const parsed = parseEntry(each, { game, language });
    if (!parsed.ok) return fail(parsed.code, { code: "in-entry", index, cause: parsed.reason });
    const { word } = parsed.entry;
    if (entries.has(word))
      return fail("invalid-word", {
        code: "in-entry",
        index,
        cause: { code: "word-repeated", word: excerpt(word) },
      });
    entries.set(word, parsed.entry);
  }
  return {
    ok: true,
    list: { title: titled.title, game, language, showClues, entries: [...entries.values()] },
  };
}
