import type { Rules } from "../../engine/rules.ts";
import type { CluedWord } from "../../words/parse.ts";
import {
  filledSlots,
  guessWord,
  type Placement,
  type PlacementResult,
  place,
  type Row,
  type RowView,
  revealing,
  startRow,
  viewRow,
  type WordGuess,
} from "../row/rules.ts";

export interface JumblePuzzle extends CluedWord {
  game: "jumble";
  scramble: string;
}

export interface JumbleView extends RowView {
  guesses: number;
}

export interface JumbleTypes {
  puzzle: JumblePuzzle;
  move: Placement | WordGuess;
  target: object;
  result: PlacementResult;
  position: { guesses: number; row: Row };
  view: JumbleView;
}

export const jumble: Rules<JumbleTypes> = {
  start: ({ word, scramble }) => ({ guesses: 0, row: startRow(word, scramble) }),

  play({ guesses, row }, move, { word, language }) {
    const placed = "word" in move ? guessWord(row, word, move, language) : place(row, word, move);
    return placed.ok
      ? { ok: true, result: placed.result, position: { guesses: guesses + 1, row: placed.row } }
      : placed;
  },

  view: ({ guesses, row }, puzzle, clueOf) => ({
    guesses,
    ...viewRow(row, puzzle.word, puzzle.language),
    ...clueOf(puzzle, {}),
  }),

  status: ({ row }) => (row.tray.length === 0 ? "won" : "playing"),

  hintedWord: (view) => ({ ok: true, filled: filledSlots(view), clue: view.clue }),
  reveal({ guesses, row }, _target, { word }) {
    const placed = place(row, word, revealing(row, word));
    return { guesses, row: placed.ok ? placed.row : row };
  },

  solution: ({ word }) => word,
  filledSlots,

  results: { correct: "good", incorrect: "mistake" },
};
