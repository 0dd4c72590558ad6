import type { Reason } from "../api/reasons.ts";
import type { View as AnyView } from "../engine/model.ts";
import type { GameName } from "./registry.ts";

/** How the terminal asks for one field of a move. */
export interface Question<View, Move> {
  field: string;
  prompt: string;
  /** Why the last answer will not do. `move` holds only the fields asked for so far. */
  refuse?(view: View, move: Move): Reason | undefined;
}

/** A game in English: in the terminal, as `text/plain`, and in the preview of a link. */
export interface GameText<View, Move> {
  /** One sentence that says how the game is played. */
  about: string;
  board(view: View): string;
  /** What a player must know before the next move and the board does not show. The terminal says it with each move. */
  warning?(view: View): string | undefined;
  /** The score of a finished game, where there is more to it than winning or losing. */
  ending?(view: View): string;
  /**
   * In a game that is made of other games, this returns the one in play. The terminal asks its questions and shows
   * its clue.
   */
  currentWord?(view: View): { game: GameName; view: AnyView };
  questions: Question<View, Move>[];
}
