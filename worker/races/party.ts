// How a race's record begins, and goes from one round, or one game, to the next.
import { MAX_ENTRIES } from "../../shared/lists/list.ts";
import { type Deck, wordOf } from "./deck.ts";
import { COUNTDOWN_MS, INTERVAL_MS } from "./limits.ts";
import { type GameFields, NO_SEAT, type RacePlan, type RaceRecord } from "./record.ts";
import type { RoundScore } from "./scores.ts";

export function newGame({ settings, list, listBy }: RacePlan, [puzzle, ...deck]: Deck): GameFields {
  return { settings, showClues: list?.showClues, listBy, round: 1, puzzle, deck, earlier: {} };
}

export function newRecord(
  fields: GameFields & Pick<RaceRecord, "id" | "code" | "isParty" | "rematchId" | "hostToken">,
  now: number,
): RaceRecord {
  const host = fields.hostToken === undefined ? 0 : NO_SEAT;
  return {
    format: 2,
    ...fields,
    index: 1,
    had: [],
    seats: [],
    nextSeat: 0,
    host,
    hostSeenAt: now,
    changedAt: now,
  };
}

export function withoutList(record: RaceRecord): RaceRecord {
  const { list: _, ...settings } = record.settings;
  return { ...record, settings, showClues: undefined, listBy: undefined };
}

/**
 * The words that the party has played, including this round's. Only the latest are kept, as many as a list can hold.
 */
export function wordsHad({ had, puzzle }: RaceRecord): string[] {
  return [...had, wordOf(puzzle)].slice(-MAX_ENTRIES);
}

/** The record that the next round starts from, without this round's times and outcome. */
export function following(record: RaceRecord, now: number): RaceRecord {
  const { startsAt, firstLate, ranks, cutOff, endedEarly, ...kept } = record;
  return { ...kept, index: record.index + 1, had: wordsHad(record), hostSeenAt: now, changedAt: now };
}

/**
 * The next round is timed from now and not from the last round's end, so that rounds do not run out while the server is
 * down.
 */
export function nextRound(record: RaceRecord, scores: RoundScore[], now: number): RaceRecord {
  const [puzzle, ...deck] = record.deck as Deck;
  const earlier = Object.fromEntries(scores.map(({ seat, total }) => [seat, total]));
  const startsAt = now + INTERVAL_MS + COUNTDOWN_MS;
  return { ...following(record, now), round: record.round + 1, puzzle, deck, earlier, startsAt };
}

/** Names stay in the latest record alone, so that erasing one there erases it from every round. */
export function archived(latest: RaceRecord, nextAt: number | undefined): RaceRecord {
  const { hostToken, seenAt, firstLate = latest.nextSeat, ...record } = latest;
  return { ...record, seats: [], deck: [], had: [], firstLate, nextAt };
}
