import type { FunctionComponent, VNode } from "preact";
import type { Game } from "../../shared/engine/game.ts";
import type { Puzzle } from "../../shared/engine/model.ts";
import type { GameName } from "../../shared/games/registry.ts";
import type { Controls, Session } from "../session/session.ts";

export interface BoardProps<Name extends GameName = GameName, Hand = object, Input = object> {
  game: Game<Name>;
  hand: Hand;
  play(input: Input): void;
  /** Tells the player about a key that is no input. */
  say(line: string): void;
  /** Stands in for the board's own score, when it is one step of a longer game. */
  meter?: VNode;
}

export interface Narration {
  /** What the last move did. */
  said: string;
  /** The board in words, for a screen reader. */
  summary: string;
  /** Shown once on a device, the first time that it applies. */
  tip?: { id: string; text: string } | undefined;
}

/** What `boards/<game>/board.tsx` exports. `Board` draws a `.stage`, and a `.pocket` while the game is on. */
export interface BoardModule {
  controls: Controls;
  Board: FunctionComponent<BoardProps>;
  narrate(game: Game, hand: object): Narration;
  /** For a game whose hints have a price or a limit of their own. */
  hintNotes?(game: Game): HintNotes;
}

/** For each hint, a short mark on its button, and what that mark means. */
export type HintNotes = Record<"clue" | "reveal", { mark: string; meaning: string }>;

/** What `Review` in `boards/<game>/review.tsx` is given. */
export interface ReviewProps<Name extends GameName = GameName> {
  game: Game<Name>;
  puzzle: Puzzle<Name>;
}

/** What an empty slot holds. It has the browser load the tiles' font before the first letter needs it. */
export const EMPTY = "\u00a0";

/** A game in play, and the board that draws it. */
export interface Table<Kind extends Session = Session> {
  session: Kind;
  board: BoardModule;
}
