// A group is people, and their results on the same puzzles.

import type { Revocation } from "../api/reasons.ts";
import { addDays } from "../dates.ts";
import type { WordList } from "../lists/list.ts";
import type { Language } from "../words/alphabets.ts";
import type { ListSummary } from "./class.ts";

export const MAX_MEMBERS = 60;
/** How long after its date a daily's result is taken. */
export const LATE_DAYS = 7;
/** How long a group lasts unused. */
export const GROUP_IDLE_DAYS = 400;
export const KEPT_WEEKS = 8;
export const TOP_POINTS = 6;

/** How one game went. It holds no letter of a daily. */
export interface Score {
  status: "won" | "lost";
  mistakes: number;
  hints: number;
  seconds?: number;
  points: number;
  /** Only a climb has these: the steps solved, all its steps, and the lives left. */
  height?: number;
  steps?: number;
  lives?: number;
  /** Only in Spell: the wrong spellings, in order. */
  tries?: string[];
  /** The pupil played this word before it was mended, and so has its full points. */
  mended?: true;
}

/** A climb is shown beside the other dailies, and counts for nothing in the week. */
export type ClimbScore = Score & Required<Pick<Score, "height" | "steps" | "lives">>;

export function isClimbScore(score: Score | undefined): score is ClimbScore {
  return score?.height !== undefined;
}

export interface Member {
  seat: number;
  name: string;
  /** Points from Monday to Sunday, or over the whole of a list. */
  week: number;
  /** The member's rank in that week, from 1. Members who tie share a rank. */
  rank: number;
  /** The key is the game's name, or in a class the word. */
  results: Partial<Record<string, Score>>;
}

export interface PastWeek {
  monday: string;
  points: number;
  /** The seats of the week's winners, except those who have left since. */
  seats: number[];
}

/** A group on one date. */
export interface GroupTable {
  id: string;
  title: string;
  language: Language;
  code: string;
  /** A closed group takes no newcomer, and shows nothing without a token that it knows. */
  open: boolean;
  /** The date in UTC on which the group expires, unless it is used before. */
  expires: string;
  date: string;
  /**
   * A class's lists, the oldest first. A group of dailies lacks this field. Only the owner sees lists that have not
   * opened.
   */
  lists?: ListSummary[];
  /** The list that a class's table shows. Both are missing while it has none to show. */
  listId?: string;
  list?: WordList;
  /** With a seat's token: the words of that list which the seat has a result for. */
  done?: string[];
  /** With the owner's token: the ids of the lists that were deleted last. */
  deletedLists?: string[];
  /** With the owner's token: the instant at which the teacher's present key was made. */
  keyMade?: string;
  /** The best of the week first. A class shows all to its owner, and to a member only that member. */
  members: Member[];
  /** The latest first. */
  pastWeeks: PastWeek[];
  /** The owner's seat, if they have one. */
  owner?: number;
  /** Whose token the request had. A token that only shares a pupil's name sees no points or results. */
  you?: { seat?: number; isOwner: boolean; isShared?: true };
  /** With a seat's token in a group of dailies: the games that it has a result for, by each date that still takes results. */
  played?: Record<string, string[]>;
  /** Set when the request's token is one that the group has revoked. */
  revoked?: Revocation;
}

export function pointsOf({ status, mistakes, hints }: Omit<Score, "points">): number {
  return status === "won" ? Math.max(1, TOP_POINTS - mistakes - hints) : 0;
}

export function mondayOf(date: string): string {
  return addDays(date, -((new Date(date).getUTCDay() + 6) % 7));
}

/**
 * Ranks the entries by points. Fewer seconds break a tie, and whoever has an unknown time, or no result, comes last.
 */
export function standings<Entry extends { scores: Score[] }>(
  entries: Entry[],
): (Entry & { points: number; rank: number })[] {
  const totals = entries.map((entry) => {
    // A climb's time must not break a tie either.
    const scores = entry.scores.filter((score) => !isClimbScore(score));
    const points = scores.reduce((sum, score) => sum + score.points, 0);
    const seconds = scores.reduce((sum, score) => sum + (score.seconds ?? Infinity), 0);
    return { entry, points, seconds: scores.length > 0 ? seconds : Infinity };
  });
  return totals
    .map(({ entry, points, seconds }) => {
      const ahead = totals.filter(
        (other) => other.points > points || (other.points === points && other.seconds < seconds),
      );
      return { ...entry, points, rank: ahead.length + 1 };
    })
    .sort((one, other) => one.rank - other.rank);
}
