import type { Puzzle } from "../engine/model.ts";
import { MAX_STEPS } from "../games/climb/config.ts";
import type { ListGame, WordList } from "./list.ts";

/** Any list can be played in each of these ways, whichever game it was made for. */
export const WAYS = ["in-and-out", "jumble", "spell", "climb"] as const satisfies (ListGame | "climb")[];
export type Way = (typeof WAYS)[number];

/** Whether it is of a game in which a list's word is played by itself. */
export function isListPuzzle(puzzle: Puzzle): puzzle is Extract<Puzzle, { game: ListGame }> {
  return WAYS.some((way) => way !== "climb" && way === puzzle.game);
}

export function countPlayed({ entries }: Pick<WordList, "entries">, way: Way): number {
  return way === "climb" ? Math.min(entries.length, MAX_STEPS) : entries.length;
}
