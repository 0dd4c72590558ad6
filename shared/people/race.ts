import type { Puzzle } from "../engine/model.ts";
import type { Level, Status } from "../engine/rules.ts";
import type { GameName } from "../games/registry.ts";
import type { Language } from "../words/alphabets.ts";

export const RACE_GAMES = ["in-and-out", "jumble"] as const satisfies GameName[];
export type RaceGame = (typeof RACE_GAMES)[number];

/** A race cannot be Spell, which tells its player the word. In And Out takes every word that Spell does. */
export function raceGameFor(game: GameName): RaceGame {
  return RACE_GAMES.find((each) => each === game) ?? "in-and-out";
}

export const MIN_PLAYERS = 2;
export const COUNTDOWN_SECONDS = 3;

/** What a race's maker may choose, and what they get if they do not. */
export const RACE_RANGES = {
  seats: { min: MIN_PLAYERS, max: 40, usual: 8 },
  rounds: { min: 1, max: 20, usual: 1 },
  seconds: { min: 30, max: 600, usual: 600 },
} as const;

export interface RaceSettings {
  game: RaceGame;
  level: Level;
  language: Language;
  seats: number;
  rounds: number;
  /** How long a round may last. */
  seconds: number;
  /** The title of the list that gives the words, if one does. */
  list?: string;
}

/** What everyone may know of a player: counts, and never letters. */
export interface RacePlayer {
  seat: number;
  name: string;
  status: Status;
  filled: number;
  mistakes: number;
  away: boolean;
  /** In all the rounds so far. */
  points: number;
  /**
   * `seconds` and `earned` are set once the player has finished. `earned` is the part of `points` that this round
   * gave.
   */
  seconds?: number;
  earned?: number;
  /** Set when the round ended before this player had finished. */
  cutOff?: true;
  /**
   * Once the round is over, `rank` is the player's position in it, and `standing` their position by total points.
   * Players who tie share a number.
   */
  rank?: number;
  standing?: number;
  /** Once the round is over: the time that was left on the clock at each win so far. More of it breaks a tie. */
  spareMs?: number;
}

/** One round. Times are ISO 8601. */
export interface RaceSnapshot extends RaceSettings {
  id: string;
  status: "waiting" | "playing" | "over";
  /** Set when everyone keeps their seat from one round, and one game, to the next. */
  party?: true;
  /** This is not named `code`, because a socket's client tells a refusal from a snapshot by that field. */
  roomCode?: string;
  /** Set while the host lets nobody join. */
  closed?: true;
  round: number;
  /** Missing when the host has no seat. */
  host?: number;
  /** Set while that seat hosts for an absent maker. */
  standIn?: true;
  now: string;
  startsAt?: string;
  endsAt?: string;
  /** How many places the board has, once the race has started. */
  places?: number;
  players: RacePlayer[];
  /** Those who came too late for this round, and play the next. */
  latecomers?: Entrant[];
  /** This is set once the round is over. */
  puzzle?: Puzzle;
  /** Set when someone ended it, and not the clock or the last move. */
  endedEarly?: true;
  /** The id of the next round, or of the rematch once someone has asked for one. */
  next?: string;
  /** When the next round begins. */
  nextAt?: string;
  /** The id of the party's present round, when that is later than `next`. */
  latest?: string;
}

export type Entrant = Pick<RacePlayer, "seat" | "name">;

export function everyoneIn({ players, latecomers = [] }: RaceSnapshot): Entrant[] {
  return [...players, ...latecomers];
}

/** A party's rounds are counted from 1 through all its games. The first has the party's own id. */
export interface RoundAddress {
  base: string;
  index: number;
}

export function roundId({ base, index }: RoundAddress): string {
  return index > 1 ? `${base}-${index}` : base;
}

export function addressOf(id: string): RoundAddress {
  const [, base = id, index = 1] = /^([0-9a-f]{32})-([2-9]|[1-9]\d{1,8})$/.exec(id) ?? [];
  return { base, index: Number(index) };
}

/** How long after its last round's time a party may well play again. */
const PODIUM_MS = 15 * 60 * 1000;

/**
 * Whether a player could still return to the race. A party's podium counts, since only there can its host start
 * another game.
 */
export function goesOn({ status, party, next, now, endsAt = now }: RaceSnapshot): boolean {
  return status !== "over" || (!!party && (!!next || Date.parse(now) < Date.parse(endsAt) + PODIUM_MS));
}
