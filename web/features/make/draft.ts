import type { RiddleRow } from "../../../shared/games/riddle/rules.ts";
import type { Entry, WordList } from "../../../shared/lists/list.ts";
import type { MadeGame, MadePuzzle } from "../../../shared/saved/puzzle.ts";
import type { Language } from "../../../shared/words/alphabets.ts";
import { Note, type Transaction } from "../../storage/transaction.ts";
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

const MAX_DRAFTS = 5;

/** Each is under the JSON of the puzzle that it began from. */
const DRAFTS = new Note<{ from: string; draft: Draft }[]>("puzzle drafts", []);

const keyOf = (from: MadePuzzle | undefined): string => JSON.stringify(from ?? null);

export async function readDraft(transaction: Transaction, from?: MadePuzzle): Promise<Draft | undefined> {
  return (await DRAFTS.read(transaction)).find((each) => each.from === keyOf(from))?.draft;
}

/** Without a draft, it forgets the one that there was. */
export function putDraft(
  transaction: Transaction,
  from: MadePuzzle | undefined,
  draft?: Draft,
): Promise<void> {
  return DRAFTS.change(transaction, (drafts) => {
    const others = drafts.filter((each) => each.from !== keyOf(from));
    return draft ? [{ from: keyOf(from), draft }, ...others].slice(0, MAX_DRAFTS) : others;
  });
}
