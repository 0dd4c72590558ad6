import { LANGUAGES } from "../../words/alphabets.ts";
import type { Dealer } from "../../words/dealer.ts";
import type { ClimbPuzzle } from "./rules.ts";

/** A climb has no pack of its own. The code that chooses its words loads on demand, as a pack does. */
export const climbDealer: Dealer<ClimbPuzzle> = {
  languages: LANGUAGES,
  firstDaily: "2027-01-01",
  daily: async (day, language) => (await import("./ladder.ts")).dailyLadder(day, language),
  deal: async (dealing, language) => (await import("./ladder.ts")).dealLadder(dealing, language),
};
