// The types of the database's rows.

import type { BodyOf } from "../../shared/api/operations.ts";
import { addDays, localDate, type Moment } from "../../shared/dates.ts";
import type { Game } from "../../shared/engine/game.ts";
import type { Move, Puzzle } from "../../shared/engine/model.ts";
import type { WordList } from "../../shared/lists/list.ts";
import type { Way } from "../../shared/lists/ways.ts";
import type { SavedGame } from "../../shared/saved/game.ts";

/** An open game, with what the device knows of its own object on the server. */
export interface GameRecord extends SavedGame {
  /** Set once the server has had this id, so that sending can skip the request that creates the game. */
  onServer?: true;
  /** The server's date when it last returned this game. The server's copy expires some time after that. */
  heardOn?: string | undefined;
  /**
   * Set when a device that is not linked to this one also has this id. Each move is then sent at once, and that
   * device's moves are merged in.
   */
  isShared?: true;
  /**
   * Set when the game came from a device that is no longer linked. Deleting this device's data then leaves the game's
   * object alone.
   */
  isOthers?: true;
}

/** A sealed game as the server last returned it, with the input that is still to be played. */
export interface SealedRecord {
  game: Game;
  /** Set once this device has sent a move, and so is not just watching. */
  isPlayed?: boolean;
  /** The move that has been sent and not yet answered. */
  pending?: { base: number; moves: [Move] } | undefined;
  /**
   * `sent` has the label of the pending move, `inputs` are queued behind it, and `hand` is the state that will read
   * them. Each board defines the forms of its hand and its inputs.
   */
  queue?: { sent: string[]; hand: object; inputs: object[] } | undefined;
  /** The labels of the inputs that are queued behind the pending move, or that were dropped when the game ended. */
  unplayed?: string[];
}

export interface RunPupil {
  group: string;
  name: string;
  /**
   * The words that the first attempt skips, since they were done on another device or the teacher has corrected them.
   */
  credited?: { word: string; mended?: true | undefined }[];
}

/** A run is one player's pass through a list. Each word is an ordinary game, and those games record the progress. */
export interface Run {
  id: string;
  list: WordList;
  /** How the list is played, if not as the game that it was made for. */
  way?: Way;
  /** Its games' ids are made from this. In a pupil's run it names their membership and the list. */
  seed: string;
  /** A later attempt at some of the words. */
  retry?: { seed: string; words: string[] } | undefined;
  /** How many words of the present attempt were finished when the run was last on screen. */
  done: number;
  pupil?: RunPupil | undefined;
  /** Set in Quick five, with the best time from before it. */
  quick?: { toBeat?: number | undefined } | undefined;
  /** A sort key, which is highest for the run that was opened last. */
  order?: number;
}

/** The request that makes a membership. With the membership's token it is safe to repeat. */
export type JoinRequest =
  | { operation: "createGroup"; body: BodyOf<"createGroup"> }
  | { operation: "createRace"; body: BodyOf<"createRace"> }
  | { operation: "joinGroup" | "joinRace"; id: string; body: Omit<BodyOf<"joinGroup">, "token"> }
  | { operation: "joinRematch"; id: string };

/**
 * The player's right to a race, a group or a class. An ended one stays as a tombstone, so that a linked device cannot
 * bring it back.
 */
export interface Membership {
  /**
   * The membership's first token. A rematch reuses the token of the race before it, so its key also names that race.
   */
  key: string;
  kind: "race" | "group" | "class";
  /**
   * The id of the race, group or class. A party has its first round's id. This is missing until the server has
   * created it.
   */
  id?: string | undefined;
  token: string;
  /** The tokens that `token` has replaced, the oldest first. The group may still have one of them. */
  former?: string[] | undefined;
  /** A teacher has none, and nor has a host who does not play. */
  seat?: number | undefined;
  role: "owner" | "member";
  state: "joining" | "active" | "ended";
  /** The request to repeat while the state is `joining`. */
  request?: JoinRequest | undefined;
  /** Set while a pupil waits for room in the class. */
  isFull?: true | undefined;
  /**
   * Set while the class already has a pupil of this name, and this pupil has yet to say whether they are the same
   * person.
   */
  isNameTaken?: true | undefined;
  /**
   * Set when the pupil joined an existing seat, by a personal code or by its name. Erasing the device then leaves the
   * seat in the class.
   */
  keepsSeat?: true | undefined;
  /** The date of joining. A group is not sent the dailies from before it. */
  since?: string | undefined;
  title?: string | undefined;
  /** The member's name in the group or class. */
  name?: string | undefined;
  /** Before this date the group cannot have expired. So if the server has never heard of it, the server has lost data. */
  keptUntil?: string | undefined;
  /** The request that creates the group again if the server loses it. Only its maker has this. */
  plan?: BodyOf<"createGroup"> | undefined;
  /** Set while the server has lost the membership, and this device cannot restore it. */
  isLost?: true | undefined;
  /** A sort key, which is highest for the class that was added to this device last. */
  order?: number | undefined;
}

export type DestinationKind = "game" | "player" | "farewell" | "cookie" | "join" | "group";

/**
 * A kind of destination and an id: of a game, a former player, a membership or a group. The device's own player and
 * the cookie have an empty id.
 */
export type Destination = `${DestinationKind}/${string}`;

/** A change that a destination has not received. The data itself is read from its own table when it is sent. */
export interface OutboxEntry {
  to: Destination;
  item: string;
  /**
   * `soon` is a move in mid-game, which starts a request only if another device is watching or the page is hidden.
   * `later` starts none. Both go with the next request, or when the app wakes or is hidden.
   */
  due: "now" | "soon" | "later";
}

export type Origin = Pick<GameRecord, "source" | "date" | "level">;

export function momentOf(time: Date): Moment {
  return { date: localDate(time), at: time.toISOString() };
}

export function newRecord(id: string, puzzle: Puzzle, origin: Origin, now: Date): GameRecord {
  return { id, puzzle, moves: [], ...origin, started: momentOf(now) };
}

/**
 * Whether the player would miss the game: it has a move, or a person chose its word. The app deals the others
 * unasked.
 */
export function isBegun({ moves, source }: GameRecord): boolean {
  return moves.length > 0 || (source !== "daily" && source !== "dealt");
}

/**
 * Whether the game is exported and synced to linked devices. A daily that was only opened counts, since a streak may
 * depend on it.
 */
export function isInHistory({ moves, date }: SavedGame): boolean {
  return moves.length > 0 || date !== undefined;
}

export function firstFinished(records: GameRecord[]): GameRecord | undefined {
  // The id breaks a tie, so that every device picks the same one.
  const order = ({ finished, id }: GameRecord): string => `${finished?.at} ${id}`;
  return records
    .filter(({ finished }) => finished)
    .sort((one, other) => (order(one) < order(other) ? -1 : 1))[0];
}

/** Picks among the games of one daily: the first finished, else the one with most moves, else the first opened. */
export function standingDaily(records: GameRecord[]): GameRecord | undefined {
  const byProgress = (one: GameRecord, other: GameRecord): number =>
    other.moves.length - one.moves.length || Date.parse(one.started.at) - Date.parse(other.started.at);
  return firstFinished(records) ?? records.toSorted(byProgress)[0];
}

export function isPupil({ kind, role }: Membership): boolean {
  return kind === "class" && role === "member";
}

/** A daily is on time if it was finished by the end of its date, or started by then and finished the next day. */
export function isOnTime({ date, started, finished }: GameRecord): boolean {
  if (!date || !finished) return false;
  return finished.date <= date || (started.date <= date && finished.date === addDays(date, 1));
}
