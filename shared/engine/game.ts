import type { Moment } from "../dates.ts";
import { type GameName, rulesOf } from "../games/registry.ts";
import type { Language } from "../words/alphabets.ts";
import type { JudgedMove, MeaningOf, Move, Puzzle, Replay, View } from "./model.ts";
import { view } from "./referee.ts";
import type { Status } from "./rules.ts";

export const ID_PATTERN = /^[A-Za-z0-9_-]{16,64}$/;

/** A game as its player may see it: what the API replies with, and what the app's boards draw. */
export interface Game<Name extends GameName = GameName> {
  id: string;
  game: Name;
  language: Language;
  sealed: boolean;
  /** A daily's date, as the server knows it. */
  date?: string;
  status: Status;
  /** When it ended, if the device that played it has said so. */
  finished?: Moment;
  mistakes: number;
  hints: number;
  moves: JudgedMove<Name>[];
  view: View<Name>;
  /** This is present only when the game is open or over. */
  puzzle?: Puzzle<Name>;
  /** The API adds these two to a finished game, for other clients. The app words its own. */
  share?: string;
  meaning?: string;
}

export function describeGame(
  id: string,
  sealed: boolean,
  { state, moves }: Replay,
  meaningOf?: MeaningOf,
): Game {
  const { puzzle, status } = state;
  const hidden = sealed && status === "playing";
  return {
    id,
    game: puzzle.game,
    language: puzzle.language,
    sealed,
    status,
    mistakes: countMistakes(puzzle.game, moves),
    hints: state.hints.length,
    moves,
    view: view(state, meaningOf),
    ...(!hidden && { puzzle }),
  };
}

export function isMistake(game: GameName, { result }: JudgedMove): boolean {
  return rulesOf(game).results[result] === "mistake";
}

export function countMistakes(game: GameName, moves: readonly JudgedMove[]): number {
  return moves.filter((move) => isMistake(game, move)).length;
}

/** Turns 16 random bytes into an id or a token. */
export function makeId(bytes: Uint8Array): string {
  return [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

export function withoutResult({ result: _, ...move }: JudgedMove): Move {
  return move;
}

// The functions below find the feats that a result mentions beside its mistakes and hints.

export function isPerfect({ status, mistakes, hints }: Game): boolean {
  return status === "won" && mistakes === 0 && hints === 0;
}

export function countWonGambles(moves: readonly JudgedMove[]): number {
  return moves.filter((_, index) => isWonGamble(moves, index)).length;
}

/** How many circled letters were still to be collected when a riddle's answer was guessed. */
export function lettersEarly({ status, view }: Pick<Game, "status" | "view">): number {
  if (status !== "won" || !("rows" in view)) return 0;
  return view.rows.flatMap(({ slots }) => slots).filter(({ circled, letter }) => circled && !letter).length;
}

/** Whether that move of In And Out was a new letter, risked in OUT mode, that proved absent. */
export function isWonGamble(moves: readonly JudgedMove[], index: number): boolean {
  const move = moves[index];
  if (move?.result !== "clear" || !("letter" in move)) return false;
  return moves.findIndex((each) => "letter" in each && each.letter === move.letter) === index;
}
