import type { Language } from "../words/alphabets.ts";

/** No dealt word is longer. Longer ones would make the download a third larger. */
export const LONGEST_IN_DICTIONARY = 10;

export function hasDictionary(language: Language): boolean {
  return language === "en";
}

/** The wide list of English words that a review judges by. */
export async function loadDictionary(): Promise<string[]> {
  return wordsInLines((await import("../packs/dictionary.ts")).lines);
}

/** `cli/packs/dictionary.ts` describes these lines. */
export function wordsInLines(lines: readonly string[]): string[] {
  return lines.flatMap((line) => {
    let word = "";
    return Array.from(line.matchAll(/(\d+)(\D+)/g), ([, dropped, added]) => {
      word = word.slice(0, word.length - Number(dropped)) + added;
      return word;
    });
  });
}
