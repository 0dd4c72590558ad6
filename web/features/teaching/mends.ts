// What an edit of a class's list means for the results that pupils already have.
import { spellingOf } from "../../../shared/games/spell/rules.ts";
import type { Entry, WordList } from "../../../shared/lists/list.ts";

interface Correction {
  from: Entry;
  to: Entry;
}

export interface Changes {
  corrections: Correction[];
  removed: Entry[];
  added: Entry[];
}

/** How many letters must be added, removed, changed or swapped with a neighbour to turn one word into the other. */
function slipsBetween(one: string, other: string): number {
  const width = other.length + 1;
  const costs: number[] = [];
  const cost = (row: number, column: number): number => costs[row * width + column] ?? 0;
  for (let row = 0; row <= one.length; row++)
    for (let column = 0; column < width; column++) {
      const isSwap =
        row > 1 && column > 1 && one[row - 1] === other[column - 2] && one[row - 2] === other[column - 1];
      costs.push(
        row === 0 || column === 0
          ? row + column
          : Math.min(
              cost(row - 1, column) + 1,
              cost(row, column - 1) + 1,
              cost(row - 1, column - 1) + Number(one[row - 1] !== other[column - 1]),
              isSwap ? cost(row - 2, column - 2) + 1 : Infinity,
            ),
      );
    }
  return cost(one.length, other.length);
}

/** A correction may differ from its word in this share of the letters, or in more if both have the same clue. */
const MAX_SLIP_SHARE = 0.4;

/** Each removed word is paired with the most similar added word, if one is close enough. */
export function changesOf(before: WordList, after: Entry[]): Changes {
  const missingFrom = (entries: Entry[]) => (entry: Entry) =>
    !entries.some(({ word }) => word === entry.word);
  const removed = new Set(before.entries.filter(missingFrom(after)));
  const added = new Set(after.filter(missingFrom(before.entries)));
  const pairs = [...removed]
    .flatMap((from) =>
      [...added].map((to) => ({
        from,
        to,
        share: slipsBetween(from.word, to.word) / Math.max(from.word.length, to.word.length),
      })),
    )
    .filter(({ from, to, share }) => share <= MAX_SLIP_SHARE || (from.clue && from.clue === to.clue))
    .sort((one, other) => one.share - other.share);
  const corrections: Correction[] = [];
  for (const { from, to } of pairs)
    if (removed.has(from) && added.delete(to)) {
      removed.delete(from);
      corrections.push({ from, to });
    }
  // In Spell an accent counts, so a change to the written form alone is a correction too.
  const { game, language } = before;
  for (const from of game === "spell" ? before.entries : []) {
    const to = after.find(({ word }) => word === from.word);
    if (to && spellingOf({ ...to, language }) !== spellingOf({ ...from, language }))
      corrections.push({ from, to });
  }
  return { corrections, removed: [...removed], added: [...added] };
}
