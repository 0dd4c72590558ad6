import type { Puzzle } from "../../shared/engine/model.ts";
import type { Level } from "../../shared/engine/rules.ts";
import type { WordList } from "../../shared/lists/list.ts";
import { RACE_RANGES, type RaceGame, type RaceSettings } from "../../shared/people/race.ts";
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

/** What a party has beyond a plain race. */
export interface Party extends Pick<RaceSettings, "seats" | "rounds" | "seconds" | "list"> {
  showClues?: boolean | undefined;
  /** Who supplied the list, as the digest of their token. The maker, if this is missing. */
  listBy?: string | undefined;
  /** Through all the party's games. */
  index: number;
  /** In this game. */
  round: number;
  /** The puzzles of the rounds to come. */
  deck: Puzzle[];
  /** The words of the last rounds, which a new game avoids. */
  had: string[];
  /** By seat, over this game's earlier rounds. */
  earlier: Partial<Record<number, Total>>;
  /** This seat and those after it came too late for the round. */
  firstLate?: number | undefined;
  /** By seat, once the round is over. They are kept, so that nobody's leaving changes another's points. */
  ranks?: Partial<Record<number, number>> | undefined;
  /** In a past round: when the next began. */
  nextAt?: number | undefined;
}

/** The row under the key `race`: the seats and the latest round. The rows under `logPrefix` hold each player's log. */
export interface RaceRecord extends Roster {
  format: 1;
  /** The first round's. */
  id: string;
  level: Level;
  puzzle: Puzzle;
  /** A plain race's rematch. Chosen in advance, so that everyone who asks for one gets the same. */
  rematchId: string;
  /** Set once that rematch exists, and only then is its id shown. */
  rematched?: true;
  code?: string | undefined;
  party?: Party;
  host: number;
  /** The maker's, if they took no seat. */
  hostToken?: string;
  hostSeenAt: number;
  /** When a player last changed this row. */
  changedAt: number;
  startsAt?: number | undefined;
  away?: number[];
  /** By seat: a recent sign of life. */
  seenAt?: Partial<Record<number, number>>;
  /** The seats whose games the end of the round gave up. */
  cutOff?: number[] | undefined;
  endedEarly?: true | undefined;
}

export type PartyRecord = RaceRecord & { party: Party };

export const RECORD_KEY = "race";
export const LIST_KEY = "list";

/** The row of a past round: the record as it then was, less the seats and what was to come. */
export function roundKey(index: number): string {
  return `rounds/${index}`;
}

export function indexOf({ party }: RaceRecord): number {
  return party?.index ?? 1;
}

export function logPrefix(record: RaceRecord, seat: number): string {
  const index = indexOf(record);
  return `${index > 1 ? `${roundKey(index)}/` : ""}moves/${seat}/`;
}

export function newRecord(
  fields: Pick<RaceRecord, "id" | "level" | "puzzle" | "rematchId" | "code">,
  now: number,
): RaceRecord {
  return { format: 1, ...fields, seats: [], nextSeat: 0, host: 0, hostSeenAt: now, changedAt: now };
}

export function settingsOf({ puzzle, level, party }: RaceRecord): RaceSettings {
  return {
    game: puzzle.game as RaceGame,
    level,
    language: puzzle.language,
    seats: party?.seats ?? RACE_RANGES.seats.usual,
    rounds: party?.rounds ?? RACE_RANGES.rounds.usual,
    seconds: party?.seconds ?? RACE_RANGES.seconds.usual,
    ...(party?.list !== undefined && { list: party.list }),
  };
}

export function isLastRound({ party }: RaceRecord): boolean {
  return !party || party.round === party.rounds;
}

export function timeLimitMs(record: RaceRecord): number {
  return settingsOf(record).seconds * 1000;
}

export function makerOf({ hostToken }: RaceRecord): number {
  return hostToken === undefined ? 0 : NO_SEAT;
}

/** It may be `NO_SEAT`. */
export function seatFor(record: RaceRecord, token: string | undefined): number | undefined {
  return token && token === record.hostToken ? NO_SEAT : seatOf(record, token)?.seat;
}

export function hasListBy({ id, party }: RaceRecord, author: string): boolean {
  return party?.list !== undefined && (party.listBy ?? id) === author;
}

export function isLate({ party }: RaceRecord, seat: number): boolean {
  return seat >= (party?.firstLate ?? Infinity);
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
