// The forms of the database's rows.

import type { BodyOf } from "../../shared/api/operations.ts";
import { addDays, localDate, type Moment } from "../../shared/dates.ts";
import type { Game } from "../../shared/engine/game.ts";
import type { Move, Puzzle } from "../../shared/engine/model.ts";
import type { WordList } from "../../shared/lists/list.ts";
import type { Way } from "../../shared/lists/ways.ts";
import type { SavedGame } from "../../shared/saved/game.ts";

/** An open game, with what the device knows of its own object on the server. */
export interface GameRecord extends SavedGame {
  /** The server has had this id, so sending can skip the request that creates it. */
  onServer?: true;
  /** The server's date when it last told of this game. The game expires some time after that. */
  heardOn?: string | undefined;
  /** A device that is not linked has this id too. So each move is sent at once, and its moves are taken in. */
  isShared?: true;
  /** It came from a device that is no longer linked, so deleting this device's data leaves its object alone. */
  isOthers?: true;
}

/** The last that the device saw of a sealed game, and what waits to be played in it. */
export interface SealedRecord {
  game: Game;
  /** Set once this device has sent a move, and so is not just watching. */
  isPlayed?: boolean;
  /** The one move that has been sent. */
  pending?: { base: number; moves: [Move] } | undefined;
  /** That move by name, the input behind it, and the hand that will read it. The last two are in the board's forms. */
  queue?: { sent: string[]; hand: object; inputs: object[] } | undefined;
  /** By name, the input that waits behind that move, or that the game's end has dropped. */
  unplayed?: string[];
}

export interface RunPupil {
  group: string;
  name: string;
  /** The words that the first go leaves out, since they were done on another device or have been mended. */
  credited?: { word: string; mended?: true | undefined }[];
}

/** Someone's way through a list. Each word is a game like any other, and the games are the progress. */
export interface Run {
  id: string;
  list: WordList;
  /** How it is played, if not as its own game. */
  way?: Way;
  /** Its games' ids are made from this. In a pupil's run it names their membership and the list. */
  seed: string;
  /** A later go at some of the words. */
  retry?: { seed: string; words: string[] } | undefined;
  /** How many words of the present go were finished when it was last on screen. */
  done: number;
  pupil?: RunPupil | undefined;
  /** Set in Quick five, with the best time from before it. */
  quick?: { toBeat?: number | undefined } | undefined;
  /** The run that was opened last has the highest. */
  order?: number;
}

/** The request that makes a membership. With the membership's token it is safe to repeat. */
export type JoinRequest =
  | { operation: "createGroup"; body: BodyOf<"createGroup"> }
  | { operation: "createRace"; body: BodyOf<"createRace"> }
  | { operation: "joinGroup" | "joinRace"; id: string; body: Omit<BodyOf<"joinGroup">, "token"> }
  | { operation: "joinRematch"; id: string };

/** The player's right to a race, a group or a class. One that has ended stays, so that a linked device cannot bring it back. */
export interface Membership {
  /** Its first token, except in a rematch, which has the token of the race before it. */
  key: string;
  kind: "race" | "group" | "class";
  /** A party's is that of its first round. What is being created has none yet. */
  id?: string | undefined;
  token: string;
  /** The tokens that `token` has replaced, the first one first. The group may still have one of them. */
  former?: string[] | undefined;
  /** A teacher has none, and nor has a host who does not play. */
  seat?: number | undefined;
  role: "owner" | "member";
  state: "joining" | "active" | "ended";
  /** While it is `joining`. */
  request?: JoinRequest | undefined;
  /** Set while a pupil waits for room in the class. */
  isFull?: true | undefined;
  /** Set while a pupil has yet to say whether they are the one of that name whom the class has. */
  isNameTaken?: true | undefined;
  /** The pupil came by a personal code or by a name that the class had, so erasing the device leaves it. */
  keepsSeat?: true | undefined;
  /** The date of joining. A group is not sent the dailies from before it. */
  since?: string | undefined;
  title?: string | undefined;
  /** The seat's. */
  name?: string | undefined;
  /** Before this date the group cannot have expired. So if the server has never heard of it, the server has lost data. */
  keptUntil?: string | undefined;
  /** What the maker would make the group again from. */
  plan?: BodyOf<"createGroup"> | undefined;
  /** Set while the server has lost it, and it cannot be brought back from here. */
  isLost?: true | undefined;
  /** The class that this device has had last has the highest. */
  order?: number | undefined;
}

export type DestinationKind = "game" | "player" | "farewell" | "cookie" | "join" | "group";

/** A kind, and the id of a game, a player that was left, a membership or a group. The device's own player has no id here. */
export type Destination = `${DestinationKind}/${string}`;

/** Something that a destination has yet to hear of. What is sent is read from its own table when its turn comes. */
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

/** Whether it would be missed: it has a move, or its word came from someone. The app deals the others unasked. */
export function isBegun({ moves, source }: GameRecord): boolean {
  return moves.length > 0 || (source !== "daily" && source !== "dealt");
}

/** Whether exports and linked devices get it. A daily that was only opened counts, since a streak may hang on it. */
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

/** Of the games of one daily: the one that counts, else the furthest played, else the first opened. */
export function standingDaily(records: GameRecord[]): GameRecord | undefined {
  const byProgress = (one: GameRecord, other: GameRecord): number =>
    other.moves.length - one.moves.length || Date.parse(one.started.at) - Date.parse(other.started.at);
  return firstFinished(records) ?? records.toSorted(byProgress)[0];
}

export function isPupil({ kind, role }: Membership): boolean {
  return kind === "class" && role === "member";
}

/** Finished by the end of its date, or started by then and finished the next day. */
export function isOnTime({ date, started, finished }: GameRecord): boolean {
  if (!date || !finished) return false;
  return finished.date <= date || (started.date <= date && finished.date === addDays(date, 1));
}
