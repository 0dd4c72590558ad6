// The list editor's suggestions and spelling queries. None of them keeps a list from being saved.
import { capitals, clipped, fold, type Language } from "../words/alphabets.ts";
import type { KnownWords } from "./known-words.ts";
import { type ListGame, MAX_ENTRIES } from "./list.ts";
import { capitalised, type Verdict } from "./speller.ts";
import { playedWord } from "./written.ts";

/** A word and its clue, as they stand in the editor. */
interface Typed {
  word: string;
  clue: string;
}

export type Doubt =
  /** `mended` is the whole text, with a common word in place of the unknown one. */
  { kind: "unknown"; word: string; mended: string | undefined } | { kind: "anagram"; other: string };

export interface Doubts {
  /** In the order of the rows. */
  doubts: (Doubt | undefined)[];
  /** Whether the list seems to be in an unsupported language. No word is then queried as unknown. */
  isOtherLanguage: boolean;
}

/**
 * A list counts as being in an unsupported language, such as Italian, when more than this many words, and over a
 * quarter of all, resemble no known word.
 */
const MAX_STRANGE_WORDS = 5;

/** Longer text is no word, and would be slow to find suggestions for. */
const CHECKABLE = /^[\p{Script=Latin}']{2,40}$/u;

function knownClue({ word }: Typed, known: KnownWords): string | undefined {
  return known.clueOf(playedWord(word, known.language));
}

/** Returns the app's own clue for a row that has none. */
export function offeredClue(row: Typed, known: KnownWords): string | undefined {
  return row.clue.trim() ? undefined : knownClue(row, known);
}

/** Whether the row's clue is exactly the app's. A clue that the author has changed at all is theirs. */
export function hasKnownClue(row: Typed, known: KnownWords): boolean {
  return row.clue === knownClue(row, known);
}

function casedLike(typed: string, word: string, language: Language): string {
  if (typed === typed.toUpperCase()) return capitals(word, language);
  return /^\p{Lu}/u.test(typed) ? capitalised(word, language) : word;
}

/** Each word of a row's text, as it was typed and as a speller takes it. What stands in brackets is not played, and so is left out. */
function wordsIn(text: string, language: Language): { typed: string; index: number; word: string }[] {
  const played = playedWord(text, language).split(/[ -]/);
  return [...clipped(text).matchAll(/[\p{L}\p{M}]+(?:['’][\p{L}\p{M}]+)*/gu)]
    .map(({ 0: typed, index }) => ({ typed, index, word: fold(typed, language).replaceAll("’", "'") }))
    .filter(({ word }) => CHECKABLE.test(word) && played.includes(playedWord(word, language)));
}

/** The words that `doubtsAbout` needs verdicts on. */
export function wordsToCheck(rows: readonly Typed[], language: Language): string[] {
  const found = rows.slice(0, MAX_ENTRIES).flatMap((row) => wordsIn(row.word, language));
  return [...new Set(found.map(({ word }) => word))];
}

function unknownWordIn(
  text: string,
  language: Language,
  verdicts: ReadonlyMap<string, Verdict>,
): Doubt | undefined {
  for (const { typed, index, word } of wordsIn(text, language)) {
    const verdict = verdicts.get(word);
    if (!verdict || verdict.isWord) continue;
    const { nearest } = verdict;
    // The dictionaries have few names, so a capital is queried only when it is close to a word. In German every noun has one.
    if (!nearest && language !== "de" && /^\p{Lu}/u.test(typed)) continue;
    const mended =
      nearest &&
      text.slice(0, index) + casedLike(typed, nearest, language) + text.slice(index + typed.length);
    return { kind: "unknown", word: typed, mended };
  }
  return undefined;
}

/** A Jumble takes only its own word, so without a clue another word of the same letters is an unfair mistake. */
function anagramIn({ word, clue }: Typed, known: KnownWords): Doubt | undefined {
  const other = !clue.trim() && known.anagramOf(playedWord(word, known.language));
  return other ? { kind: "anagram", other } : undefined;
}

/** Only as many rows are looked at as a list can hold. A word with no verdict yet is not queried. */
export function doubtsAbout(
  rows: readonly Typed[],
  game: ListGame,
  known: KnownWords,
  verdicts: ReadonlyMap<string, Verdict>,
): Doubts {
  const checked = rows.slice(0, MAX_ENTRIES);
  const unknown = checked.map(({ word }) => unknownWordIn(word, known.language, verdicts));
  const strange = unknown.filter((doubt) => doubt?.kind === "unknown" && !doubt.mended).length;
  const isOtherLanguage = strange > Math.max(MAX_STRANGE_WORDS, checked.length / 4);
  const doubts = checked.map(
    (row, index) =>
      (isOtherLanguage ? undefined : unknown[index]) ??
      (game === "jumble" ? anagramIn(row, known) : undefined),
  );
  return { doubts, isOtherLanguage };
}
