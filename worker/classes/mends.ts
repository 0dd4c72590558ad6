// What becomes of results when their list is edited, whether they are stored already or arrive later. To mend a word is
// to correct it, which gives full points to whoever played the mistyped form.

import { spellingOf } from "../../shared/games/spell/rules.ts";
import { type Entry, type ListKind, MAX_ENTRIES, type WordList } from "../../shared/lists/list.ts";
import type { Mend } from "../../shared/people/class.ts";
import { TOP_POINTS } from "../../shared/people/group.ts";
import type { CluedWord } from "../../shared/words/parse.ts";
import { type StoredScore, takesPlaceOf } from "../groups/first-finish.ts";
import type { Scores } from "./mark-book.ts";
import type { FormerEntry } from "./rows.ts";

/** Enough for the longest list to be replaced twice while a device is offline. */
const MAX_FORMER = 2 * MAX_ENTRIES;

/** A key that is equal for two puzzles that ask for the same answer. Only in Spell do accents and hyphens count. */
export function askedBy(puzzle: CluedWord & { game: string }): string {
  const { game, language, word } = puzzle;
  return [game, language, game === "spell" ? spellingOf(puzzle) : word].join("/");
}

export function entriesOf({ game, language, entries }: WordList): (ListKind & Entry)[] {
  return entries.map(({ word, written }) => ({ game, language, word, ...(written && { written }) }));
}

/** The entries that an edit removes. Only these can be mended, which makes an edit safe to repeat. */
export function droppedBy(before: WordList, after: WordList, mends: Mend[]): FormerEntry[] {
  const kept = new Set(entriesOf(after).map(askedBy));
  const mendedTo = new Map(mends.map(({ from, to }) => [from, to]));
  return entriesOf(before)
    .filter((entry) => !kept.has(askedBy(entry)))
    .map((entry) => ({ ...entry, to: mendedTo.get(entry.word) }));
}

/**
 * The former entries after an edit. A word that was corrected twice points to its latest form, and a word that is back
 * in the list is removed from them.
 */
export function formerAfter(former: FormerEntry[], dropped: FormerEntry[], list: WordList): FormerEntry[] {
  const present = new Set(entriesOf(list).map(askedBy));
  const mendedTo = new Map(dropped.map(({ word, to }) => [word, to]));
  const earlier = former
    .filter((entry) => !present.has(askedBy(entry)))
    .map((entry) => ({ ...entry, to: mendedTo.get(entry.to ?? entry.word) ?? entry.to }));
  return [...earlier, ...dropped].slice(-MAX_FORMER);
}

export function mended({ tries: _, ...score }: StoredScore): StoredScore {
  return { ...score, status: "won", mistakes: 0, hints: 0, points: TOP_POINTS, mended: true };
}

/**
 * Of two results for one word, the one that finished first is kept. Full points that a correction gave are never lost.
 */
export function keepFirst(scores: Scores, word: string, score: StoredScore): void {
  const held = scores.get(word);
  if (held?.mended === score.mended ? takesPlaceOf(score, held) : !held?.mended) scores.set(word, score);
}

/** Results stay for the words that stay, and follow those that were mended. */
export function followEdit(scores: Scores, dropped: FormerEntry[], words: Set<string>): void {
  const before = new Map(scores);
  for (const { word } of dropped) if (!words.has(word)) scores.delete(word);
  for (const { word, to } of dropped) {
    const score = before.get(word);
    if (score && to) keepFirst(scores, to, mended(score));
  }
}
