// The search for words whose letters hold a riddle's answer. It is greedy, and its work has a fixed bound.
import { fail, type Result } from "../../api/failure.ts";
import { shuffled } from "../../random.ts";
import { arrange, type RowWord, type Setting, type Share, shareOut } from "./circles.ts";
import { MAX_ROWS, MIN_ROWS } from "./parse.ts";
import type { RiddleRow } from "./rules.ts";

export interface Search extends Setting {
  kept: RowWord[];
  /** The index among the kept words at which the new words are inserted. */
  gap: number;
  preferred: RowWord[];
  pack: RowWord[];
  /** Whether a preferred word, or one of the pack, may be a row. */
  allows(word: string): boolean;
}

const USUAL_CIRCLES = 4;
const MOST_CIRCLES = 6;
/** The most circles that a word may have, in each attempt. */
const ATTEMPTS = [
  USUAL_CIRCLES,
  USUAL_CIRCLES,
  USUAL_CIRCLES,
  5,
  5,
  MOST_CIRCLES,
  MOST_CIRCLES,
  MOST_CIRCLES,
];
/** Words of five or six letters come first. */
const LENGTHS = [
  [5, 6],
  [4, 7],
  [8, 9, 10],
];
/** How many words of each group of lengths are looked at for one row. */
const SAMPLE = 120;
/** The letters in rough order of rarity across the five languages. Letters with marks are rarer than all of these. */
const RAREST_FIRST = "qjxwzkyvfbghmpdcusnloitrae";

/** How many of the wanted letters the word can supply. */
function gain(word: string, wanted: string[]): number {
  let count = 0;
  let slot = -1;
  // Equal letters stand side by side in `wanted`.
  for (let at = 0; at < wanted.length; at++) {
    const letter = wanted[at] ?? "";
    if (letter !== wanted[at - 1]) slot = word.indexOf(letter);
    else if (slot >= 0) slot = word.indexOf(letter, slot + 1);
    if (slot >= 0) count++;
  }
  return Math.min(count, word.length - 1);
}

function rarestFirst(letters: Iterable<string>): string[] {
  return [...letters].sort().sort((a, b) => RAREST_FIRST.indexOf(a) - RAREST_FIRST.indexOf(b));
}

/** Once the answer is covered, a further row takes over a letter from a word that has several. */
function wantedOf(shares: Share[], left: string[], letters: string[]): string[] {
  if (left.length > 0) return left;
  const spare = shares.flatMap((share) => share.letters.slice(1));
  return spare.length > 0 ? rarestFirst(spare).reverse() : letters.toReversed();
}

export function chooseRows(search: Search): Result<{ rows: RiddleRow[] }> {
  const { solution, kept, pack, allows, random } = search;
  const letters = rarestFirst(solution);
  const fewestRows = Math.max(MIN_ROWS, Math.ceil(letters.length / USUAL_CIRCLES));

  const holders = new Map<string, RowWord[]>();
  function holding(letter: string, lengths: number[]): RowWord[] {
    const key = letter + lengths;
    const found =
      holders.get(key) ?? pack.filter(({ word }) => word.includes(letter) && lengths.includes(word.length));
    holders.set(key, found);
    return found;
  }

  /** From a random start, the first word that supplies `enough` of the letters, or else the one that supplies most. */
  function bestOf(
    groups: Iterable<RowWord[]>,
    wanted: string[],
    enough: number,
    rows: RowWord[],
  ): RowWord | undefined {
    let best: RowWord | undefined;
    let most = 0;
    for (const group of groups) {
      const start = Math.floor(random() * group.length);
      for (let step = 0; step < Math.min(SAMPLE, group.length); step++) {
        const candidate = group[(start + step) % group.length] as RowWord;
        const count = gain(candidate.word, wanted);
        if (count <= most || !allows(candidate.word)) continue;
        if (rows.some(({ word }) => word.slice(0, 4) === candidate.word.slice(0, 4))) continue;
        if (count >= enough) return candidate;
        [best, most] = [candidate, count];
      }
    }
    return best;
  }

  /** The pack's words that have each letter in turn, the usual lengths first. */
  function* packGroups(wanted: string[]): Generator<RowWord[]> {
    for (const letter of wanted) for (const lengths of LENGTHS) yield holding(letter, lengths);
  }

  /** Each new row takes the rarest letter left, and its even share of the others. */
  function cover(
    preferredRows: number,
    maxCircles: number,
    minRows: number,
  ): { shares: Share[]; left: string[] } {
    const rows = [...kept];
    const preferred = preferredRows > 0 ? shuffled(search.preferred, random) : [];
    for (;;) {
      const { shares, left } = shareOut(letters, rows, maxCircles);
      if (rows.length === MAX_ROWS || (rows.length >= minRows && left.length === 0)) return { shares, left };
      const wanted = wantedOf(shares, left, letters);
      const evenShare = Math.ceil(left.length / Math.max(1, fewestRows - rows.length));
      const enough =
        maxCircles > USUAL_CIRCLES ? Math.min(maxCircles, left.length) : Math.min(maxCircles, evenShare);
      const next =
        (rows.length < kept.length + preferredRows && bestOf([preferred], wanted, enough, rows)) ||
        bestOf(packGroups(left.length > 0 ? left.slice(0, 1) : wanted), wanted, enough, rows);
      if (!next) return { shares, left: rows.length < MIN_ROWS && left.length === 0 ? letters : left };
      rows.push(next);
    }
  }

  const lacking = [...new Set(letters)].filter(
    (letter) =>
      !kept.some(({ word }) => word.includes(letter)) &&
      ![search.preferred, pack].some((words) =>
        words.some(({ word }) => word.includes(letter) && allows(word)),
      ),
  );
  if (lacking.length > 0) return fail("invalid-word", { code: "letters-uncovered", letters: lacking });

  // Preferred words may leave too much for the other rows, so each attempt takes one fewer of them.
  const withPreferred = Array.from(
    { length: search.preferred.length > 0 ? MAX_ROWS - kept.length : 0 },
    (_, at) => ({
      preferredRows: MAX_ROWS - kept.length - at,
      maxCircles: USUAL_CIRCLES,
    }),
  );
  let trouble = letters;
  let minRows = MIN_ROWS;
  for (const { preferredRows, maxCircles } of [
    ...withPreferred,
    ...ATTEMPTS.map((maxCircles) => ({ preferredRows: 0, maxCircles })),
  ]) {
    const { shares, left } = cover(preferredRows, maxCircles, minRows);
    const words = kept.toSpliced(search.gap, 0, ...shuffled(shares.slice(kept.length), random));
    // Kept words change places only as a last resort.
    const mayReorder = kept.length === 0 || maxCircles === MOST_CIRCLES;
    const rows = left.length === 0 && arrange(words, { maxCircles, mayReorder }, search);
    if (rows) return { ok: true, rows };
    // The kept words may spell something rude until a further row takes some of their letters.
    if (left.length === 0 && kept.length > 0 && maxCircles > USUAL_CIRCLES)
      minRows = Math.max(MIN_ROWS, Math.min(letters.length, shares.length + 1));
    if (left.length > 0 && left.length < trouble.length) trouble = left;
  }
  return fail("invalid-word", { code: "letters-uncovered", letters: [...new Set(trouble)] });
}
