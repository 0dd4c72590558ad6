import type { Language } from "../../shared/words/alphabets.ts";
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
