import type { Puzzle } from "../../shared/engine/model.ts";
import { restore } from "../../shared/engine/referee.ts";
import type { RaceSnapshot } from "../../shared/people/race.ts";
import { EXAMPLE_CODE } from "../codes/schemas.ts";
import { type JsonReply, jsonReply } from "../http/describe.ts";
import { EXAMPLE_TOKEN } from "../seats/schemas.ts";
import { COUNTDOWN_MS } from "./limits.ts";
import { newGame, newRecord } from "./party.ts";
import { planOf } from "./plan.ts";
import type { RaceRecord } from "./record.ts";
import { RaceSchema } from "./schemas.ts";
import { describeRace } from "./snapshot.ts";

export const RACE_ID = "8d41f0a6c97b4e25b3d8106fe27a59c4";
export const NEXT_ID = "52be7c03a1f94d68970c4ab6d3e1f82d";

/** Documents a reply that holds a snapshot. The real code describes the example, so that it cannot go stale. */
export function snapshotReply(description: string): JsonReply<RaceSnapshot> {
  const now = Date.UTC(2026, 2, 9, 12);
  const puzzle: Puzzle = { game: "in-and-out", language: "en", word: "car" };
  const game = newGame(planOf({ game: "in-and-out" }), [puzzle]);
  const record: RaceRecord = {
    ...newRecord({ ...game, id: RACE_ID, code: EXAMPLE_CODE, isParty: false, rematchId: NEXT_ID }, now),
    seats: ["Host", "Guest"].map((name, seat) => ({ seat, player: { name, token: EXAMPLE_TOKEN } })),
    startsAt: now + COUNTDOWN_MS,
  };
  const unplayed = { log: restore(puzzle, []), movedAt: undefined };
  return jsonReply(description, RaceSchema, describeRace({ record, logOf: () => unplayed }, 1, now));
}
