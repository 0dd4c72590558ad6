// A riddle from a question and an answer alone.
import { fail, type Result } from "../../api/failure.ts";
import { excerpt } from "../../api/quote.ts";
import type { Level } from "../../engine/rules.ts";
import { cleanScramble } from "../../lists/scramble.ts";
import { inAlphabet, playedWord } from "../../lists/written.ts";
import { type Random, seededRandom } from "../../random.ts";
import { fold, type Language } from "../../words/alphabets.ts";
import { parseCluedWord, parseText } from "../../words/parse.ts";
import { straighten } from "../../words/phrase.ts";
import { jumbleDealer } from "../jumble/words.ts";
import { chooseRows } from "./choose-rows.ts";
import { type RowWord, runs, shareOut } from "./circles.ts";
import { checkAnswer, MAX_ROW_LETTERS, MAX_ROWS, MIN_ROWS, parseRiddle } from "./parse.ts";
import { PUNCTUATION, type RiddlePuzzle } from "./rules.ts";
import { spareEntries } from "./spare-words.ts";

export interface RiddleText {
  question: string;
  answer: string;
  language: Language;
}

export interface RowChoices {
  random: Random;
  /** Words that must be rows, in this order where the answer's tray allows it. */
  keep?: string[];
  /** The index among the kept words at which the new words are inserted. By default they come last. */
  gap?: number;
  /** Words that must not be chosen. */
  avoid?: string[];
  /** Words that are chosen before the pack's. Those that cannot serve are passed over. */
  prefer?: string[];
}

const ECHO_RUN = 4;
/** A maker's own word may contain a shorter word of the answer, as `planet` does "an". */
const GIVEAWAY_LETTERS = 3;

/** A Jumble pack's entry is a word and its scramble. */
export function rowWordOf(entry: string): RowWord {
  const space = entry.indexOf(" ");
  return { word: entry.slice(0, space), scramble: entry.slice(space + 1) };
}

/** The words that may be rows. Each has one solution, and a scramble that has been checked. */
export function rowWordsIn({ easy, normal, hard }: Record<Level, string[]>, language: Language): RowWord[] {
  return easy.concat(normal, hard, spareEntries(language)).map(rowWordOf);
}

export async function loadRowWords(language: Language): Promise<RowWord[]> {
  return rowWordsIn(await jumbleDealer.wordsIn(language).pack(), language);
}

function wordsOf(text: string): string[] {
  return text.match(/\p{L}{2,}/gu) ?? [];
}

/** Whether a row's word would echo the riddle: `bread` for "breadth", `beehive` for "bee". */
function echoes(question: string, answer: string): (word: string) => boolean {
  const parts = [
    ...wordsOf(question).flatMap((word) => runs(word, ECHO_RUN)),
    ...wordsOf(answer),
    ...runs(answer.replace(PUNCTUATION, ""), ECHO_RUN),
  ];
  return (word) => parts.some((part) => word.includes(part));
}

/** As in a list, a foreign Latin letter is played as its base letter. */
function playedAnswer(written: string, language: Language): Result<{ answer: string }> {
  const read = parseText("answer", written);
  if (!read.ok) return read;
  if (/\p{Nd}/u.test(read.text)) return fail("invalid-word", { code: "answer-has-digits" });
  const answer = inAlphabet(straighten(fold(read.text, language)), language);
  const checked = checkAnswer(answer, language);
  return checked.ok ? { ok: true, answer } : checked;
}

/** A maker's word is scrambled only once it is known to be a row. */
function unscrambled(word: string): RowWord {
  return { word, scramble: "" };
}

function ownWord(written: string, language: Language): Result<{ word: string }> {
  const input = { word: playedWord(written, language), language };
  const read = parseCluedWord(input, { maxLetters: MAX_ROW_LETTERS, phrases: false });
  return read.ok ? { ok: true, word: read.parsed.word } : read;
}

function keptWords(keep: string[], answer: string, language: Language): Result<{ words: string[] }> {
  if (keep.length > MAX_ROWS) {
    return fail("invalid-request", { code: "row-count", min: MIN_ROWS, max: MAX_ROWS, count: keep.length });
  }
  const letters = [...answer.replace(PUNCTUATION, "")];
  const words: string[] = [];
  for (const written of keep) {
    const own = ownWord(written, language);
    if (!own.ok) return own;
    const { word } = own;
    const refuse = (
      code: "row-repeated" | "row-gives-answer" | "row-not-needed",
    ): Result<{ words: string[] }> => fail("invalid-word", { code, word: excerpt(word) });
    if (words.includes(word)) return refuse("row-repeated");
    const parts = [...wordsOf(answer), letters.join("")];
    if (parts.some((part) => (part.length < GIVEAWAY_LETTERS ? word === part : word.includes(part)))) {
      return refuse("row-gives-answer");
    }
    words.push(word);
    // An answer with fewer letters than a riddle has rows leaves some rows without a circle.
    const rivals = letters.length < MIN_ROWS ? [word] : words;
    const { shares } = shareOut(letters, rivals.map(unscrambled), 1);
    if (shares.some((share) => share.letters.length === 0)) return refuse("row-not-needed");
  }
  return { ok: true, words };
}

/** Chooses the rows from `words`, which `loadRowWords` gives. */
export function makeRiddle(
  { question, answer: written, language }: RiddleText,
  words: RowWord[],
  { random, keep = [], gap = keep.length, avoid = [], prefer = [] }: RowChoices,
): Result<{ puzzle: RiddlePuzzle }> {
  const played = playedAnswer(written, language);
  if (!played.ok) return played;
  const { answer } = played;
  const kept = keptWords(keep, answer, language);
  if (!kept.ok) return kept;

  const isEcho = echoes(fold(question, language), answer);
  const avoided = new Set(avoid.map((word) => playedWord(word, language)));
  const preferred = prefer.flatMap((each) => {
    const own = ownWord(each, language);
    return own.ok && own.word.length > 2 ? own.word : [];
  });
  const chosen = chooseRows({
    solution: answer.replace(PUNCTUATION, ""),
    language,
    kept: kept.words.map(unscrambled),
    gap,
    preferred: preferred.map(unscrambled),
    pack: words,
    allows: (word) => !avoided.has(word) && !isEcho(word),
    random,
  });
  if (!chosen.ok) return chosen;

  // A word's scramble is always the same, so that swapping one row leaves the others as they were.
  const scrambleOf = (word: string): string =>
    words.find((each) => each.word === word)?.scramble ?? cleanScramble(word, language, seededRandom(word));
  const rows = chosen.rows.map((row) => ({ ...row, scramble: row.scramble || scrambleOf(row.word) }));
  return parseRiddle({ language, question, answer, rows }, random);
}
