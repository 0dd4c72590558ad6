// What the list editor knows of a language's words.
import { loadDictionary, wordsInLines } from "../coach/dictionary.ts";
import type { MeaningOf } from "../engine/model.ts";
import { sourceOf } from "../games/dealers.ts";
import type { Language } from "../words/alphabets.ts";
import { loadMeanings } from "../words/meanings.ts";
import { nearestWord } from "./nearest.ts";
import { themedLists } from "./themed.ts";

export interface Dictionary {
  has(word: string): boolean;
  /** A common word that it may be a slip for. A name has its capital. */
  nearestTo(word: string): string | undefined;
}

export interface KnownWords {
  language: Language;
  clueOf: MeaningOf;
  /** Another common word with the same letters. */
  anagramOf(letters: string): string | undefined;
  /** Only English has a list wide enough to say that a word is not in it. */
  dictionary?: Dictionary;
}

interface Vocabulary extends Pick<KnownWords, "dictionary"> {
  /** Words that are fit to be shown. */
  common: readonly string[];
}

async function englishWords(): Promise<Vocabulary> {
  const [short, { common, longLines }] = await Promise.all([
    loadDictionary(),
    import("../packs/spelling.ts"),
  ]);
  const words = new Set([...short, ...wordsInLines(longLines), ...common.map((word) => word.toLowerCase())]);
  // The editor asks about every row again at each key.
  const nearest = new Map<string, string | undefined>();
  const nearestTo = (word: string): string | undefined => {
    if (!nearest.has(word)) nearest.set(word, nearestWord(word, common));
    return nearest.get(word);
  };
  return { common, dictionary: { has: (word) => words.has(word), nearestTo } };
}

async function dealtWords(language: Language): Promise<Vocabulary> {
  return { common: Object.values(await sourceOf("in-and-out", language).pack()).flat() };
}

function sorted(letters: string): string {
  return [...letters].sort().join("");
}

export async function loadKnownWords(language: Language): Promise<KnownWords> {
  const [meaningOf, { common, dictionary }] = await Promise.all([
    loadMeanings(language),
    language === "en" ? englishWords() : dealtWords(language),
  ]);
  // The ready-made lists have words that are too short to be dealt, such as `cat`.
  const themed = themedLists(language, language).flatMap(({ entries }) => entries);
  const byLetters = new Map<string, string[]>();
  for (const word of common) byLetters.set(sorted(word), [...(byLetters.get(sorted(word)) ?? []), word]);
  return {
    language,
    // A meaning's line is `word clue`, so a phrase could match the start of one.
    clueOf: (word) =>
      (word.includes(" ") ? undefined : meaningOf(word)) ?? themed.find((entry) => entry.word === word)?.clue,
    anagramOf: (letters) => byLetters.get(sorted(letters))?.find((word) => word !== letters),
    dictionary,
  };
}
