// How a party's record goes from one round, or one game, to the next.
import { MAX_ENTRIES } from "../../shared/lists/list.ts";
import { type Deck, wordOf } from "./deck.ts";
import { COUNTDOWN_MS, INTERVAL_MS } from "./limits.ts";
import type { PartyRecord, RacePlan, RaceRecord } from "./record.ts";
import type { RoundScore } from "./scores.ts";

/** The lobby of a game, with the same people. */
export function withGame(
  record: RaceRecord,
  { settings, list, listBy }: RacePlan,
  [puzzle, ...deck]: Deck,
): PartyRecord {
  const { level, seats, rounds, seconds } = settings;
  const { index = 1, had = [] } = record.party ?? {};
  const words = list && { list: list.title, showClues: list.showClues, listBy };
  const party = { seats, rounds, seconds, ...words, index, round: 1, deck, had, earlier: {} };
  return { ...record, level, puzzle, party };
}

/** The same game without the list's title, and with no more clues from the start. */
export function untitled({
  party: { list: _, listBy: __, showClues: ___, ...party },
  ...record
}: PartyRecord): PartyRecord {
  return { ...record, party };
}

/** With this round's. As many as a list can hold. */
export function wordsHad({ party, puzzle }: RaceRecord): string[] {
  return [...(party?.had ?? []), wordOf(puzzle)].slice(-MAX_ENTRIES);
}

/** What any later round keeps of this one. */
export function following(record: PartyRecord, now: number): PartyRecord {
  const { party } = record;
  return {
    ...record,
    party: {
      ...party,
      index: party.index + 1,
      had: wordsHad(record),
      firstLate: undefined,
      ranks: undefined,
    },
    hostSeenAt: now,
    changedAt: now,
    startsAt: undefined,
    cutOff: undefined,
    endedEarly: undefined,
  };
}

/** It is timed from now and not from the last round's end, so rounds do not run out while a server is down. */
export function nextRound(record: PartyRecord, scores: RoundScore[], now: number): PartyRecord {
  const next = following(record, now);
  const [puzzle, ...deck] = record.party.deck as Deck;
  const earlier = Object.fromEntries(scores.map(({ seat, total }) => [seat, total]));
  const party = { ...next.party, round: record.party.round + 1, deck, earlier };
  return { ...next, puzzle, party, startsAt: now + INTERVAL_MS + COUNTDOWN_MS };
}

/** Names stay in the latest record alone, so that erasing one there erases it from every round. */
export function archived(latest: PartyRecord, nextAt: number | undefined): PartyRecord {
  const { hostToken: _, seenAt: __, ...record } = latest;
  const firstLate = record.party.firstLate ?? record.nextSeat;
  return { ...record, seats: [], party: { ...record.party, deck: [], had: [], firstLate, nextAt } };
}
