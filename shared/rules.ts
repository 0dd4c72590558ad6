import type { Language } from "./alphabets.ts";
import type { Result } from "./failure.ts";
import type { Random } from "./random.ts";
import type { Fields } from "./shape.ts";

export const LEVELS = ["easy", "normal", "hard"] as const;
export type Level = (typeof LEVELS)[number];

export const STATUSES = ["playing", "won", "lost"] as const;
export type Status = (typeof STATUSES)[number];

/** The types that one game is played with. A position is what its rules remember between moves. */
export interface GameTypes {
  input: { language?: Language };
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

/** How the terminal asks for one field of a move. */
export interface Question<View, Move> {
  field: string;
  prompt: string;
  /** Why the last answer will not do. `move` holds only the fields asked for so far. */
  refuse?(view: View, move: Move): string | undefined;
}

/** Everything that storage, sync, the routes and sharing need to know about a game. */
export interface Rules<Types extends GameTypes> {
  title: string;

  start(puzzle: Types["puzzle"]): Types["position"];
  /** Gets a move that has its shape and is normalised. A refusal must not depend on anything hidden. */
  play(
    position: Types["position"],
    move: Types["move"],
    puzzle: Types["puzzle"],
  ): Result<{ position: Types["position"]; result: Types["result"] }>;
  /** Built from an allow-list: nothing in it may tell what the player has not found. */
  view(position: Types["position"], puzzle: Types["puzzle"], clueOf: ClueOf<Types["target"]>): Types["view"];
  status(position: Types["position"], puzzle: Types["puzzle"]): Status;

  /** The word that a hint is about, as the player sees it, or why there is none. */
  hintedWord(
    view: Types["view"],
    target: Types["target"],
  ): Result<{ places: boolean[]; clue?: string | null }>;
  /** Fills that word's leftmost empty place. The engine has checked that the hint is allowed. */
  reveal(position: Types["position"], target: Types["target"], puzzle: Types["puzzle"]): Types["position"];

  /** Gets input that has its shape. */
  makePuzzle(input: Types["input"], random: Random): Result<{ puzzle: Types["puzzle"] }>;
  /** What the player is looking for, as it is shown when the game ends. */
  solution(puzzle: Types["puzzle"]): string;
  /** The places of the board, each `true` once filled. */
  places(view: Types["view"]): boolean[];
  /** The board as the terminal prints it. The app's build leaves this and `questions` out. */
  text(view: Types["view"]): string;
  questions: Question<Types["view"], Types["move"]>[];

  /** `game` and `language` are added to a puzzle's fields. Move fields that are text are letters. */
  shapes: { puzzle: Fields; move: Fields; target: Fields; view: Fields };
  /** Each result code of the game's own moves, and whether it counts as a mistake. */
  results: Record<Types["result"], "good" | "mistake">;

  /** Loaded on demand. An entry is one line of a pack, and `unpack` turns it into a puzzle. */
  pack(): Promise<Record<Level, string[]>>;
  /** One entry a day, from the first daily's date. */
  dailies(): Promise<{ dailies: string[] }>;
  /** Set when the pack holds nothing but dailies, so that dealing has to spare the ones still to come. */
  packIsDailies?: true;
  unpack(entry: string): Types["puzzle"];
}
