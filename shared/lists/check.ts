import { excerpt } from "../api/quote.ts";
import type { Reason } from "../api/reasons.ts";
import { LONGEST_IN_DICTIONARY } from "../coach/dictionary.ts";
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
  const entry = entryOf(row, kind.language);
  const parsed = parseEntry(entry, kind);
  if (parsed.ok) return undefined;
  const { reason } = parsed;
  const fitsOtherGames =
    reason.code === "word-length" && parseEntry(entry, { ...kind, game: "in-and-out" }).ok;
  return fitsOtherGames ? { ...reason, code: "too-long-for-jumble" } : reason;
}

/** What keeps each row out of a list of this kind. A repeated word is the later row's problem. */
export function problemsOf(rows: readonly Typed[], kind: ListKind): (Reason | undefined)[] {
  const words = rows.map(({ word }) => playedWord(word, kind.language));
  return rows.map((row, index) => {
    const word = words[index] ?? "";
    const isRepeat = words.indexOf(word) < index;
    return ownProblem(row, kind) ?? (isRepeat ? { code: "word-repeated", word: excerpt(word) } : undefined);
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
  english: ReadonlySet<string> = new Set(),
): Language {
  const spellings = words.map((word) => clipped(word).replace(/[^\p{L}\p{M}]|ʼ/gu, ""));
  const accented = spellings.filter((letters) => /[^a-z]/i.test(letters));
  // An English list may borrow `café`. French shares many spellings with English, so a bare majority is not enough.
  const parts = words
    .flatMap((word) => playedWord(word, "en").split(/[ -]/))
    .filter(({ length }) => length <= LONGEST_IN_DICTIONARY);
  const known = parts.filter((part) => english.has(part));
  const isKnown = (word: string): boolean => english.has(playedWord(word, "en"));
  // In a short list, one typo and a name, which the dictionary lacks, must not tip the balance.
  const uncapitalised = words.filter((word) => /^\p{Ll}/u.test(word));
  const onlyBorrows =
    accented.every((word) => uncapitalised.includes(word) && isKnown(word)) &&
    uncapitalised.filter((word) => !isKnown(word)).length <= 1;
  const isEnglish = (onlyBorrows || known.length > 0.6 * parts.length) && accented.length <= words.length / 2;
  if (usual === "en" && (accented.length === 0 || isEnglish)) return "en";
  // Italian and Portuguese have letters that none of the alphabets has, and play on the English keys.
  const foreign = accented.filter(
    (letters) =>
      LANGUAGES.every((each) => notInAlphabet(letters, each)) && /^[a-z]*$/.test(playedWord(letters, "en")),
  );
  if (foreign.length * 5 > accented.length) return "en";
  const fitting = best(
    LANGUAGES,
    (each) => spellings.filter((letters) => !notInAlphabet(letters, each)).length,
  );
  if (fitting.includes(usual)) return usual;
  if (fitting.includes("en")) return "en";
  const guesses = spellings.map((letters) => guessLanguage(letters, spoken));
  return best(fitting, (each) => guesses.filter((guess) => guess === each).length)[0] ?? "en";
}
