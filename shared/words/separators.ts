// A word may be a phrase. Its separators show from the start, and are never guessed.
// This is all that the first board needs of phrases. The rest is in phrase.ts, which loads later.

export type Separator = " " | "-" | "'";

export function isSeparator(place: string | null): place is Separator {
  return place === " " || place === "-" || place === "'";
}

/** Of a board's places, those that take a letter: each is `true` once it is filled. */
export function filledLetters(places: readonly (string | null)[]): boolean[] {
  return places.filter((place) => !isSeparator(place)).map(Boolean);
}
