import { LANGUAGES } from "../../words/alphabets.ts";
import type { Dealer } from "../../words/dealer.ts";
import type { ClimbPuzzle } from "./rules.ts";

/** Its ladders load when one is first asked for, as another game's packs do. */
export const climbDealer: Dealer<ClimbPuzzle> = {
  languages: LANGUAGES,
  firstDaily: "2027-01-01",
  daily: async (day, language) => (await import("./ladders.ts")).dailyLadder(day, language),
  deal: async (dealing, language) => (await import("./ladders.ts")).dealLadder(dealing, language),
};
