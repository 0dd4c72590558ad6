import { fail, type Result } from "../api/failure.ts";
import type { Puzzle } from "../engine/model.ts";
import { misfit } from "../engine/shape.ts";
import { type Kept, parseKept } from "./kept.ts";
import { parseWholePuzzle } from "./parse.ts";

/** The games of which a player can make a puzzle. */
export const MADE_GAMES = ["riddle", "in-and-out", "jumble"] as const;
export type MadeGame = (typeof MADE_GAMES)[number];
export type MadePuzzle = Extract<Puzzle, { game: MadeGame }>;

/** One of a player's own puzzles. */
export interface SavedPuzzle extends Kept {
  /** This is missing in the tombstone of a deleted puzzle. */
  puzzle?: MadePuzzle;
}

export function parseMadePuzzle(input: unknown): Result<{ puzzle: MadePuzzle }> {
  const parsed = parseWholePuzzle(input);
  if (!parsed.ok) return parsed;
  const problem = misfit({ game: new Set(MADE_GAMES) }, { game: parsed.puzzle.game }, "puzzle");
  return problem ? fail("invalid-request", problem) : { ok: true, puzzle: parsed.puzzle as MadePuzzle };
}

export function parseSavedPuzzle(input: unknown): Result<{ entry: SavedPuzzle }> {
  const kept = parseKept(input, "puzzle");
  if (!kept.ok) return kept;
  if (kept.content === undefined) return { ok: true, entry: kept.head };
  const parsed = parseMadePuzzle(kept.content);
  return parsed.ok ? { ok: true, entry: { ...kept.head, puzzle: parsed.puzzle } } : parsed;
}
