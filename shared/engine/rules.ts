import type { Result } from "../api/failure.ts";
import type { Reason } from "../api/reasons.ts";
import type { Random } from "../random.ts";
import type { Language } from "../words/alphabets.ts";
import type { Fields } from "./shape.ts";

export const LEVELS = ["easy", "normal", "hard"] as const;
export type Level = (typeof LEVELS)[number];

export const STATUSES = ["playing", "won", "lost"] as const;
export type Status = (typeof STATUSES)[number];

/** The types that one game is played with. A position is what its rules remember between moves. */
export interface GameTypes {
  puzzle: { game: string; language: Language };
  move: object;
  /** What a hint adds to its action, to say which word it is about. */
  target: object;
  result: string;
  position: unknown;
  view: object;
}

/** Gives a view its `clue` field, once the player has asked for that word's. */
export type ClueOf<Target> = (
  word: { word: string; clue?: string },
  target: Target,
) => { clue?: string | null };

/**
 * A game whose words come one after another counts its own hints. They name no word, so the referee cannot count them
 * by word.
 */
export interface OwnHints<Types extends GameTypes> {
  /** How often that hint has been asked for the present word. */
  timesAsked(view: Types["view"], action: "clue" | "reveal"): number;
  /** The game's own limits, on top of those that every word has. */
  refuse(view: Types["view"], action: "clue" | "reveal"): Reason | undefined;
  noteClue(position: Types["position"], puzzle: Types["puzzle"]): Types["position"];
}

/** How a game is played. */
export interface Rules<Types extends GameTypes> {
  start(puzzle: Types["puzzle"]): Types["position"];
  /** Gets a move that has its shape and is normalised. A refusal must not depend on anything hidden. */
  play(
    position: Types["position"],
    move: Types["move"],
    puzzle: Types["puzzle"],
  ): Result<{ position: Types["position"]; result: Types["result"] }>;
  /**
   * Builds what the player may see. It must list its fields one by one, and reveal nothing that the player has not
   * found.
   */
  view(position: Types["position"], puzzle: Types["puzzle"], clueOf: ClueOf<Types["target"]>): Types["view"];
  status(position: Types["position"], puzzle: Types["puzzle"]): Status;

  /** The word that a hint is about, as the player sees it, or why there is none. */
  hintedWord(
    view: Types["view"],
    target: Types["target"],
  ): Result<{ filled: boolean[]; clue?: string | null }>;
  /** Fills that word's leftmost empty slot. The referee has checked that the hint is allowed. */
  reveal(position: Types["position"], target: Types["target"], puzzle: Types["puzzle"]): Types["position"];
  ownHints?: OwnHints<Types>;

  /** What the player is looking for, as it is shown when the game ends. */
  solution(puzzle: Types["puzzle"]): string;
  /** The slots of the board that take a letter, each `true` once filled. */
  filledSlots(view: Types["view"]): boolean[];

  /** Each result code of the game's own moves, and whether it counts as a mistake. */
  results: Record<Types["result"], "good" | "mistake">;
}

/**
 * The forms of a game's JSON. `game` and `language` are added to a puzzle's fields. Move fields that are text are
 * letters. A game in which a whole word can be guessed has a `wordMove`, with the field `word`. A game whose `move`
 * is something else may also take a `letterMove`, with the field `letter`.
 */
export interface Shapes {
  puzzle: Fields;
  move: Fields;
  wordMove?: Fields | undefined;
  letterMove?: Fields;
  target: Fields;
  view: Fields;
}

/** How a game's input from outside is checked. */
export interface Parser<Puzzle> {
  shapes: Shapes;
  /** If set, a move's text is only trimmed, and the rules have to limit it. */
  keepsMovesAsTyped?: true;
  /** Checks and normalises a puzzle. It gets only input that has the game's shape, which no one type describes. */
  makePuzzle(input: never, random: Random): Result<{ puzzle: Puzzle }>;
}
