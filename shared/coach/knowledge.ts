import type { Replay } from "../engine/model.ts";
import { view } from "../engine/referee.ts";
import { keysFor } from "../games/in-and-out/accents.ts";
import type { InAndOutView } from "../games/in-and-out/rules.ts";
import type { Language } from "../words/alphabets.ts";
import { alphabetOf } from "./alphabet.ts";

/** All that a player has been shown, and all that the coach may see. */
export interface Knowledge extends InAndOutView {
  language: Language;
  /** Letters that OUT found in the word. */
  caught: string[];
}

export function knowledgeOf({ state, moves }: Replay): Knowledge {
  const caught = moves.flatMap((move) => (move.result === "caught" && "letter" in move ? [move.letter] : []));
  return { ...(view(state) as InAndOutView), language: state.puzzle.language, caught };
}

export function isPresent(known: Knowledge, letter: string): boolean {
  return keysFor(known.board.join(""), known).includes(letter) || known.caught.includes(letter);
}

export function absentLetters(known: Knowledge): string[] {
  return [...known.usedIn, ...known.usedOut].filter((letter) => !isPresent(known, letter));
}

export function isRepeat({ mode, usedIn, usedOut }: Knowledge, letter: string): boolean {
  return (mode === "in" ? usedIn : usedOut).includes(letter);
}

/** A letter that missed in IN and is still new to OUT. */
export function safeLetter(known: Knowledge): string | undefined {
  return absentLetters(known).findLast((letter) => !known.usedOut.includes(letter));
}

/** The letters that an empty slot may hold, each accented form by itself. */
export function openLetters(known: Knowledge): string[] {
  const ruledOut = [...known.usedIn, ...absentLetters(known)];
  return alphabetOf(known).filter((letter) => !ruledOut.includes(keysFor(letter, known)));
}

/** The words that fit everything shown, the board's accents too. */
export function candidates(known: Knowledge, pack: readonly string[]): string[] {
  const blank = `[${openLetters(known).join("")}]`;
  const pattern = new RegExp(`^${known.board.map((letter) => letter ?? blank).join("")}$`);
  return pack.filter(
    (word) => pattern.test(word) && known.caught.every((letter) => keysFor(word, known).includes(letter)),
  );
}
