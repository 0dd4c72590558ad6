// Typed keys are a draft of a row's word. People type the whole word or only what is missing, and with or without
// its marks. So the keys are read in all of those ways, and the tiles and the vowel slots say which readings fit.

import { type RowView, type WordGuess, withoutMarks } from "../../../shared/games/row/rules.ts";
import { isVowel, type Language } from "../../../shared/words/alphabets.ts";

/** The letters that are also typed as two. */
const PAIRS: Partial<Record<Language, Record<string, string>>> = {
  de: { ss: "ß", ae: "ä", oe: "ö", ue: "ü" },
  fr: { oe: "œ", ae: "æ" },
};

export interface Draft {
  typed: string;
  /** The last word was played before these letters of it were typed, so the keys may begin with them. */
  leftOver: string;
}

export const NO_DRAFT: Draft = { typed: "", leftOver: "" };

/** One way to take the keys: their letters for the empty slots, and how many slots they have not reached. */
interface Reading {
  letters: string[];
  unreached: number;
}

/** A draft that has a letter for every empty slot, and fits. */
export interface DraftedWord {
  guess: WordGuess;
  /** Whether more keys could not make another word of it. */
  isSettled: boolean;
  leftOver: string;
}

/** Reads keys along a path of slots. A key must match a letter that is there, and fills a slot that is empty. */
function readAlong(path: (string | null)[], keys: string, row: RowView, language: Language): Reading[] {
  if (!keys) return [{ letters: [], unreached: path.length }];
  const [placed, ...onward] = path;
  if (placed === undefined) return [];
  const take = (letter: string, length: number): Reading[] =>
    placed && ![placed, withoutMarks(placed)].includes(letter)
      ? []
      : readAlong(onward, keys.slice(length), row, language).map((reading) =>
          placed ? reading : { ...reading, letters: [letter, ...reading.letters] },
        );
  const pair = PAIRS[language]?.[keys.slice(0, 2)];
  const isPairAtHand = pair && (placed || row.tray.includes(pair));
  return [...(isPairAtHand ? take(pair, 2) : []), ...take(keys.charAt(0), 1)];
}

/** Every reading that the row has room for. */
function readings(row: RowView, { typed, leftOver }: Draft, language: Language): Reading[] {
  const whole = row.slots.map(({ letter }) => letter);
  const paths = [whole, whole.filter((letter) => !letter)];
  return [...(leftOver ? paths.map((path) => [...leftOver, ...path]) : []), ...paths].flatMap((path) =>
    readAlong(path, typed, row, language),
  );
}

function without(letters: string[], taken: string[]): string[] {
  return [...taken.reduce((left, letter) => left.replace(letter, ""), letters.join(""))];
}

function marked(letters: string[]): string[] {
  return letters.filter((letter) => letter !== withoutMarks(letter));
}

/** The readings that the board does not rule out, the fullest first. */
function fitting(row: RowView, draft: Draft, language: Language): Reading[] {
  const empty = row.slots.filter(({ letter }) => !letter);
  // The tiles that a riddle's answer has yet to collect could be any letters.
  const unknown = empty.length - row.tray.length;
  const fits = ({ letters }: Reading): boolean =>
    letters.every((letter, at) => isVowel(letter, language) === empty[at]?.vowel) &&
    without(marked(letters), row.tray).length <= unknown &&
    without(letters.map(withoutMarks), row.tray.map(withoutMarks)).length <= unknown;
  return readings(row, draft, language)
    .filter(fits)
    .sort((one, other) => other.letters.length - one.letters.length);
}

/** The row with those letters in its empty slots. A plain letter takes its mark from the tiles, if they agree on it. */
function filledWith({ slots, tray }: RowView, letters: string[]): (string | null)[] {
  const free = without(tray, marked(letters));
  const waiting = letters.map((letter) => {
    const [form = letter, other] = new Set(free.filter((tile) => withoutMarks(tile) === letter));
    return other ? letter : form;
  });
  return slots.map(({ letter }) => letter ?? waiting.shift() ?? null);
}

/** The row as the draft shows it. Keys that do not fit are shown too, so that they can be mended. */
export function draftLetters(row: RowView, draft: Draft, language: Language): (string | null)[] {
  const [best = readings(row, draft, language)[0]] = fitting(row, draft, language);
  return filledWith(row, best?.letters ?? []);
}

/** The longest end of the draft that fits the row. One that begins as the draft did is a fresh start, and comes first. */
export function fittingEnd(row: RowView, draft: Draft, language: Language): Draft {
  const ends = [...draft.typed].map((_, from) =>
    from ? { ...NO_DRAFT, typed: draft.typed.slice(from) } : draft,
  );
  const fit = ends.filter((end) => fitting(row, end, language).length > 0);
  return (
    fit.find(({ typed }) => typed.startsWith(draft.typed.slice(0, 2))) ?? fit[0] ?? { ...draft, typed: "" }
  );
}

/**
 * A key after a refused draft begins a new one. But the row may only have filled up while a word was typed again:
 * `capacapac` ends in `capac`, which agrees with the keys that broke off before it.
 */
function afterRefusal(row: RowView, draft: Draft, key: string, language: Language): Draft {
  const keys = draft.typed + key;
  const end = fittingEnd(row, { ...draft, typed: keys }, language);
  const brokenOff = draftLetters(row, { ...draft, typed: keys.slice(0, -end.typed.length) }, language);
  const agrees = draftLetters(row, end, language).every(
    (letter, slot) => !letter || letter === (brokenOff[slot] ?? letter),
  );
  const isAnagram = without(row.tray.map(withoutMarks), [...draft.typed].map(withoutMarks)).length === 0;
  return end.typed.length > 1 && agrees && !isAnagram ? end : { ...NO_DRAFT, typed: key };
}

/** When the row has no room for a key, earlier ones give way to it. So a word can be typed again from its start. */
export function withKey(row: RowView, draft: Draft, key: string, language: Language): Draft | undefined {
  if (!draftLetters(row, draft, language).includes(null) && !draftedWord(row, draft, language))
    return afterRefusal(row, draft, key, language);
  const longer = { ...draft, typed: draft.typed + key };
  const kept = readings(row, longer, language).length > 0 ? longer : fittingEnd(row, longer, language);
  return kept.typed ? kept : undefined;
}

export function draftedWord(row: RowView, draft: Draft, language: Language): DraftedWord | undefined {
  const all = fitting(row, draft, language);
  const filled = filledWith(row, all[0]?.letters ?? []);
  if (filled.includes(null)) return undefined;
  const word = filled.join("");
  const added = [...word].filter((_, slot) => !row.slots[slot]?.letter);
  const plain = added.map(withoutMarks);
  // A shorter reading leads to this word too if it agrees so far, and has at most one vowel and one consonant to come.
  const leadsHere = ({ letters }: Reading): boolean => {
    const toCome = [...new Set(plain.slice(letters.length))];
    return (
      letters.every((letter, at) => withoutMarks(letter) === plain[at]) &&
      new Set(toCome.map((letter) => isVowel(letter, language))).size === toCome.length &&
      (toCome.length === 0 || row.tray.length === added.length)
    );
  };
  const unreached = Math.max(...all.map((reading) => reading.unreached));
  return {
    // The tiles cannot tell which E of ECRIRE is the É, so the rules are asked to overlook that.
    guess: { word, ...(without(row.tray, added).length > 0 && { accents: "loose" }) },
    isSettled: all.every(leadsHere),
    leftOver: unreached > 0 ? word.slice(-unreached) : "",
  };
}
