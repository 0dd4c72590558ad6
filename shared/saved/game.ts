import { earlier, type Moment } from "../dates.ts";
import type { Move, Puzzle } from "../engine/model.ts";
import type { Level } from "../engine/rules.ts";
import { fnv128 } from "../hash.ts";
import { sameJson } from "../json.ts";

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

/** Returns only a saved game's fields, in a fixed order, so that two copies of a game have equal JSON. */
export function savedFields(game: SavedGame): SavedGame {
  const { id, puzzle, moves, source, date, level, started, finished, seconds, forkOf } = game;
  return { id, puzzle, moves, source, date, level, started, finished, seconds, forkOf };
}

export interface Merged<Host> {
  /** The game that keeps the id. */
  game: Host;
  /** Set when the guest is another branch, which goes on under a new id. */
  fork?: SavedGame;
}

/**
 * Merges two copies of one game, on a device or in a player's object. The host keeps the id. Merging the same guest
 * again changes nothing.
 */
export function merge<Host extends SavedGame>(host: Host, guest: SavedGame): Merged<Host> {
  const forkAs = (id: string): SavedGame => savedFields({ ...guest, id, forkOf: guest.id });
  if (!sameJson(host.puzzle, guest.puzzle))
    return { game: host, fork: forkAs(fnv128(host.id + JSON.stringify(guest.puzzle))) };
  // A copy that was opened by link lacks its source, since the game's own object does not store that.
  const { source, date, level } = host.source === "link" ? guest : host;
  const game = { ...host, source, date, level, started: earlier(host.started, guest.started) };
  const { moves, forkId } = reconcile(host.id, host.moves, guest.moves);
  if (forkId) return { game, fork: forkAs(forkId) };
  const { seconds } = (guest.seconds ?? -1) > (host.seconds ?? -1) ? guest : host;
  const finished = earlier(host.finished, guest.finished);
  return { game: { ...game, moves, finished, seconds, forkOf: host.forkOf ?? guest.forkOf } };
}

interface Reconciled {
  /** The log that keeps the id. */
  moves: Move[];
  /** Set when the logs diverge: the id under which the guest's log goes on. */
  forkId?: string;
}

/**
 * If one log extends the other, the longer wins. Logs that diverge cannot be interleaved, since a move's meaning
 * depends on the ones before it, so the guest forks.
 */
export function reconcile(id: string, host: Move[], guest: Move[]): Reconciled {
  const difference = guest.findIndex((move, index) => index < host.length && !sameJson(move, host[index]));
  if (difference < 0) return { moves: guest.length > host.length ? guest : host };
  return { moves: host, forkId: fnv128(`${id}:${JSON.stringify(guest.slice(0, difference + 1))}`) };
}
