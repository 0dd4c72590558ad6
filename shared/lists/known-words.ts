// What the list editor knows of a language's words.
import type { MeaningOf } from "../engine/model.ts";
import { sourceOf } from "../games/dealers.ts";
import { sortedLetters } from "../games/row/parse.ts";
import type { Language } from "../words/alphabets.ts";
import { loadMeanings } from "../words/meanings.ts";
import { loadEnglishWords } from "./english.ts";
import { englishSpeller, type Speller } from "./speller.ts";
import { themedLists } from "./themed.ts";

export interface KnownWords {
  language: Language;
  clueOf: MeaningOf;
  /** Another common word with the same letters. */
  anagramOf(letters: string): string | undefined;
  /** Words that are fit to be shown. */
  common: readonly string[];
  /** English has few enough forms to list them. The other languages need Hunspell, which the caller loads. */
  speller?: Speller;
}

type Vocabulary = Pick<KnownWords, "common" | "speller">;

async function englishWords(): Promise<Vocabulary> {
  const [words, { common }] = await Promise.all([loadEnglishWords(), import("../packs/spelling.ts")]);
  return { common, speller: englishSpeller(words, common) };
}

async function dealtWords(language: Language): Promise<Vocabulary> {
  return { common: Object.values(await sourceOf("in-and-out", language).pack()).flat() };
}

export async function loadKnownWords(language: Language): Promise<KnownWords> {
  const [meaningOf, { common, speller }] = await Promise.all([
    loadMeanings(language),
    language === "en" ? englishWords() : dealtWords(language),
  ]);
  // The ready-made lists have words that are too short to be dealt, such as `cat`.
  const themed = themedLists(language, language).flatMap(({ entries }) => entries);
  const byLetters = new Map<string, string[]>();
  for (const word of common)
    byLetters.set(sortedLetters(word), [...(byLetters.get(sortedLetters(word)) ?? []), word]);
  return {
    language,
    // A meaning's line is `word clue`, so a phrase could match the start of one.
    clueOf: (word) =>
      (word.includes(" ") ? undefined : meaningOf(word)) ?? themed.find((entry) => entry.word === word)?.clue,
    anagramOf: (letters) => byLetters.get(sortedLetters(letters))?.find((word) => word !== letters),
    common: speller ? common : [...themed.map(({ word }) => word), ...common],
    speller,
  };
}
