// A player's best climb and their streak of daily climbs. Neither reads the whole history.
import type { Language } from "../../shared/words/alphabets.ts";
import { readRecent, streaksOf } from "./stats.ts";
import { type BestClimb, bestClimbOf, type ClimbKind } from "./totals.ts";
import type { Transaction } from "./transaction.ts";

/** The finished climb with the most words, and then the most lives. There is none until a word has been solved. */
export function readBestClimb(
  transaction: Transaction,
  language: Language,
  kind: ClimbKind,
): Promise<BestClimb | undefined> {
  return bestClimbOf(language, kind).read(transaction);
}

/** The days in a row on which the daily climb was finished on time, with at least one word solved. */
export async function readClimbStreak(
  transaction: Transaction,
  language: Language,
  today: string,
): Promise<number> {
  const dailies = await readRecent(transaction, { game: "climb", language }, today);
  return streaksOf(dailies, "climb", today).currentStreak;
}
