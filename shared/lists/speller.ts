// Whether a word is spelt rightly, and what may have been meant if it is not.
import type { Hunspell } from "hunspell-wasm";
import { capitals, fold, type Language } from "../words/alphabets.ts";
import { nearestWord } from "./nearest.ts";
import { isOffensive } from "./offensive.ts";
import { playedWord } from "./written.ts";

export interface Verdict {
  isWord: boolean;
  /** A word that it may be a slip for. A name or a German noun has its capital. */
  nearest?: string | undefined;
}

/** Judges one word, which is in lower case. */
export type Speller = (word: string) => Verdict;

export function capitalised(word: string, language: Language): string {
  return capitals(word.charAt(0), language) + word.slice(1);
}

export function englishSpeller(words: ReadonlySet<string>, common: readonly string[]): Speller {
  return (word) => {
    const played = playedWord(word, "en");
    // The dictionary has no apostrophes.
    if (played.includes("'") || words.has(played)) return { isWord: true };
    return { isWord: false, nearest: nearestWord(played, common) };
  };
}

/** The `common` words count as right, since the dictionaries lack a few, and are suggested before Hunspell's. */
export function hunspellSpeller(hunspell: Hunspell, language: Language, common: readonly string[]): Speller {
  const ours = new Set(common);
  // No game is case-sensitive, so a name or a noun is accepted without its capital.
  const has = (word: string): boolean => ours.has(word) || hunspell.testSpelling(capitalised(word, language));
  const suggestionsFor = (word: string): string[] =>
    hunspell
      // Without its capital, a misspelt German noun would be two slips away.
      .getSpellingSuggestions(language === "de" ? capitalised(word, language) : word)
      .map((each) => fold(each, language).replaceAll("’", "'"))
      .filter((each) => /^[\p{L}']+$/u.test(each) && !isOffensive(each, language));
  const asListed = (word: string): string => {
    const capital = capitalised(word, language);
    return !hunspell.testSpelling(word) && hunspell.testSpelling(capital) ? capital : word;
  };
  return (word) => {
    if (has(word) || has(playedWord(word, language))) return { isWord: true };
    const nearest = nearestWord(word, [...common, ...suggestionsFor(word)]);
    return { isWord: false, nearest: nearest && asListed(nearest) };
  };
}
