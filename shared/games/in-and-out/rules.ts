import { fail } from "../../api/failure.ts";
import { excerpt } from "../../api/quote.ts";
import type { Rules } from "../../engine/rules.ts";
import { isLetter, notInAlphabet } from "../../words/alphabets.ts";
import type { CluedWord } from "../../words/parse.ts";
import { filledLetters, isSeparator } from "../../words/phrase.ts";
import { type Accents, keysFor } from "./accents.ts";

export const STARTING_GUESSES = 5;

export type Mode = "in" | "out";
export type InAndOutResult = "hit" | "miss" | "repeat" | "clear" | "caught";

export interface InAndOutPuzzle extends CluedWord, Accents {
  game: "in-and-out";
}

export interface InAndOutPosition {
  mode: Mode;
  guessesLeft: number;
  usedIn: string[];
  usedOut: string[];
}

export interface InAndOutView extends InAndOutPosition, Accents {
  board: (string | null)[];
  clue?: string | null;
}

const EFFECTS: Record<InAndOutResult, { cost: number; mode: Mode }> = {
  hit: { cost: 0, mode: "in" },
  miss: { cost: 1, mode: "out" },
  clear: { cost: 0, mode: "in" },
  caught: { cost: 1, mode: "out" },
  repeat: { cost: 1, mode: "out" },
};

function judge(mode: Mode, used: boolean, inWord: boolean): InAndOutResult {
  if (used) return "repeat";
  if (mode === "in") return inWord ? "hit" : "miss";
  return inWord ? "caught" : "clear";
}

function board({ usedIn }: InAndOutPosition, puzzle: InAndOutPuzzle): (string | null)[] {
  return [...puzzle.word].map((letter) =>
    isSeparator(letter) || usedIn.includes(keysFor(letter, puzzle)) ? letter : null,
  );
}

export interface InAndOutTypes {
  puzzle: InAndOutPuzzle;
  move: { letter: string };
  target: object;
  result: InAndOutResult;
  position: InAndOutPosition;
  view: InAndOutView;
}

export const inAndOut: Rules<InAndOutTypes> = {
  start: () => ({ mode: "in", guessesLeft: STARTING_GUESSES, usedIn: [], usedOut: [] }),

  play(position, { letter }, puzzle) {
    if (!isLetter(letter, puzzle.language)) {
      return fail(
        "move-refused",
        notInAlphabet(letter, puzzle.language) ?? { code: "not-one-letter", text: excerpt(letter) },
      );
    }
    const list = position.mode === "in" ? "usedIn" : "usedOut";
    const used = position[list].includes(letter);
    const result = judge(position.mode, used, keysFor(puzzle.word, puzzle).includes(letter));
    const { cost, mode } = EFFECTS[result];
    const letters = used ? position[list] : [...position[list], letter];
    return {
      ok: true,
      result,
      position: { ...position, mode, guessesLeft: position.guessesLeft - cost, [list]: letters },
    };
  },

  view: (position, puzzle, clueOf) => ({
    mode: position.mode,
    guessesLeft: position.guessesLeft,
    board: board(position, puzzle),
    usedIn: [...position.usedIn],
    usedOut: [...position.usedOut],
    ...(puzzle.accents && { accents: puzzle.accents }),
    ...clueOf(puzzle, {}),
  }),

  status(position, puzzle) {
    if (position.guessesLeft === 0) return "lost";
    return board(position, puzzle).includes(null) ? "playing" : "won";
  },

  hintedWord: (view) => ({ ok: true, filled: filledLetters(view.board), clue: view.clue }),
  reveal: (position, _target, puzzle) => ({
    ...position,
    usedIn: [...position.usedIn, keysFor(puzzle.word, puzzle).charAt(board(position, puzzle).indexOf(null))],
  }),

  solution: ({ word }) => word,
  filledSlots: (view) => filledLetters(view.board),

  results: { hit: "good", miss: "mistake", clear: "good", caught: "mistake", repeat: "mistake" },
};
