import { keysFor } from "../../../shared/games/in-and-out/accents.ts";
import { fold } from "../../../shared/words/alphabets.ts";
import type { Controls } from "../../session/session.ts";
import { isBounce } from "../bounce.ts";
import { keyState } from "./knowledge.ts";

/** `at` is in milliseconds. */
export interface Press {
  letter: string;
  at: number;
  /** It was offered as the safe way, so it is meant only while it is free. */
  isSafe?: true;
}

/** The hand is the last press that was played. */
export const controls: Controls<"in-and-out", Partial<Press>, Press> = {
  follow: (_game, last = {}) => last,
  read(game, last, press) {
    const letter = keysFor(fold(press.letter, game.language), game.view);
    const { at } = press;
    const isQuickRepeat = letter === last.letter && isBounce(at, last.at);
    // After a miss the same letter is the free way back, and is meant.
    if ((isQuickRepeat || press.isSafe) && keyState(game, letter)?.outlook === "costs") return {};
    return { hand: { letter, at }, move: { letter } };
  },
  letterOf: (_hand, { letter }) => letter,
};
