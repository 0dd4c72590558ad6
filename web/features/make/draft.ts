import type { RiddleRow } from "../../../shared/games/riddle/rules.ts";
import type { Entry, WordList } from "../../../shared/lists/list.ts";
import type { MadeGame, MadePuzzle } from "../../../shared/saved/puzzle.ts";
import type { Language } from "../../../shared/words/alphabets.ts";
import { Drafts } from "../../storage/drafts.ts";
import type { Reading } from "./word-entry.ts";

/** A puzzle in the making, as it was typed. It has every game's fields, so a change of game loses nothing. */
export interface Draft extends Reading {
  game: MadeGame;
  word: string;
  clue: string;
  question: string;
  answer: string;
  /** The answer as it is played, once it has rows. */
  solution: string;
  /** The rows are stored, so that editing the question or reloading does not change them. */
  rows: RiddleRow[];
  /** The words that the maker has typed as rows. */
  own: Entry[];
  /** The words that were swapped away. */
  swapped: string[];
  list?: WordList | undefined;
}

export function draftOf(puzzle: MadePuzzle | undefined, language: Language): Draft {
  const empty = {
    word: "",
    clue: "",
    question: "",
    answer: "",
    solution: "",
    rows: [],
    own: [],
    swapped: [],
  };
  if (!puzzle) return { ...empty, game: "riddle", language };
  if (puzzle.game === "riddle")
    return {
      ...empty,
      ...puzzle,
      solution: puzzle.answer,
      own: puzzle.rows.filter(({ clue }) => clue !== undefined),
    };
  const { game, word, clue = "" } = puzzle;
  return { ...empty, game, language: puzzle.language, word, clue };
}

export const DRAFTS = new Drafts<Draft>("puzzle drafts");

/** A draft is stored under the JSON of the puzzle that it began from. */
export function keyOf(from: MadePuzzle | undefined): string {
  return JSON.stringify(from ?? null);
}
