// What the list editor offers and queries. None of it keeps a list from being saved.
import { clipped } from "../words/alphabets.ts";
import type { Dictionary, KnownWords } from "./known-words.ts";
import { type ListGame, MAX_ENTRIES } from "./list.ts";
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
  isSpellingChecked: boolean;
}

/** When more words than this, and over a quarter of them, are like no English word, the list is in another language, such as Italian. */
const MAX_STRANGE_WORDS = 5;

function knownClue({ word }: Typed, known: KnownWords): string | undefined {
  return known.clueOf(playedWord(word, known.language));
}

/** Our clue for a row that has none. */
export function offeredClue(row: Typed, known: KnownWords): string | undefined {
  return row.clue.trim() ? undefined : knownClue(row, known);
}

/** A clue that the author has changed at all is theirs. */
export function hasKnownClue(row: Typed, known: KnownWords): boolean {
  return row.clue === knownClue(row, known);
}

function casedLike(typed: string, word: string): string {
  if (typed === typed.toUpperCase()) return word.toUpperCase();
  return /^\p{Lu}/u.test(typed) ? word.charAt(0).toUpperCase() + word.slice(1) : word;
}

function unknownWordIn(text: string, dictionary: Dictionary): Doubt | undefined {
  const played = playedWord(text, "en").split(/[ -]/);
  for (const { 0: typed, index } of clipped(text).matchAll(/[\p{L}\p{M}'’]+/gu)) {
    const word = playedWord(typed, "en");
    // The dictionary has no apostrophes, and what stands in brackets is not played.
    if (!/^[a-z]{2,}$/.test(word) || !played.includes(word) || dictionary.has(word)) continue;
    const nearest = dictionary.nearestTo(word);
    // The dictionary has few names, so a capital is queried only when it is close to a common word.
    if (!nearest && /^\p{Lu}/u.test(typed)) continue;
    const mended =
      nearest && text.slice(0, index) + casedLike(typed, nearest) + text.slice(index + typed.length);
    return { kind: "unknown", word: typed, mended };
  }
  return undefined;
}

/** A Jumble takes only its own word, so without a clue another word of the same letters is an unfair mistake. */
function anagramIn({ word, clue }: Typed, known: KnownWords): Doubt | undefined {
  const other = !clue.trim() && known.anagramOf(playedWord(word, known.language));
  return other ? { kind: "anagram", other } : undefined;
}

/** Only as many rows are looked at as a list can hold. */
export function doubtsAbout(rows: readonly Typed[], game: ListGame, known: KnownWords): Doubts {
  const { dictionary } = known;
  const checked = rows.slice(0, MAX_ENTRIES);
  const unknown = checked.map(({ word }) => dictionary && unknownWordIn(word, dictionary));
  const strange = unknown.filter((doubt) => doubt?.kind === "unknown" && !doubt.mended).length;
  const isSpellingChecked = !!dictionary && strange <= Math.max(MAX_STRANGE_WORDS, checked.length / 4);
  const doubts = checked.map(
    (row, index) =>
      (isSpellingChecked ? unknown[index] : undefined) ??
      (game === "jumble" ? anagramIn(row, known) : undefined),
  );
  return { doubts, isSpellingChecked };
}
