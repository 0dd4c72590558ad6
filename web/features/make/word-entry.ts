import type { Reason } from "../../../shared/api/reasons.ts";
import type { Puzzle } from "../../../shared/engine/model.ts";
import { makePuzzle } from "../../../shared/engine/parse.ts";
import { usualAccents } from "../../../shared/games/in-and-out/accents.ts";
import type { GameName } from "../../../shared/games/registry.ts";
import type { Random } from "../../../shared/random.ts";
import { fold, isLetter, LANGUAGES, type Language, notInAlphabet } from "../../../shared/words/alphabets.ts";
import { parseText } from "../../../shared/words/parse.ts";
import { lettersOf, straighten } from "../../../shared/words/phrase.ts";
import { make as text } from "../../text/messages.ts";

/** How a typed word is read. */
export interface Reading {
  language: Language;
  /** A letter that the language lacks is played as its base letter. */
  dropsAccents?: true | undefined;
}

interface WordEntry extends Reading {
  game: GameName;
  word: string;
  clue: string;
}

interface EntryErrors {
  word?: string | undefined;
  clue?: string | undefined;
}

/** Turkish writes these in a few words, but its alphabet and keyboard have only their base letters. */
const TURKISH_CIRCUMFLEXES = "âîû";

function spell(word: string, { language, dropsAccents }: Reading): string {
  const isDropped = (letter: string): boolean =>
    dropsAccents ? !isLetter(letter, language) : language === "tr" && TURKISH_CIRCUMFLEXES.includes(letter);
  return fold(word, language).replace(/\p{L}/gu, (letter) =>
    isDropped(letter) ? letter.normalize("NFD").replace(/\p{M}/gu, "") : letter,
  );
}

/** Returns the readings that can spell the word, or none if the chosen reading already can. */
export function otherReadings(word: string, chosen: Reading): Reading[] {
  const fits = (reading: Reading): boolean =>
    !notInAlphabet(lettersOf(straighten(spell(word, reading))), reading.language);
  if (fits(chosen)) return [];
  const readings: Reading[] = [
    ...LANGUAGES.map((each) => ({ language: each })),
    { ...chosen, dropsAccents: true },
  ];
  return readings.filter(fits);
}

/** The engine's messages quote the word, so they are not used here: the next player may be watching. */
function wordError(reason: Reason, { word, language }: WordEntry): string {
  if (reason.code === "word-length")
    return reason.length === 0 ? text.wordMissing : text.wordTooLong(reason.max);
  if (reason.code === "stray-separator") return text.straySeparator;
  return /[^\p{L}\p{M}]/u.test(lettersOf(straighten(word.trim())))
    ? text.notLetters
    : text.notInLanguage(language);
}

function clueError(reason: Reason): string {
  return reason.code === "text-too-long" ? text.clueTooLong(reason.max, reason.length) : text.clueUnreadable;
}

/** The puzzle of a filled form, or what is wrong with each field. */
export function readEntry(entry: WordEntry, random: Random): { puzzle?: Puzzle; errors: EntryErrors } {
  const { game, language } = entry;
  const clue = parseText("clue", entry.clue);
  const word = spell(entry.word, entry);
  const made = makePuzzle(
    { game, language, word, ...usualAccents(game, language), clue: clue.ok ? entry.clue : "" },
    random,
  );
  if (made.ok && clue.ok) return { puzzle: made.puzzle, errors: {} };
  return {
    errors: {
      word: made.ok ? undefined : wordError(made.reason, entry),
      clue: clue.ok ? undefined : clueError(clue.reason),
    },
  };
}
