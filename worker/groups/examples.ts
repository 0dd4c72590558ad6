import type { BodyOf } from "../../shared/api/operations.ts";
import type { GroupTable } from "../../shared/people/group.ts";
import { EXAMPLE_CODE } from "../codes/schemas.ts";
import { type JsonReply, jsonReply } from "../http/describe.ts";
import { EXAMPLE_TOKEN } from "../seats/schemas.ts";
import type { Day, GroupRecord } from "./record.ts";
import { GroupSchema } from "./schemas.ts";
import { describeGroup } from "./table.ts";

export const GROUP_ID = "e6b2a90d47c1435f8e0b7d52c39a16f4";

const DATE = "2026-01-02";

export const NEW_GROUPS: Record<string, BodyOf<"createGroup">> = {
  "A family": { title: "Family", name: "Owner" },
  "A class": {
    title: "Week 12",
    list: {
      title: "Week 12",
      game: "jumble",
      entries: [{ word: "tea", clue: "A drink" }, { word: "stone" }],
    },
  },
};

export const RESULTS: Record<string, BodyOf<"postResults">> = {
  "A daily": {
    results: [
      {
        puzzle: { game: "in-and-out", word: "stone" },
        moves: [..."stone"].map((letter) => ({ letter })),
        date: DATE,
        seconds: 48,
      },
    ],
  },
  "A word of a class's list": {
    results: [
      { puzzle: { game: "jumble", word: "tea", scramble: "ate" }, moves: [{ word: "tea" }], seconds: 9 },
    ],
  },
};

/** Documents a reply that holds a table. The real code describes the example, so that it cannot go stale. */
export function tableReply(description: string): JsonReply<GroupTable> {
  const now = Date.parse(DATE);
  const record: GroupRecord = {
    format: 1,
    id: GROUP_ID,
    title: "Family",
    language: "en",
    code: EXAMPLE_CODE,
    ownerToken: EXAMPLE_TOKEN,
    seats: ["Owner", "Guest"].map((name, seat) => ({ seat, player: { name, token: EXAMPLE_TOKEN } })),
    nextSeat: 2,
    activeAt: now,
  };
  const day: Day = { 0: { "in-and-out": { status: "won", mistakes: 0, hints: 0, seconds: 48, points: 6 } } };
  const table = describeGroup(record, new Map([[DATE, day]]), new Map(), {
    date: DATE,
    token: EXAMPLE_TOKEN,
    now,
  });
  return jsonReply(description, GroupSchema, table);
}
