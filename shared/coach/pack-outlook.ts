import { isRepeat, type Knowledge, safeLetter } from "./knowledge.ts";
import type { Outlook } from "./outlook.ts";
import { type Search, type Spot, WAY_BACK } from "./search.ts";

function advise(known: Knowledge, spot: Spot, search: Search): string {
  const { words, counts, telling } = spot.set;
  const { keys } = search.sets;
  const fresh = [...keys].filter((letter) => !isRepeat(known, letter));
  const freshIn = (count: number): string[] =>
    fresh.filter((letter) => counts[keys.indexOf(letter)] === count);
  if (known.mode === "in") {
    // A letter that all the words hold in the same slots is free, and finds out early if the word is none of them.
    const settled = freshIn(words.length).filter((letter) => !telling.includes(keys.indexOf(letter)));
    const free = settled.find((letter) => known.caught.includes(letter)) ?? settled[0];
    if (free) return free;
  }
  const best = search.best(spot);
  // With every letter used in OUT, any is as bad as another.
  if (best !== WAY_BACK) return keys.charAt(best ?? 0);
  return safeLetter(known) ?? freshIn(0).at(-1) ?? keys.charAt(0);
}

/** Takes the word to be one of `words`, each as likely as another. */
export function packOutlook(known: Knowledge, words: readonly string[], search: Search): Outlook {
  const { keys } = search.sets;
  const set = search.sets.of(words);
  const spent = known.usedOut.map((letter) => keys.indexOf(letter));
  const spot = { set, mode: known.mode, guesses: known.guessesLeft, spent };
  const chanceOf = (losses: number): number => 1 - losses / words.length;
  return {
    advice: advise(known, spot, search),
    chance: chanceOf(search.losses(spot)),
    chanceWith: (letter) =>
      chanceOf(
        isRepeat(known, letter)
          ? search.losses({ ...spot, mode: "out", guesses: spot.guesses - 1 })
          : search.lossesAfter(spot, keys.indexOf(letter)),
      ),
    shareOf: (letter) => (set.counts[keys.indexOf(letter)] ?? 0) / words.length,
  };
}
