import type { Game } from "../../shared/engine/game.ts";
import { isClimb } from "../../shared/games/climb/steps.ts";
import type { CluedWord } from "../../shared/words/parse.ts";
import { MEANINGS } from "../meanings.ts";

/** The words that the ending of a game of several explains: a riddle's rows, or the word that ended a climb. */
function explainedWords(game: Game): Pick<CluedWord, "word" | "written" | "clue">[] {
  if (isClimb(game)) return game.puzzle?.steps.slice(game.view.step, game.view.step + 1) ?? [];
  return game.puzzle?.game === "riddle" ? game.puzzle.rows : [];
}

/** What the app's ending says that a finished game's words mean. A race's shows a list's clue in place of that. */
export function meaningOf(game: Game, isRace: boolean): string | undefined {
  const { puzzle } = game;
  const lookUp = MEANINGS[game.language];
  if (puzzle && "word" in puzzle) return (isRace && puzzle.clue) || lookUp(puzzle.word);
  const lines = explainedWords(game).flatMap(({ word, written = word, clue = lookUp(word) }) =>
    clue ? `${written}: ${clue}` : [],
  );
  return lines.join("\n") || undefined;
}
