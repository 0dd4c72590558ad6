import type { Result } from "../../shared/api/failure.ts";
import type { Puzzle } from "../../shared/engine/model.ts";
import { isObject } from "../../shared/engine/shape.ts";
import type { RiddlePuzzle } from "../../shared/games/riddle/rules.ts";
import { pack, unpack } from "../../shared/links/fragment.ts";
import { parseList, type WordList } from "../../shared/lists/list.ts";
import type { Way } from "../../shared/lists/ways.ts";
import { parseSavedGame, parseWholePuzzle } from "../../shared/saved/parse.ts";
import { type MadePuzzle, parseMadePuzzle } from "../../shared/saved/puzzle.ts";
import type { GameRecord } from "../storage/records.ts";

/** The link holds the whole list, so it opens offline. */
export function listPath(list: WordList): string {
  return `/list#${pack(list)}`;
}

/** Returns the address of the list's page, with that way of playing selected. */
export function wayPath(list: WordList, way: Way = list.game): string {
  return listPath(list).replace("#", way === list.game ? "#" : `/${way}#`);
}

export function parseListLink(fragment: string): Result<{ list: WordList }> {
  const read = unpack(fragment);
  return read.ok ? parseList(read.value) : read;
}

export type Printable = WordList | RiddlePuzzle;

export function printPath(value: Printable): string {
  return `/print#${pack(value)}`;
}

export function readPrintLink(fragment: string): Result<{ printable: Printable }> {
  const read = unpack(fragment);
  if (!read.ok) return read;
  if (isObject(read.value) && read.value.game === "riddle") {
    const riddle = parseWholePuzzle(read.value);
    return riddle.ok ? { ok: true, printable: riddle.puzzle as RiddlePuzzle } : riddle;
  }
  const parsed = parseList(read.value);
  return parsed.ok ? { ok: true, printable: parsed.list } : parsed;
}

export function parseChallenge(fragment: string): Result<{ puzzle: Puzzle }> {
  const read = unpack(fragment);
  return read.ok ? parseWholePuzzle(read.value) : read;
}

export function makePath(puzzle: MadePuzzle): string {
  return `/make#${pack(puzzle)}`;
}

export function parseMakeLink(fragment: string): Result<{ puzzle: MadePuzzle }> {
  const read = unpack(fragment);
  return read.ok ? parseMadePuzzle(read.value) : read;
}

/** Reads a link from the first release, which carries a game and up to 60 of its moves to another device. */
export function parseContinuation(fragment: string): Result<{ record: GameRecord }> {
  const read = unpack(fragment);
  const parsed = read.ok ? parseSavedGame(read.value) : read;
  return parsed.ok ? { ok: true, record: parsed.game } : parsed;
}
