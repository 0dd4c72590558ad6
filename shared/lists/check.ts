import { excerpt } from "../api/quote.ts";
import type { Reason } from "../api/reasons.ts";
import { clipped, LANGUAGES, type Language, notInAlphabet } from "../words/alphabets.ts";
import { guessLanguage } from "../words/guess-language.ts";
import type { Row } from "./layouts.ts";
import { type Entry, type ListKind, parseEntry } from "./list.ts";
import { playedWord } from "./written.ts";

type Typed = Omit<Row, "line">;

/** Text that was damaged before it came here: a byte that could not be read, or `é` saved as `Ã©`. */
const DAMAGE = /\S{0,20}(?:[\ufffd\x80-\x9f]|[ÂÃ][\xa0-\xbfŸœ–‡‰]|[ÄÅ][±°Ÿž“]|â€)\S*/u;

/** The entry of a row, before it is checked. */
export function entryOf({ word, clue }: Typed, language: Language): Entry {
  return { word: playedWord(word, language), written: word, clue };
}

function ownProblem(row: Typed, kind: ListKind): Reason | undefined {
  if (row.problem) return row.problem;
  if (row.word.trim() === "") return { code: "word-missing" };
  const damaged = DAMAGE.exec(clipped(`${row.word} ${row.clue}`));
  if (damaged) return { code: "garbled", text: excerpt(damaged[0]) };
  const parsed = parseEntry(entryOf(row, kind.language), kind);
  if (parsed.ok) return undefined;
  const { reason } = parsed;
  const fitsOthers = kind.game === "jumble" && !ownProblem(row, { ...kind, game: "in-and-out" });
  return fitsOthers && reason.code === "word-length" ? { ...reason, code: "too-long-for-jumble" } : reason;
}

/**
 * Returns for each row why it cannot be in a list of this kind, if it cannot. A repeated word is reported on the
 * later row.
 */
export function problemsOf(rows: readonly Typed[], kind: ListKind): (Reason | undefined)[] {
  const words = rows.map(({ word }) => playedWord(word, kind.language));
  return rows.map((row, index) => {
    const word = words[index] ?? "";
    const isRepeat = words.indexOf(word) < index;
    return ownProblem(row, kind) ?? (isRepeat ? { code: "word-repeated", word: excerpt(word) } : undefined);
  });
}

/** Returns the languages that share the highest score. */
function best(languages: Language[], score: (language: Language) => number): Language[] {
  const scores = languages.map(score);
  return languages.filter((_, index) => scores[index] === Math.max(...scores));
}

/**
 * Returns the language whose alphabet holds the most words. A tie goes to the `usual` language, then to English, and
 * then to the language that most words suggest.
 */
export function languageOf(
  words: readonly string[],
  spoken: readonly string[],
  usual: Language = "en",
  english: Set<string> = new Set(),
): Language {
  const spellings = words.map((word) => clipped(word).replace(/[^\p{L}\p{M}]|ʼ/gu, ""));
  const heldBy = (each: Language): string[] => spellings.filter((word) => !notInAlphabet(word, each));
  const accented = spellings.filter((word) => /(?![a-z])\p{Script=Latin}|\p{M}/iu.test(word));
  // An English list may borrow `café`. French shares many spellings with English, so a bare majority is not enough.
  const parts = words.flatMap((word) => playedWord(word, "en").split(/[ -]/));
  const isEnglish = parts.filter((part) => english.has(part)).length > 0.6 * parts.length;
  if (usual === "en" && isEnglish && accented.length <= words.length / 2) return "en";
  // Italian and Portuguese have letters that none of the alphabets has, and play on the English keys.
  const foreign = accented.filter((word) => LANGUAGES.every((each) => notInAlphabet(word, each)));
  if (foreign.length * 5 > accented.length) return "en";
  const fitting = best(LANGUAGES, (each) => heldBy(each).length);
  const guesses = spellings.map((word) => guessLanguage(word, spoken));
  const [voted = "en"] = best(fitting, (each) => guesses.filter((guess) => guess === each).length);
  return [usual, "en" as const].find((each) => fitting.includes(each)) ?? voted;
}
