// Which word someone meant, when what they typed is no word.
import { playedWord } from "./written.ts";

function withoutAccents(word: string): string {
  // Most words have none, and thousands are compared at a keystroke.
  return /^[a-z]*$/.test(word) ? word : playedWord(word, "en");
}

function withoutDoubles(word: string): string {
  return word.replace(/(.)\1/g, "$1");
}

/** How unlikely it is that `typed` is a slip for `word`, or `Infinity` if it is not one. */
function slipCost(typed: string, word: string): number {
  if (typed[0] === word[0] && withoutDoubles(typed) === withoutDoubles(word)) return 1;
  let same = 0;
  while (same < typed.length && typed[same] === word[same]) same += 1;
  const [one, other] = [typed.slice(same), word.slice(same)];
  if (one[0] === other[1] && one[1] === other[0] && one.slice(2) === other.slice(2)) return 1;
  if (one.slice(1) === other || other.slice(1) === one) return 2;
  return one.slice(1) === other.slice(1) ? 3 : Infinity;
}

/**
 * Returns the word of which `typed` is the likeliest misspelling. Accents are the likeliest slips, then doubled and
 * swapped letters, then a missing or extra letter, then a wrong one. The earlier word wins a tie.
 */
export function nearestWord(typed: string, words: readonly string[]): string | undefined {
  const near = words.filter(({ length }) => Math.abs(length - typed.length) <= 2);
  const bare = withoutAccents(typed);
  const costs = near
    .map((word) => word.toLowerCase())
    .map((word) => (withoutAccents(word) === bare ? 0 : slipCost(typed, word)));
  const least = costs.reduce((one, other) => Math.min(one, other), Infinity);
  return least < Infinity ? near[costs.indexOf(least)] : undefined;
}
