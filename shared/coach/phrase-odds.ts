import { isSeparator } from "../words/phrase.ts";
import { absentLetters, candidates, type Knowledge } from "./knowledge.ts";
import type { Odds } from "./spelling.ts";

/**
 * The odds from the spelling model weigh as much as this many pack words, since a phrase's word may not be in the
 * pack.
 */
const SPELLING_WEIGHT = 0.5;

/** Sharpens the odds of a phrase's empty slots by the pack words that fit each of its words. */
export function withPackWords(
  known: Knowledge,
  blanks: Odds[],
  wordsOfLength: (length: number) => string[],
): Odds[] {
  if (!known.board.some(isSeparator)) return blanks;
  // A caught letter need not be in every word, so it is neither asked for nor ruled out.
  const anyWord = { ...known, caught: [], usedIn: [...known.usedIn, ...absentLetters(known)], usedOut: [] };
  const shape = known.board.map((slot) => slot ?? "_").join("");
  const lettersByBlank = shape.split(/[ -]/).flatMap((part) => {
    const board = [...part].map((slot) => (slot === "_" ? null : slot));
    const words = candidates({ ...anyWord, board }, wordsOfLength(board.length));
    return board.flatMap((shown, slot) => (shown ? [] : [words.map((word) => word.charAt(slot))]));
  });
  return blanks.map((odds, blank) => {
    const letters = lettersByBlank[blank] ?? [];
    const total = letters.length + SPELLING_WEIGHT;
    const sharpened = new Map(
      [...odds].map(([letter, share]) => [letter, (share * SPELLING_WEIGHT) / total]),
    );
    for (const letter of letters) sharpened.set(letter, (sharpened.get(letter) ?? 0) + 1 / total);
    return sharpened;
  });
}
