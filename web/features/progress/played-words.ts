// This module splits a finished game into the words that were played in it.

import { countMistakes, type Game } from "../../../shared/engine/game.ts";
import { countHints } from "../../../shared/engine/hints.ts";
import type { JudgedMove } from "../../../shared/engine/model.ts";
import { movesByStep } from "../../../shared/games/climb/steps.ts";
import type { Entry, ListGame } from "../../../shared/lists/list.ts";
import { isListPuzzle } from "../../../shared/lists/ways.ts";
import { wentWell as outcomeWentWell } from "../../../shared/words/practice.ts";

interface PlayedWord extends Entry {
  /** A riddle's row is a Jumble. */
  game: ListGame;
  moves: JudgedMove[];
  isSolved: boolean;
}

export function wentWell({ game, moves, isSolved }: PlayedWord): boolean {
  const status = isSolved ? "won" : "lost";
  return outcomeWentWell({ game, status, mistakes: countMistakes(game, moves), hints: countHints(moves) });
}

export function playedWords(game: Game): PlayedWord[] {
  const { puzzle, moves, status } = game;
  if (puzzle?.game === "climb") {
    const climb = game as Game<"climb">;
    const reached = movesByStep(climb);
    return puzzle.steps.slice(0, reached.length).map(({ game, word }, step) => ({
      game,
      word,
      moves: reached[step] ?? [],
      isSolved: step < climb.view.climbed.length,
    }));
  }
  if (puzzle?.game === "riddle") {
    const { rows } = (game as Game<"riddle">).view;
    return puzzle.rows.flatMap(({ word }, row) => {
      const own = moves.filter((move) => "row" in move && move.row === row);
      const isSolved = rows[row]?.tray.length === 0;
      // A row that was never tried, or that an early answer made needless, was not lost.
      return isSolved || (status === "lost" && own.length > 0)
        ? { game: "jumble", word, moves: own, isSolved }
        : [];
    });
  }
  return puzzle && isListPuzzle(puzzle) ? [{ ...puzzle, moves, isSolved: status === "won" }] : [];
}
