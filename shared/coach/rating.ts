import type { Assessment } from "./coach.ts";
import { absentLetters, isPresent, isRepeat, type Knowledge, safeLetter } from "./knowledge.ts";

/**
 * `best` is the coach's own letter, and `cautious` a safe way back where a gamble had better odds.
 * `weak` and `wasted` are mistakes.
 */
export type Rating = "best" | "good" | "cautious" | "weak" | "wasted";

export function isCriticism(rating: Rating | undefined): boolean {
  return rating === "wasted" || rating === "weak" || rating === "cautious";
}

/** A move is weak when it gives away this much of the chance to win. */
const WEAK_REGRET = 0.05;
/**
 * A move is also weak when it is this much likelier than the coach's to cost a guess. That shows even while the
 * chance is 100%.
 */
const WEAK_RISK = 0.4;

/** Whether the board and the keys alone showed that the letter would cost a guess. */
function isSlip(known: Knowledge, letter: string): boolean {
  if (isRepeat(known, letter)) return true;
  return known.mode === "in" ? absentLetters(known).includes(letter) : isPresent(known, letter);
}

/**
 * On the last guess in OUT, returns a letter that is known to be absent. No gamble beats it there, since a catch ends
 * the game.
 */
export function lastWayBack(known: Knowledge): string | undefined {
  return known.mode === "out" && known.guessesLeft === 1 ? safeLetter(known) : undefined;
}

/** Rates a letter by what could be known before the move, so a lucky long shot is still weak. */
export function rate(letter: string, known: Knowledge, outlook: Assessment): Rating {
  const riskOf = (each: string): number =>
    known.mode === "in" ? 1 - outlook.shareOf(each) : outlook.shareOf(each);
  const risk = riskOf(letter);
  if (isSlip(known, letter) || risk === 1) return "wasted";
  if (letter === outlook.advice) return "best";
  if (risk > 0 && lastWayBack(known)) return "weak";
  const gain = outlook.chanceWith(letter) - outlook.chance;
  const isWorse = gain <= -WEAK_REGRET;
  if (risk === 0) return known.mode === "out" && isWorse ? "cautious" : "good";
  // A letter with better odds than the coach's is no mistake, whatever its risk.
  if (gain > 0) return "good";
  return isWorse || risk - riskOf(outlook.advice) >= WEAK_RISK ? "weak" : "good";
}

/** Rates a letter only where the board alone proves it right or wrong, without any word list. */
export function rateByBoard(letter: string, known: Knowledge): Rating | undefined {
  if (isSlip(known, letter)) return "wasted";
  return isPresent(known, letter) || absentLetters(known).includes(letter) ? "good" : undefined;
}
