import { isSeparator } from "../words/phrase.ts";
import { type Knowledge, openLetters } from "./knowledge.ts";

const EDGE = " ";
const UNKNOWN = ".";
/** How common a letter is taken to be when no pack word has it, such as the French ÿ. */
const UNSEEN_SHARE = 0.0005;
/** The estimate from the wider context weighs as much as this many occurrences in the narrower one. */
const SMOOTHING = 10;

/** How often each letter stands between two others. */
export type Spelling = Map<string, number>;
/** The probability of each letter that an empty slot may hold. */
export type Odds = Map<string, number>;

export function learnSpelling(pack: readonly string[]): Spelling {
  const triples: Spelling = new Map();
  for (const word of pack) {
    const padded = EDGE + word + EDGE;
    for (let slot = 0; slot < word.length; slot++) {
      const triple = padded.slice(slot, slot + 3);
      triples.set(triple, (triples.get(triple) ?? 0) + 1);
    }
  }
  const spelling: Spelling = new Map();
  for (const [[left, letter, right], count] of triples) {
    for (const before of [left, UNKNOWN]) {
      for (const after of [right, UNKNOWN]) {
        for (const key of [`${before}${letter}${after}`, `${before}${UNKNOWN}${after}`]) {
          spelling.set(key, (spelling.get(key) ?? 0) + count);
        }
      }
    }
  }
  return spelling;
}

function likelihood(spelling: Spelling, left: string, letter: string, right: string): number {
  const between = (before: string, after: string, prior: number): number =>
    ((spelling.get(before + letter + after) ?? 0) + SMOOTHING * prior) /
    ((spelling.get(before + UNKNOWN + after) ?? 0) + SMOOTHING);
  if (!spelling.has(UNKNOWN + letter + UNKNOWN)) return UNSEEN_SHARE;
  const alone = between(UNKNOWN, UNKNOWN, 0);
  return between(left, right, (between(left, UNKNOWN, alone) * between(UNKNOWN, right, alone)) / alone);
}

/** One entry for each empty slot, judged by its two neighbours. */
export function oddsOfBlanks(known: Knowledge, spelling: Spelling): Odds[] {
  const open = openLetters(known);
  // The words of a phrase each have their own edges. An apostrophe says nothing of its neighbours.
  const neighbours = known.board.map((shown) => (shown === "'" ? null : isSeparator(shown) ? EDGE : shown));
  const padded = [EDGE, ...neighbours, EDGE];
  return known.board.flatMap((shown, slot) => {
    if (shown !== null) return [];
    const [left, right] = [padded[slot] ?? UNKNOWN, padded[slot + 2] ?? UNKNOWN];
    const weights = open.map((letter) => likelihood(spelling, left, letter, right));
    const total = weights.reduce((sum, weight) => sum + weight, 0);
    return new Map(open.map((letter, index) => [letter, (weights[index] ?? 0) / total]));
  });
}
