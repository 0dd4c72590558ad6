import { excerpt } from "../api/quote.ts";
import type { Reason } from "../api/reasons.ts";
import { LANGUAGES, type Language, notInAlphabet } from "../words/alphabets.ts";
import { guessLanguage } from "../words/guess-language.ts";
import { type ListKind, parseEntry } from "./list.ts";
import type { Row } from "./rows.ts";

/** What keeps each row out of a list of this kind. A repeated word is the later row's problem. */
export function problemsOf(rows: readonly Omit<Row, "line">[], kind: ListKind): (Reason | undefined)[] {
  const seen = new Set<string>();
  return rows.map(({ word, clue, problem }) => {
    if (word.trim() === "") return problem ?? { code: "word-missing" };
    const parsed = parseEntry({ word, clue }, kind);
    if (!parsed.ok) return problem ?? parsed.reason;
    const kept = parsed.entry.word;
    const isRepeat = seen.has(kept);
    seen.add(kept);
    return problem ?? (isRepeat ? { code: "word-repeated", word: excerpt(kept) } : undefined);
  });
}

/** Those with the highest score. */
function best(languages: Language[], score: (language: Language) => number): Language[] {
  const scores = languages.map(score);
  return languages.filter((_, index) => scores[index] === Math.max(...scores));
}

/** The language whose alphabet holds the most words. Among equals it is the `usual` one, then English, and then each word's own guess is a vote. */
export function languageOf(
  words: readonly string[],
  spoken: readonly string[],
  usual: Language = "en",
): Language {
  const spellings = words.map((word) => word.replace(/[^\p{L}\p{M}]|ʼ/gu, ""));
  if (usual === "en" && spellings.every((letters) => /^[a-z]*$/i.test(letters))) return "en";
  const fitting = best(
    LANGUAGES,
    (each) => spellings.filter((letters) => !notInAlphabet(letters, each)).length,
  );
  if (fitting.includes(usual)) return usual;
  if (fitting.includes("en")) return "en";
  const guesses = spellings.map((letters) => guessLanguage(letters, spoken));
  return best(fitting, (each) => guesses.filter((guess) => guess === each).length)[0] ?? "en";
}
