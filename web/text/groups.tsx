import type { VNode } from "preact";
import type { GameName } from "../../shared/games/names.ts";
import { catalogue } from "./catalogue.ts";
import { count, dateName, figure } from "./format.ts";
import { nth } from "./ordinal.ts";

const points = (number: number) => count(number, "point", "points");

export const text = catalogue("groups", {
  start: "Start a group",
  startDetail: "A daily table for family or friends",
  about:
    "Everyone plays the day's puzzles in their own time, and one table shows how you all did. It never shows a word.",
  title: "Group name",
  titleExample: "The family",
  titleMissing: "Give the group a name.",
  create: "Start the group",
  tooMany: (max: number) => `You can be in ${count(max, "group", "groups")}. Leave one first.`,
  aGroup: "A group",
  standing: (rank: number, isTied: boolean, members: number, week: number) =>
    `${isTied ? "Joint " : ""}${nth(rank)} of ${figure(members)} this week · ${points(week)}`,
  noPointsYet: "No points yet this week",
  yourGroups: "Your groups",

  opening: "Opening the group",
  unreached: "The group is out of reach",
  opensByItself: "This device has not seen it yet. It will open by itself when the server answers.",
  unknown: "No such group",
  unknownLine: "It has been deleted, or part of the link was cut off.",
  deleted: "This group has been deleted",
  deletedLine: "Its table is gone. Your own games and streaks are still here.",
  stale: "You are offline. This is the table as you last saw it.",

  invited: "Join, and your dailies show up here by themselves, starting with today's.",
  noLongerIn: "You are no longer in this group.",
  join: "Join the group",
  full: (max: number) => `This group is full: it has ${count(max, "member", "members")}.`,

  day: (date: string, isToday: boolean) =>
    isToday ? "Today" : dateName(date, { weekday: "long", month: "short", day: "numeric" }),
  previousDay: "Previous day",
  nextDay: "Next day",
  member: "Member",
  games: { "in-and-out": "In/Out", jumble: "Jumble", riddle: "Riddle" } satisfies Record<GameName, string>,
  week: "Week",
  nobody: "Nobody has joined yet.",
  roles: (isYou: boolean, isOwner: boolean) =>
    [isYou && "you", isOwner && "owner"].filter(Boolean).join(", "),
  twin: (seat: number) => `#${figure(seat + 1)}`,
  points,
  unplayed: "Not played",
  playNext: (game: string) => `Play today's ${game}`,
  scoring: (top: number) =>
    `A win is ${points(top)}, less one for each mistake and hint, and at least 1. Weeks start on Monday, and the faster wins a tie. Results are on the honour system.`,

  pastWeeks: "Past winners",
  weekOf: (monday: string) => `Week of ${dateName(monday)}`,

  invite: "Invite people",
  scanOrType: "They scan this, open the link, or type the code.",

  remove: "Remove",
  removeQuestion: (name: VNode) => <>Remove {name}? Their name and results here are erased.</>,
  leave: "Leave the group",
  leaveQuestion: (isOwner: boolean, isLast: boolean) =>
    isOwner && isLast
      ? "You are its last member, so the group is deleted."
      : `Your name and results here are erased.${isOwner ? " The member who joined first becomes the owner." : ""}`,
  confirmLeave: "Leave",
  giveUpSeat: "Give up this seat",
  giveUpSeatQuestion:
    "You joined from two devices. This seat's results are erased, and your other seat stays.",
  delete: "Delete the group",
  deleteQuestion: "Its table is erased for everyone, for good. Their own games and streaks stay.",
  confirmDelete: "Delete",
});
