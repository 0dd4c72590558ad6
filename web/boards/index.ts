import type { FunctionComponent } from "preact";
import type { Move, Target } from "../../shared/engine.ts";
import type { Game } from "../../shared/game.ts";
import type { GameName } from "../../shared/registry.ts";

export interface BoardProps<Name extends GameName = GameName> {
  game: Game<Name>;
  /**
   * Does nothing once the game is over, or while a sealed game waits for the server. When the move is judged at once
   * it gives the game as it now is, so that the board can sketch the verdict.
   */
  onMove(move: Move<Name>): Game<Name> | undefined;
  /** Tells the player something about input that was no move. */
  say(line: string): void;
  /** In a game of several words, names the one that a hint would be about. */
  aim(target: Target<Name>): void;
}

export interface Narration {
  /** What the last move did. */
  said: string;
  /** The board in words, for a screen reader. */
  summary: string;
  /** Shown once on a device, the first time that it applies. */
  tip?: { id: string; text: string };
}

/** What `boards/<game>/board.tsx` exports. `Board` draws a `.stage`, and a `.pocket` while the game is on. */
export interface BoardModule {
  Board: FunctionComponent<BoardProps>;
  narrate(game: Game): Narration;
}

const BOARDS = import.meta.glob<BoardModule>("./*/board.tsx");

export async function loadBoard(game: GameName): Promise<BoardModule> {
  const load = BOARDS[`./${game}/board.tsx`];
  if (!load) throw new Error(`There is no board for ${game}`);
  return load();
}
