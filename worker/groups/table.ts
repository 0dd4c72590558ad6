import { addDays, DAY_MS, dateAt } from "../../shared/dates.ts";
import {
  GROUP_IDLE_DAYS,
  type GroupTable,
  KEPT_WEEKS,
  LATE_DAYS,
  type Member,
  mondayOf,
  type PastWeek,
  standings,
} from "../../shared/people/group.ts";
import { seatOf } from "../seats/roster.ts";
import { shownScores } from "./first-finish.ts";
import { rightOf } from "./members.ts";
import type { Day, GroupRecord } from "./record.ts";
import { isOverEverywhere } from "./weeks.ts";

type Days = ReadonlyMap<string, Day>;
type Weeks = ReadonlyMap<string, PastWeek>;
export type Asked = { date: string; token: string | undefined; now: number; list?: string };
type Standing = { seat: number; name: string; points: number; rank: number };

export function firstKeptDate(now: number): string {
  return addDays(dateAt(now, 0), -7 * KEPT_WEEKS);
}

function weekStandings(record: GroupRecord, days: Days, monday: string): Standing[] {
  const week = [0, 1, 2, 3, 4, 5, 6].map((day): Day => days.get(addDays(monday, day)) ?? {});
  return standings(
    record.seats.map(({ seat, player: { name } }) => ({
      seat,
      name,
      scores: week.flatMap((day) => Object.values(day[seat] ?? {})),
    })),
  );
}

export function judgeWeek(record: GroupRecord, days: Days, monday: string): PastWeek {
  const winners = weekStandings(record, days, monday).filter(({ rank, points }) => rank === 1 && points > 0);
  return { monday, points: winners[0]?.points ?? 0, seats: winners.map(({ seat }) => seat) };
}

/**
 * The winners of the weeks before the one asked for. A week counts if it is over in every time zone, none of its days
 * has been dropped, and someone scored in it.
 */
function pastWeeks(record: GroupRecord, days: Days, frozen: Weeks, { date, now }: Asked): PastWeek[] {
  const mondays = [...new Set([...days.keys(), ...frozen.keys()].map(mondayOf))].sort().reverse();
  const isHeld = (seat: number): boolean => record.seats.some((each) => each.seat === seat);
  return mondays
    .filter(
      (monday) => monday < mondayOf(date) && monday >= firstKeptDate(now) && isOverEverywhere(monday, now),
    )
    .map((monday) => frozen.get(monday) ?? judgeWeek(record, days, monday))
    .flatMap((week) => (week.points > 0 ? { ...week, seats: week.seats.filter(isHeld) } : []));
}

/** The fields that a group's and a class's tables share. The owner's seat is named only if it is among `members`. */
export function tableOf(record: GroupRecord, { date, token }: Asked, members: Member[]): GroupTable {
  const { id, title, language, code, ownerToken, isClosed, activeAt } = record;
  const right = rightOf(record, token);
  const you = { seat: right?.seat, isOwner: token === ownerToken, isShared: right?.isShared };
  const owner = seatOf(record, ownerToken)?.seat;
  return {
    id,
    title,
    language,
    code,
    open: !isClosed,
    expires: dateAt(activeAt + GROUP_IDLE_DAYS * DAY_MS, 0),
    date,
    members,
    pastWeeks: [],
    owner: members.find(({ seat }) => seat === owner)?.seat,
    ...((you.seat !== undefined || you.isOwner) && { you }),
  };
}

function playedBy(seat: number, days: Days, now: number): Record<string, string[]> {
  const first = addDays(dateAt(now, 0), -LATE_DAYS);
  return Object.fromEntries(
    [...days].flatMap(([date, { [seat]: scores }]) =>
      scores && date >= first ? [[date, Object.keys(scores)]] : [],
    ),
  );
}

export function describeGroup(record: GroupRecord, days: Days, frozen: Weeks, asked: Asked): GroupTable {
  const monday = mondayOf(asked.date);
  const members = weekStandings(record, days, monday).map(({ seat, name, points, rank }) => ({
    seat,
    name,
    week: points,
    rank,
    results: shownScores(days.get(asked.date)?.[seat]),
  }));
  const table = tableOf(record, asked, members);
  if (table.you?.seat !== undefined) table.played = playedBy(table.you.seat, days, asked.now);
  return { ...table, pastWeeks: pastWeeks(record, days, frozen, asked) };
}
