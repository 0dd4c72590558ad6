// Typed keys are a draft of a row's word. People type the whole word or only what is missing, and with or without
// its marks. So the keys are read in all of those ways, and the tiles and the vowel slots say which readings fit.

import type { RowView, WordGuess } from "../../../shared/games/row/rules.ts";
import { isVowel, type Language, withoutMarks } from "../../../shared/words/alphabets.ts";

/** The letters that are also typed as two. */
const PAIRS: Partial<Record<Language, Record<string, string>>> = {
  de: { ss: "ß", ae: "ä", oe: "ö", ue: "ü" },
  fr: { oe: "œ", ae: "æ" },
};

export interface Draft {
  typed: string;
  /** The last word was played before these letters of it were typed, so the keys may begin with them. */
  leftOver: string;
  /** The last keys before `typed`, which gave way when the row was full. */
  earlier?: string;
  /** Set on a word that began among earlier keys, which may not be meant. It waits for Enter, and a key goes on from this. */
  setAside?: Draft;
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
  // Someone who taps tiles has no draft, and their moves need not wait for its readings.
  if (!draft.typed) return row.slots.map(({ letter }) => letter);
  const [best = readings(row, draft, language)[0]] = fitting(row, draft, language);
  return filledWith(row, best?.letters ?? []);
}

/** The keys without their first one, without their first two, and so on. */
function endsOf(keys: string): Draft[] {
  return [...keys].slice(1).map((_, at) => ({ ...NO_DRAFT, typed: keys.slice(at + 1) }));
}

/** The longest end of the draft that fits the row. */
export function fittingEnd(row: RowView, draft: Draft, language: Language): Draft {
  const fits = (end: Draft): boolean => fitting(row, end, language).length > 0;
  return [draft, ...endsOf(draft.typed)].find(fits) ?? { ...NO_DRAFT, leftOver: draft.leftOver };
}

/** A key that has no room begins a new draft, unless the word is being typed again from its start, as in `capcapaci`. */
function extended(row: RowView, draft: Draft, key: string, language: Language): Draft {
  const longer = { ...draft, typed: draft.typed + key };
  const isRefused = !draftLetters(row, draft, language).includes(null) && !draftedWord(row, draft, language);
  if (!isRefused && readings(row, longer, language).length > 0) return longer;
  const isTypedAgain = (end: Draft): boolean => {
    const before = draftLetters(row, { ...draft, typed: longer.typed.slice(0, -end.typed.length) }, language);
    const agrees = (letter: string | null, slot: number): boolean =>
      !letter || letter === (before[slot] ?? letter);
    return fitting(row, end, language).length > 0 && draftLetters(row, end, language).every(agrees);
  };
  return endsOf(longer.typed).find(isTypedAgain) ?? { ...NO_DRAFT, typed: key };
}

/** Whatever slips came before, keys that end in a whole word put that word in the slots. */
export function withKey(row: RowView, shown: Draft, key: string, language: Language): Draft {
  const draft = shown.setAside ?? shown;
  // A letter may be typed as two keys.
  const keys = `${draft.earlier ?? ""}${draft.typed}${key}`.slice(-2 * row.slots.length - 1);
  const longer = extended(row, draft, key, language);
  const next = { ...longer, earlier: keys.slice(0, -longer.typed.length) };
  const isWord = (each: Draft): boolean => !!draftedWord(row, each, language);
  const found = next.earlier && !isWord(next) && endsOf(keys).find(isWord);
  return found ? { ...found, setAside: next } : next;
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
    isSettled: !draft.setAside && all.every(leadsHere),
    leftOver: unreached > 0 ? word.slice(-unreached) : "",
  };
}
