// A player is one person's history, on several devices.
import type { SavedList } from "../lists/saved.ts";
import type { SavedGame } from "../saved/game.ts";

/** How long a player's code works. */
export const CODE_MINUTES = 10;
/** How long a player waits for a second device after a code: its minutes, and time to answer the question. */
export const OFFER_MINUTES = CODE_MINUTES + 5;
export const PAGE_GAMES = 200;

/** A seat that the player has, or had, in a group. It is known by its token, and can only end. */
export interface GroupSeat {
  group: string;
  seat: number;
  token: string;
  /** The player's date on joining. Earlier dailies are not sent. */
  since: string;
  ended?: true;
}

/** The player's membership of a class: its teacher's, which is no seat, or a pupil's. It too can only end. */
export interface ClassPlace {
  group: string;
  token: string;
  /** The class's, which never changes. */
  title: string;
  /** The player's date on taking it. */
  since: string;
  /** A teacher has none. */
  pupil?: { seat: number; name: string };
  ended?: true;
}

/** What a browser that may erase the app's storage is asked to remember. With neither field there is no cookie. */
export interface BackupCookie {
  link?: { player: string; device: string };
  off?: true;
}

/** What a player holds, by the field of a sync that carries it. */
export interface Entries {
  lists: SavedList;
  seats: GroupSeat;
  places: ClassPlace;
  games: SavedGame;
}

export type Page = { [Kind in keyof Entries]: Entries[Kind][] };

export interface SyncRequest extends Partial<Page> {
  since?: string;
  /** A random id, so that the player can count its devices. */
  device?: string;
  /** That device unlinks, and is never counted again. */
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
