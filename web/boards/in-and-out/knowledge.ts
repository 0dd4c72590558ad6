import type { Game } from "../../../shared/game.ts";

export interface KeyState {
  /** Whether the word has the letter, when that is known. */
  inWord: boolean | undefined;
  /** Whether the current mode has used it. */
  used: boolean;
  /** What playing it now is certain to do, when that is known. */
  outlook: "costs" | "free" | undefined;
}

export function keyState({ view, moves }: Game<"in-and-out">, letter: string): KeyState {
  const caught = moves.some((move) => move.result === "caught" && "letter" in move && move.letter === letter);
  const tried = view.usedIn.includes(letter) || view.usedOut.includes(letter);
  const inWord = tried ? caught || view.board.includes(letter) : undefined;
  const used = (view.mode === "in" ? view.usedIn : view.usedOut).includes(letter);
  if (inWord === undefined) return { inWord, used, outlook: undefined };
  return { inWord, used, outlook: !used && inWord === (view.mode === "in") ? "free" : "costs" };
}
