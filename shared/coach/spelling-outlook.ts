import { keysFor } from "../games/in-and-out/accents.ts";
import { type Random, seededRandom, shuffled } from "../random.ts";
import { keysOf } from "./alphabet.ts";
import { isPresent, isRepeat, type Knowledge, safeLetter } from "./knowledge.ts";
import type { Outlook } from "./outlook.ts";
import type { Odds } from "./spelling.ts";

const SAMPLES = 200;

function drawLetter(odds: Odds, random: Random): string {
  let rest = random();
  let drawn = "";
  for (const [letter, probability] of odds) {
    drawn = letter;
    rest -= probability;
    if (rest < 0) break;
  }
  return drawn;
}

/** With loose accents, a key has the odds of all its forms. */
function byKey(odds: Odds, known: Knowledge): Odds {
  const merged: Odds = new Map();
  for (const [letter, probability] of odds) {
    const key = keysFor(letter, known);
    merged.set(key, (merged.get(key) ?? 0) + probability);
  }
  return merged;
}

/** Sets of letters that the empty slots might hold. */
function drawFillings(known: Knowledge, blanks: Odds[]): Set<string>[] {
  const random = seededRandom("fillings");
  const owed = known.caught.filter((letter) => !known.usedIn.includes(letter));
  return Array.from({ length: SAMPLES }, () => {
    const slots = owed.length > 0 ? shuffled(blanks, random).slice(owed.length) : blanks;
    return new Set([...owed, ...slots.map((odds) => drawLetter(odds, random))]);
  });
}

/** Whether playing `first`, and then down `order` with safe ways back, finds all the hidden letters. */
function wins(known: Knowledge, hidden: Set<string>, first: string, order: string[]): boolean {
  const held = hidden.has(first) || isPresent(known, first);
  const repeat = isRepeat(known, first);
  let guesses = known.guessesLeft - (repeat || held === (known.mode === "out") ? 1 : 0);
  let unfound = hidden.size - (known.mode === "in" && hidden.has(first) ? 1 : 0);
  for (const letter of order) {
    if (guesses === 0 || unfound === 0) break;
    if (letter === first && (known.mode === "in" || !held)) continue;
    if (hidden.has(letter)) unfound -= 1;
    else guesses -= 1;
  }
  return guesses > 0 && unfound === 0;
}

/**
 * The outlook for a word that the pack lacks. It advises the likeliest letter given the neighbouring ones, and
 * estimates the chances from a sample.
 */
export function spellingOutlook(known: Knowledge, letterOdds: Odds[]): Outlook {
  const blanks = letterOdds.map((odds) => byKey(odds, known));
  const shareOf = (letter: string): number =>
    isPresent(known, letter) ? 1 : 1 - blanks.reduce((none, odds) => none * (1 - (odds.get(letter) ?? 0)), 1);
  const ranked = keysOf(known)
    .map((letter) => ({ letter, share: shareOf(letter) }))
    .sort((one, other) => other.share - one.share);
  const order = ranked.flatMap(({ letter, share }) =>
    share > 0 && !known.usedIn.includes(letter) ? letter : [],
  );
  const wayBack = safeLetter(known) ?? ranked.findLast(({ letter }) => !isRepeat(known, letter))?.letter;
  const advice = (known.mode === "in" ? order[0] : wayBack) ?? "a";
  const fillings = drawFillings(known, blanks);
  const chanceWith = (letter: string): number =>
    fillings.filter((hidden) => wins(known, hidden, letter, order)).length / SAMPLES;
  return { advice, chance: chanceWith(advice), chanceWith, shareOf };
}
