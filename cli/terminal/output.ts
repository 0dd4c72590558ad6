import type { State } from "../../shared/engine/model.ts";
import { view } from "../../shared/engine/referee.ts";
import { rulesOf } from "../../shared/games/registry.ts";
import { boardWithClues, wordRows } from "../../shared/games/texts.ts";
import { loadMeanings } from "../../shared/words/meanings.ts";
import { ON_TERMINAL } from "./prompter.ts";

export async function boardText(state: State): Promise<string> {
  const hasClue = state.hints.some(({ action }) => action === "clue");
  return boardWithClues(
    state.puzzle.game,
    view(state, hasClue ? await loadMeanings(state.puzzle.language) : undefined),
  );
}

export function solutionLine({ puzzle }: State): string {
  return `The ${"word" in puzzle ? "word" : "answer"} was: ${rulesOf(puzzle.game).solution(puzzle)}`;
}

/** What follows every game's outcome: the count of hints and, for a person at a terminal, what the words mean. */
export async function printAfterword({ puzzle, hints }: State): Promise<void> {
  if (hints.length > 0) console.log(`You used ${hints.length} ${hints.length === 1 ? "hint" : "hints"}`);
  if (!ON_TERMINAL) return;
  const meaningOf = await loadMeanings(puzzle.language);
  const words = [puzzle, ...wordRows(puzzle)].flatMap((each) => ("word" in each ? String(each.word) : []));
  for (const word of words) {
    const meaning = meaningOf(word);
    if (meaning) console.log(`Meaning of ${word}: ${meaning}`);
  }
}
