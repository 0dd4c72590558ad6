import type { Puzzle } from "../engine/model.ts";
import { capitals } from "../words/alphabets.ts";
import { asWritten } from "../words/phrase.ts";
import { rulesOf } from "./registry.ts";

/** The solution as its author wrote it. */
export function writtenAnswer(puzzle: Puzzle): string {
  if (puzzle.game === "climb") return puzzle.steps.map(asWritten).join(", ");
  return ("written" in puzzle && puzzle.written) || rulesOf(puzzle.game).solution(puzzle);
}

/** The solution as the app shows it: in capitals like the tiles, unless they would hide how the word is written. */
export function shownAnswer(puzzle: Puzzle): string {
  const answer = writtenAnswer(puzzle);
  return "written" in puzzle || puzzle.game === "spell" ? answer : capitals(answer, puzzle.language);
}
