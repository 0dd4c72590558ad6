// A guess at a whole word while it is typed. Some people type over the letters that are placed, and some skip them.

import type { RowView } from "../../../shared/games/row/rules.ts";
import { isVowel, type Language } from "../../../shared/words/alphabets.ts";

/** The letters typed from that slot on. Every slot before it is filled. */
export interface Draft {
  from: number;
  typed: string;
}

type Letters = (string | null)[];

export function typedOver({ slots }: RowView, { from, typed }: Draft): Letters | undefined {
  const agrees = [...typed].every((letter, at) => {
    const placed = slots[from + at]?.letter;
    return placed === null || placed === letter;
  });
  return agrees ? slots.map(({ letter }, slot) => letter ?? typed[slot - from] ?? null) : undefined;
}

function typedBetween({ slots }: RowView, { typed }: Draft): Letters | undefined {
  const left = [...typed];
  const letters = slots.map(({ letter }) => letter ?? left.shift() ?? null);
  return left.length === 0 ? letters : undefined;
}

/** The row as the draft would have it, or nothing when it fits neither way. */
export function draftLetters(row: RowView, draft: Draft): Letters | undefined {
  return typedOver(row, draft) ?? typedBetween(row, draft);
}

/** The guess, once the draft fills the row. */
export function draftWord(row: RowView, draft: Draft, language: Language): string | undefined {
  const fitsVowels = (letters: Letters | undefined): boolean =>
    letters?.every((letter, slot) => !letter || isVowel(letter, language) === row.slots[slot]?.vowel) ??
    false;
  const [over, between] = [typedOver(row, draft), typedBetween(row, draft)];
  // Skipping fills the row sooner, so it counts only when typing over cannot be what is meant.
  const letters = over && (fitsVowels(over) || !fitsVowels(between)) ? over : between;
  return letters?.includes(null) ? undefined : letters?.join("");
}
