// A word may be a phrase. Its separators show from the start, and are never guessed.

export type Separator = " " | "-" | "'";

export function isSeparator(slot: string | null): slot is Separator {
  return slot === " " || slot === "-" || slot === "'";
}

/** Of a board's slots, those that take a letter: each is `true` once it is filled. */
export function filledLetters(slots: readonly (string | null)[]): boolean[] {
  return slots.filter((slot) => !isSeparator(slot)).map(Boolean);
}

export function lettersOf(word: string): string {
  return [...word].filter((character) => !isSeparator(character)).join("");
}

/** Sets letters, in order, between the separators of a board. */
export function spacedLike(slots: readonly (string | null)[], letters: string): string {
  const left = [...letters];
  return slots.map((slot) => (isSeparator(slot) ? slot : left.shift())).join("");
}

/** Gives each separator its plain form, whatever a keyboard or a word processor made of it. */
export function straighten(typed: string): string {
  return typed
    .replace(/[\p{Zs}\t]+/gu, " ")
    .replace(/[\u2010-\u2015\u2212\ufe63\uff0d]/g, "-")
    .replace(/[`´‘’‛′\u02b9\u02bb\u02bc\uff07]/g, "'");
}

/** Returns a word as its author wrote it, for showing once it is no secret. */
export function asWritten({ word, written }: { word: string; written?: string | undefined }): string {
  return written ?? word;
}
