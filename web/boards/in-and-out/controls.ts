import type { Game } from "../../../shared/engine/game.ts";
import { keysFor } from "../../../shared/games/in-and-out/accents.ts";
import type { Mode } from "../../../shared/games/in-and-out/rules.ts";
import { fold } from "../../../shared/words/alphabets.ts";
import type { Controls } from "../../session/session.ts";
import { isBounce } from "../bounce.ts";

/** `at` is in milliseconds. */
export interface Press {
  letter: string;
  at: number;
  /** Set for the "Safe" button, whose press is dropped if the letter would by now cost a guess. */
  isSafe?: true;
}

export function isQuickRepeat(last: Partial<Press>, { letter, at }: Press): boolean {
  return letter === last.letter && isBounce(at, last.at);
}

/** The hand is the last press that was played. */
export const controls: Controls<"in-and-out", Partial<Press>, Press> = {
  follow: (_game, last = {}) => last,
  read(game, last, press) {
    const letter = keysFor(fold(press.letter, game.language), game.view);
    const { at } = press;
    // A double tap is dropped only if it would cost a guess. After a miss, the same letter is the free way back.
    const isDoubtful = press.isSafe || isQuickRepeat(last, { letter, at });
    if (isDoubtful && keyState(game, letter)?.outlook === "costs") return {};
    return { hand: { letter, at }, move: { letter } };
  },
  letterOf: (_hand, { letter }) => letter,
};

export interface KeyState {
  inWord: boolean;
  /** The current mode, if it has used the letter. */
  usedIn: Mode | undefined;
  /** What playing it now is certain to do. */
  outlook: "costs" | "free";
}

/** Nothing is known of a letter that has not been tried. */
export function keyState({ view, moves }: Game<"in-and-out">, letter: string): KeyState | undefined {
  const { mode, usedIn, usedOut, board } = view;
  if (!usedIn.includes(letter) && !usedOut.includes(letter)) return undefined;
  const caught = moves.some((move) => move.result === "caught" && "letter" in move && move.letter === letter);
  const inWord = caught || keysFor(board.join(""), view).includes(letter);
  const used = (mode === "in" ? usedIn : usedOut).includes(letter);
  return {
    inWord,
    usedIn: used ? mode : undefined,
    outlook: !used && inWord === (mode === "in") ? "free" : "costs",
  };
}
