import type { ResultInput } from "../../shared/api/operations.ts";
import type { WordList } from "../../shared/lists/list.ts";
import { resolveToday } from "../games/today.ts";
import { checkDate } from "../groups/check-date.ts";
import type { StoredScore } from "../groups/first-finish.ts";
import { puzzleOf, refusalAt, scoreOf } from "../groups/score.ts";
import { ProblemError } from "../http/problem.ts";
import { askedBy, entriesOf, mended } from "./mends.ts";
import type { FormerEntry } from "./rows.ts";

interface ScoredWord {
  word: string;
  score: StoredScore;
}

/**
 * Each result has to be a finished game of a word that the list has or had, with any scramble and any clue. A result for
 * a word that has been removed is ignored, since refusing it would hold up the others in its request.
 */
export function scoreWords(results: ResultInput[], list: WordList, former: FormerEntry[]): ScoredWord[] {
  const words = new Set(list.entries.map(({ word }) => word));
  const entries = new Map<string, FormerEntry>(
    [...former, ...entriesOf(list)].map((entry) => [askedBy(entry), entry]),
  );
  const score = (result: ResultInput): ScoredWord[] => {
    const puzzle = puzzleOf(result, list.language);
    const entry = "word" in puzzle ? entries.get(askedBy(puzzle)) : undefined;
    if (!entry) throw new ProblemError("invalid-request", { code: "not-in-list" });
    // The result's date is checked too, since the reply may show the table for that date.
    checkDate(resolveToday(result.date));
    const played = scoreOf(puzzle, result);
    const word = entry.to ?? entry.word;
    return words.has(word) ? [{ word, score: entry.to ? mended(played) : played }] : [];
  };
  return results.flatMap((result, index) => {
    try {
      return score(result);
    } catch (error) {
      throw refusalAt(index, error);
    }
  });
}
