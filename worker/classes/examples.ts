import type { BodyOf, ReplyOf } from "../../shared/api/operations.ts";
import type { ProblemCode } from "../../shared/api/problem.ts";
import type { WordList } from "../../shared/lists/list.ts";
import type { Card, ListSummary, Marks } from "../../shared/people/class.ts";
import type { GroupTable } from "../../shared/people/group.ts";
import { EXAMPLE_CODE } from "../codes/schemas.ts";
import { GROUP_ID } from "../groups/examples.ts";

/** How any request that only a class's owner may make can fail. */
export const OWNERS_PROBLEMS: ProblemCode[] = [
  "invalid-request",
  "unauthorized",
  "forbidden",
  "not-found",
  "conflict",
  "unavailable",
];

const DATES = { opens: "2026-03-09", due: "2026-03-13" };

const LIST: WordList = {
  title: "Week 13",
  game: "jumble",
  language: "en",
  showClues: false,
  entries: [{ word: "receive" }, { word: "stone" }],
};

const SUMMARY: ListSummary = {
  id: "week-13",
  title: LIST.title,
  ...DATES,
  game: LIST.game,
  words: LIST.entries.length,
  version: "5d41c9e07b2a4f86",
};

export const HOMEWORK: Record<string, BodyOf<"putList">> = {
  "Next week's list": { list: LIST, ...DATES, utcOffset: 60 },
  "A mended word": { list: LIST, ...DATES, mends: [{ from: "recieve", to: "receive" }] },
};

export const CARD: Card = { seat: 0, name: "Ada", code: "R4TC-9HWE-XK3M" };

export const KEY: ReplyOf<"createKey"> = {
  key: "B7QD-M4XA-T9KE-W3HZ-PC7N",
  made: "2026-03-06T15:00:00.000Z",
};

export const CLASS_TABLE: GroupTable = {
  id: GROUP_ID,
  title: "Year 4",
  language: "en",
  code: EXAMPLE_CODE,
  open: true,
  expires: "2027-04-10",
  date: "2026-03-06",
  lists: [SUMMARY],
  listId: SUMMARY.id,
  list: LIST,
  members: [{ seat: 0, name: "Ada", week: 0, rank: 1, results: {} }],
  pastWeeks: [],
  you: { isOwner: true },
};

export const MARKS: Marks = {
  lists: [SUMMARY],
  members: [{ seat: 0, name: "Ada", done: 2, points: 11, marks: [{ done: 2, points: 11 }] }],
};
