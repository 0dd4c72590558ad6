import type { Result } from "../../../shared/api/failure.ts";
import type { Puzzle } from "../../../shared/engine/model.ts";
import { parseSavedGame, parseWholePuzzle } from "../../../shared/saved/parse.ts";
import { pack, unpack } from "../../navigation/packing.ts";
import type { GameRecord } from "../../storage/records.ts";

export function challengePath(puzzle: Puzzle): string {
  return `/challenge#${pack(puzzle)}`;
}

export function parseChallenge(fragment: string): Result<{ puzzle: Puzzle }> {
  const read = unpack(fragment);
  return read.ok ? parseWholePuzzle(read.value) : read;
}

/** Version 1 made links that carry a game to another device, with up to its first 60 moves. */
export function parseContinuation(fragment: string): Result<{ record: GameRecord }> {
  const read = unpack(fragment);
  const parsed = read.ok ? parseSavedGame(read.value) : read;
  return parsed.ok ? { ok: true, record: parsed.game } : parsed;
}
