import { fold, isVowel, type Language } from "../alphabets.ts";
import { fail, quote, type Result } from "../failure.ts";
import { type Random, shuffled } from "../random.ts";
import type { Question } from "../rules.ts";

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

export type PlacementResult = "correct" | "incorrect";

export const MAX_ROW_LETTERS = 10;

export function startRow(word: string, scramble: string): Row {
  return { tray: [...scramble], placed: [...word].map(() => null) };
}

function refuseTrayPosition({ tray }: Pick<RowView, "tray">, from: number): string | undefined {
  if (tray.length === 0) return "The tray is empty";
  return tray[from] ? undefined : `There is no letter ${from}: the tray runs from 0 to ${tray.length - 1}`;
}

function refuseSlot(placed: Row["placed"], to: number): string | undefined {
  if (placed[to] === undefined) return `There is no slot ${to}: the slots run from 0 to ${placed.length - 1}`;
  return placed[to] ? `Slot ${to} is already filled` : undefined;
}

export function placementQuestions<View, Move extends Placement>(
  rowOf: (view: View, move: Move) => RowView,
): Question<View, Move>[] {
  return [
    {
      field: "from",
      prompt: "Please type the number of the letter you wish to move: ",
      refuse: (view, move) => refuseTrayPosition(rowOf(view, move), move.from),
    },
    {
      field: "to",
      prompt: "Please type the number of the letter's destination: ",
      refuse: (view, move) =>
        refuseSlot(
          rowOf(view, move).slots.map(({ letter }) => letter),
          move.to,
        ),
    },
  ];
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

/** The move that a reveal makes: the leftmost copy of the letter, to the leftmost empty slot. */
export function revealing({ tray, placed }: Row, word: string): Placement {
  const to = placed.indexOf(null);
  return { from: tray.indexOf(word.charAt(to)), to };
}

export function filledPlaces({ slots }: RowView): boolean[] {
  return slots.map(({ letter }) => letter !== null);
}

export function viewRow({ tray, placed }: Row, word: string, language: Language): RowView {
  return {
    tray: [...tray],
    slots: placed.map((letter, index) => ({ letter, vowel: isVowel(word.charAt(index), language) })),
  };
}

export function slotText({ letter, vowel }: Slot): string {
  return letter ?? (vowel ? "?" : "_");
}

/** The tray and the slots under their numbers, in columns that widen past position 9. */
export function rowText({ tray, slots }: RowView): { tray: string; slots: string } {
  const width = slots.length > 10 ? 2 : 1;
  const line = (cells: string[]): string =>
    `   ${cells.map((cell) => cell.padStart(width)).join(" ")}`.trimEnd();
  const numbers = (cells: unknown[]): string => line(cells.map((_, index) => `${index}`));
  return {
    tray: `${numbers(tray)}\n${line(tray)}`,
    slots: `${line(slots.map(slotText))}\n${numbers(slots)}`,
  };
}

export function sortedLetters(letters: Iterable<string>): string {
  return [...letters].sort().join("");
}

/** Checks a given scramble, or makes one that leaves few letters in place. */
export function parseScramble(
  word: string,
  given: string | undefined,
  language: Language,
  random: Random,
): Result<{ scramble: string }> {
  const rotated = word.slice(1) + word.charAt(0);
  if (given === undefined) {
    const inPlace = (scramble: string): number =>
      [...word].filter((letter, at) => letter === scramble[at]).length;
    // The rotation differs from the word whenever any order can.
    const tries = [...Array.from({ length: 20 }, () => shuffled([...word], random).join("")), rotated];
    return {
      ok: true,
      scramble: tries.reduce((best, next) => (inPlace(next) < inPlace(best) ? next : best)),
    };
  }
  const scramble = fold(given, language);
  if (sortedLetters(scramble) !== sortedLetters(word)) {
    return fail("invalid-word", `The scramble ${quote(scramble)} must have exactly the letters of the word`);
  }
  if (scramble === word && rotated !== word)
    return fail("invalid-word", "The scramble must differ from the word");
  return { ok: true, scramble };
}
