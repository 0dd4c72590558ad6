import type { Puzzle } from "../../shared/engine/model.ts";
import type { WordList } from "../../shared/lists/list.ts";
import type { RaceSettings, RaceSnapshot } from "../../shared/people/race.ts";
import { type Roster, type Seat, seatOf } from "../seats/roster.ts";
import { lastMovedAt } from "../stored-log.ts";

/** Stands for the host's seat when the host has none. */
export const NO_SEAT = -1;

/** What a host has asked for, once it is checked. */
export interface RacePlan {
  settings: RaceSettings;
  list?: WordList | undefined;
  listBy?: string | undefined;
}

export interface Total {
  points: number;
  /** The time that was left on the clock at each win. More of it breaks a tie. */
  spareMs: number;
}

/** The fields that each new game of a party resets. */
export interface GameFields {
  settings: RaceSettings;
  showClues?: boolean | undefined;
  /** Who supplied the list, as the digest of their token. The maker, if this is missing. */
  listBy?: string | undefined;
  round: number;
  puzzle: Puzzle;
  /** The puzzles of the rounds to come. */
  deck: Puzzle[];
  /** Each seat's total over this game's earlier rounds. */
  earlier: Partial<Record<number, Total>>;
}

/** The row under the key `race`: the seats and the latest round. The rows under `logPrefix` hold each player's log. */
export interface RaceRecord extends Roster, GameFields {
  format: 2;
  /** The id of the first round. */
  id: string;
  code?: string | undefined;
  /** A plain race is a party of one round, with other rules for joining, leaving and playing again. */
  isParty: boolean;
  /** A plain race's rematch. Chosen in advance, so that everyone who asks for one gets the same. */
  rematchId: string;
  /** Set once that rematch exists, and only then is its id shown. */
  rematched?: true;
  /** The round's number through all the party's games. */
  index: number;
  /** The words of the last rounds, which a new game avoids. */
  had: string[];
  host: number;
  /** The maker's token, if they took no seat. */
  hostToken?: string | undefined;
  hostSeenAt: number;
  /** Set while the host lets nobody join. */
  isClosed?: boolean;
  /** When a player last changed this row. */
  changedAt: number;
  startsAt?: number;
  away?: number[];
  /** When each seat last sent a request or a ping, to within a few seconds. */
  seenAt?: Partial<Record<number, number>>;
  /** This seat and those after it came too late for the round. */
  firstLate?: number;
  /** Each seat's rank, once the round is over. Ranks are stored, so that nobody's leaving changes another's points. */
  ranks?: Partial<Record<number, number>>;
  /** The seats that had not finished when the round ended, and whose games were given up for them. */
  cutOff?: number[];
  endedEarly?: true;
  /** In a past round: when the next began. */
  nextAt?: number | undefined;
}

export const RECORD_KEY = "race";
export const LIST_KEY = "list";

/** The row of a past round: the record as it then was, without the seats and the deck. */
export function roundKey(index: number): string {
  return `rounds/${index}`;
}

export function logPrefix({ index }: RaceRecord, seat: number): string {
  return `${index > 1 ? `${roundKey(index)}/` : ""}moves/${seat}/`;
}

/** A round is over once its ranks are stored. The logs cannot tell, since players may leave a party at any time. */
export function statusOf({ startsAt, ranks }: RaceRecord): RaceSnapshot["status"] {
  if (startsAt === undefined) return "waiting";
  return ranks ? "over" : "playing";
}

/** In a lobby, and on a party's podium, nothing more happens until the host acts. It is asked of the latest round. */
export function awaitsHost(record: RaceRecord): boolean {
  const status = statusOf(record);
  return status === "waiting" || (status === "over" && record.isParty);
}

export function isLastRound({ round, settings }: RaceRecord): boolean {
  return round === settings.rounds;
}

export function timeLimitMs({ settings }: RaceRecord): number {
  return settings.seconds * 1000;
}

export function makerOf({ hostToken }: RaceRecord): number {
  return hostToken === undefined ? 0 : NO_SEAT;
}

/** Returns the token's seat, which is `NO_SEAT` for a maker who took none. */
export function seatFor(record: RaceRecord, token: string | undefined): number | undefined {
  return token && token === record.hostToken ? NO_SEAT : seatOf(record, token)?.seat;
}

export function hasListBy({ id, settings, listBy = id }: RaceRecord, author: string): boolean {
  return settings.list !== undefined && listBy === author;
}

export function isLate({ firstLate = Infinity }: RaceRecord, seat: number): boolean {
  return seat >= firstLate;
}

/** The seats that play this round. */
export function racersOf(record: RaceRecord): Seat[] {
  return record.seats.filter(({ seat }) => !isLate(record, seat));
}

/** Replays nothing, so a race with a damaged log expires too. */
export function lastActiveAt(storage: SyncKvStorage, record: RaceRecord): number {
  const moved = record.seats.map(({ seat }) => lastMovedAt(storage, logPrefix(record, seat)) ?? 0);
  return Math.max(record.changedAt, ...moved);
}
