// A player is one person's history, on several devices.
import type { SavedList } from "../lists/saved.ts";
import type { SavedGame } from "../saved/game.ts";
import type { SavedPuzzle } from "../saved/puzzle.ts";

/** How long a player's code works. */
export const CODE_MINUTES = 10;
/**
 * How long a player waits for a second device after making a code: the code's lifetime, and time to confirm the link.
 */
export const OFFER_MINUTES = CODE_MINUTES + 5;
export const PAGE_GAMES = 200;

/** A membership keeps its first token and its latest ones. */
export const MAX_FORMER_TOKENS = 20;

/** The player's right to a group or a class. It is known by its first token. */
export interface HeldRight {
  group: string;
  token: string;
  /** The tokens that `token` has replaced, the oldest first. */
  former?: string[];
  /** The player's date on joining. Earlier dailies are not sent. */
  since: string;
  /**
   * Set once a server that records revoked tokens has known this membership. If that server later does not know it,
   * the server has lost data.
   */
  confirmed?: true;
  ended?: true;
}

/** A seat that the player has, or had, in a group. */
export interface GroupSeat extends HeldRight {
  seat: number;
}

/**
 * The player's membership of a class, as its teacher or as a pupil. A teacher has no seat. An ended one has no title
 * and no pupil.
 */
export interface ClassPlace extends HeldRight {
  title?: string;
  /** A teacher has none. With `keepsSeat`, deleting the player's data leaves the pupil in the class. */
  pupil?: { seat: number; name?: string; keepsSeat?: true };
}

export function firstToken({ token, former }: Pick<HeldRight, "token" | "former">): string {
  return former?.[0] ?? token;
}

/** Keeps the first token and the latest ones, each once. Returns undefined for an empty list. */
export function formerOf(tokens: string[]): string[] | undefined {
  const [first, ...later] = new Set(tokens);
  return first ? [first, ...later.slice(1 - MAX_FORMER_TOKENS)] : undefined;
}

/** What a browser that may erase the app's storage is asked to remember. With neither field there is no cookie. */
export interface BackupCookie {
  link?: { player: string; device: string };
  off?: true;
}

/** What a player holds, by the field of a sync that carries it. */
export interface Entries {
  lists: SavedList;
  puzzles: SavedPuzzle;
  seats: GroupSeat;
  places: ClassPlace;
  games: SavedGame;
}

export type Page = { [Kind in keyof Entries]: Entries[Kind][] };

export interface SyncRequest extends Partial<Page> {
  since?: string;
  /** A random id, so that the player can count its devices. */
  device?: string;
  /** Set when that device unlinks. The player never counts it again. */
  leaving?: true;
}

export interface SyncReply extends Page {
  cursor: string;
  more: boolean;
  /** How many changes are still to come after `cursor`. */
  left: number;
  /** The player has been forgotten or restored since `since`, and lacks what was sent to it before. */
  restarted: boolean;
  devices: number;
  /** No second device is linked, and none is expected any more. */
  alone: boolean;
  /** Another device is listening now. */
  watched: boolean;
}
