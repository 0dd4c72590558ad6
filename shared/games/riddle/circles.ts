// Which letters of a riddle's words are circled, and in which order the words stand.
import { isOffensive } from "../../lists/offensive.ts";
import { type Random, shuffled } from "../../random.ts";
import type { Language } from "../../words/alphabets.ts";
import type { RiddleRow } from "./rules.ts";

export interface RowWord {
  word: string;
  scramble: string;
}

/** A word, and the letters of the answer that it supplies. */
export interface Share extends RowWord {
  letters: string[];
}

export interface Setting {
  /** The answer's letters alone. */
  solution: string;
  language: Language;
  random: Random;
}

const TRIES = 16;
const GIVEAWAY_RUN = 3;

export function runs(text: string, length: number): string[] {
  return [...text.slice(length - 1)].map((_, start) => text.slice(start, start + length));
}

function hasSpare({ word, letters }: Share, letter: string): boolean {
  let slot = word.indexOf(letter);
  for (const taken of letters) if (taken === letter) slot = word.indexOf(letter, slot + 1);
  return slot >= 0;
}

/**
 * Shares out as many letters as the words can hold, evenly, with the first letters served first. This is bipartite
 * matching by augmenting paths: a full word makes room by passing one of its letters on. No word is circled whole.
 */
export function shareOut(
  letters: string[],
  words: RowWord[],
  maxCircles: number,
): { shares: Share[]; left: string[] } {
  const shares = words.map(({ word, scramble }): Share => ({ word, scramble, letters: [] }));
  const give = (letter: string, limit: number, tried: Share[]): boolean =>
    shares.some((share) => {
      if (tried.includes(share) || !hasSpare(share, letter)) return false;
      tried.push(share);
      const count = share.letters.length;
      const hasRoom = count < Math.min(limit, share.word.length - 1);
      const at = hasRoom ? count : share.letters.findIndex((other) => give(other, limit, tried));
      if (at >= 0) share.letters[at] = letter;
      return at >= 0;
    });
  let left = letters;
  for (let limit = 1; limit <= maxCircles; limit++) {
    // The words that one letter found no way through are dead ends for the next, until something moves.
    let tried: Share[] = [];
    left = left.filter((letter) => {
      const isGiven = give(letter, limit, tried);
      if (isGiven) tried = [];
      return !isGiven;
    });
  }
  return { shares, left };
}

function circle({ word, scramble, letters }: Share): RiddleRow {
  const circled: number[] = [];
  for (const letter of letters) {
    circled.push([...word].findIndex((each, slot) => each === letter && !circled.includes(slot)));
  }
  return { word, scramble, circled: circled.sort((a, b) => a - b) };
}

/** The answer's tray, for someone who solves from the top, left to right. */
export function trayOf(rows: RiddleRow[]): string {
  return rows.map(({ word, circled }) => circled.map((slot) => word.charAt(slot)).join("")).join("");
}

/**
 * Circles the letters of `solution` in words that hold them all, so that its tray is a fair and clean scramble. Other
 * circles are tried before another order of the words.
 */
export function arrange(
  words: RowWord[],
  { maxCircles, mayReorder }: { maxCircles: number; mayReorder: boolean },
  { solution, language, random }: Setting,
): RiddleRow[] | undefined {
  const giveaways = runs(solution, GIVEAWAY_RUN);
  const hasOneOrder = new Set(solution).size === 1;
  // An answer such as "ha ha ha" may have no order without one of its runs.
  let secondBest: RiddleRow[] | undefined;
  for (let tries = 0; tries < TRIES; tries++) {
    const reorders = mayReorder && tries >= TRIES / 2;
    // The first try is always the same, so that a swap moves few of the other words' circles.
    const letters = tries === 0 ? [...solution] : shuffled([...solution], random);
    const rows = shareOut(letters, reorders ? shuffled(words, random) : words, maxCircles).shares.map(circle);
    const tray = trayOf(rows);
    if ((tray === solution && !hasOneOrder) || isOffensive(tray, language)) continue;
    if (!giveaways.some((run) => tray.includes(run))) return rows;
    secondBest ??= rows;
  }
  return secondBest;
}
