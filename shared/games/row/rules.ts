import { fail, type Result } from "../../api/failure.ts";
import type { Reason } from "../../api/reasons.ts";
import { isVowel, type Language, notInAlphabet, withoutMarks } from "../../words/alphabets.ts";
import { filledLetters, isSeparator, lettersOf, spacedLike } from "../../words/phrase.ts";

/** A tray of letters over the slots of one word: all of a Jumble, or one line of a riddle. */
export interface Row {
  tray: string[];
  placed: (string | null)[];
}

export interface Slot {
  letter: string | null;
  vowel: boolean;
}

export interface RowView {
  tray: string[];
  slots: Slot[];
  clue?: string | null;
}

export interface Placement {
  from: number;
  to: number;
}

/** A guess at all of a row's letters at once. It holds no separators. */
export interface WordGuess {
  word: string;
  /** The guess is right even if its marks are not. */
  accents?: "loose";
}

export type PlacementResult = "correct" | "incorrect";

export function startRow(word: string, scramble: string): Row {
  return {
    tray: [...scramble],
    placed: [...word].map((character) => (isSeparator(character) ? character : null)),
  };
}

export function refuseTrayPosition({ tray }: Pick<RowView, "tray">, from: number): Reason | undefined {
  if (tray.length === 0) return { code: "tray-empty" };
  return tray[from] ? undefined : { code: "no-such-letter", from, last: tray.length - 1 };
}

export function refuseSlot(placed: Row["placed"], to: number): Reason | undefined {
  if (placed[to] === undefined) return { code: "no-such-slot", to, last: placed.length - 1 };
  return placed[to] ? { code: "slot-filled", to } : undefined;
}

export function place(
  row: Row,
  word: string,
  { from, to }: Placement,
): Result<{ row: Row; result: PlacementResult }> {
  const refusal = refuseTrayPosition(row, from) ?? refuseSlot(row.placed, to);
  if (refusal) return fail("move-refused", refusal);
  const letter = word.charAt(to);
  if (row.tray[from] !== letter) return { ok: true, row, result: "incorrect" };
  return {
    ok: true,
    row: { tray: row.tray.toSpliced(from, 1), placed: row.placed.with(to, letter) },
    result: "correct",
  };
}

/** Judges a guess at the whole word. A refusal tells only what the row shows already. */
export function guessWord(
  row: Row,
  word: string,
  { word: letters, accents }: WordGuess,
  language: Language,
): Result<{ row: Row; result: PlacementResult }> {
  const stray = notInAlphabet(letters, language);
  if (stray) return fail("move-refused", stray);
  const wanted = lettersOf(word).length;
  if (letters.length !== wanted)
    return fail("move-refused", { code: "guess-length", wanted, length: letters.length });
  const guess = spacedLike(row.placed, letters);
  const slot = row.placed.findIndex((letter, at) => letter !== null && letter !== guess[at]);
  if (slot >= 0) return fail("move-refused", { code: "guess-contradicts", slot, letter: word.charAt(slot) });
  return (accents ? withoutMarks(guess) === withoutMarks(word) : guess === word)
    ? { ok: true, row: { tray: [], placed: [...word] }, result: "correct" }
    : { ok: true, row, result: "incorrect" };
}

/** The move that a reveal makes: the leftmost copy of the letter, to the leftmost empty slot. */
export function revealing({ tray, placed }: Row, word: string): Placement {
  const to = placed.indexOf(null);
  return { from: tray.indexOf(word.charAt(to)), to };
}

export function filledSlots({ slots }: RowView): boolean[] {
  return filledLetters(slots.map(({ letter }) => letter));
}

export function viewRow({ tray, placed }: Row, word: string, language: Language): RowView {
  return {
    tray: [...tray],
    slots: placed.map((letter, index) => ({ letter, vowel: isVowel(word.charAt(index), language) })),
  };
}
