import type { Moment } from "../dates.ts";
import type { Move, Puzzle } from "../engine/model.ts";
import type { Level } from "../engine/rules.ts";

export const SOURCES = ["daily", "dealt", "own", "challenge", "link", "list", "race", "sealed"] as const;
export type Source = (typeof SOURCES)[number];

/** A year, at which a game's time stops. */
export const MAX_SECONDS = 31_536_000;

/** One game of a history, as it travels: in an export, in a link, and between linked devices. */
export interface SavedGame {
  id: string;
  puzzle: Puzzle;
  moves: Move[];
  source: Source;
  /** A daily's date. */
  date?: string;
  level?: Level;
  started: Moment;
  finished?: Moment;
  /** How long its board was on screen unfinished. */
  seconds?: number;
  forkOf?: string;
}
