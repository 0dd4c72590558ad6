import type { Game } from "../../../shared/engine/game.ts";
import { keysFor } from "../../../shared/games/in-and-out/accents.ts";
import type { Mode } from "../../../shared/games/in-and-out/rules.ts";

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
