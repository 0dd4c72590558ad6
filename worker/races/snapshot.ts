// What may be shown. It is built from an allow-list, since anyone who has the race's id may read it.

import { describeGame, type Game } from "../../shared/engine/game.ts";
import { restore, view } from "../../shared/engine/referee.ts";
import { rulesOf } from "../../shared/games/registry.ts";
import { type RacePlayer, type RaceSnapshot, roundId } from "../../shared/people/race.ts";
import { heldSeats } from "../seats/roster.ts";
import { indexOf, isLate, makerOf, NO_SEAT, type RaceRecord, settingsOf, timeLimitMs } from "./record.ts";
import { type Round, statusOf } from "./round.ts";
import { scoresOf, standingOf } from "./scores.ts";

const FORGOTTEN_NAME = "Former player";

export function idOf(record: RaceRecord, index = indexOf(record)): string {
  return roundId({ base: record.id, index });
}

function timeOf(at: number): string {
  return new Date(at).toISOString();
}

/** A player who has finished could pass the word on, so it waits for the end of the whole round. */
export function describeRaceGame(round: Round, seat: number): Game {
  const { record } = round;
  const clue = record.party?.showClues && "clue" in record.puzzle && record.puzzle.clue;
  const { puzzle, ...game } = describeGame(idOf(record), true, round.logOf(seat).log);
  return {
    ...game,
    ...(clue && { view: { ...game.view, clue } }),
    ...(statusOf(round) === "over" && { puzzle }),
  };
}

function describePlayers(round: Round): RacePlayer[] {
  const { seats, away = [], cutOff = [] } = round.record;
  const names = new Map(seats.map(({ seat, player }) => [seat, player?.name]));
  const scores = scoresOf(round);
  return scores.map((score) => {
    const { seat, status, filled, mistakes, tookMs, earned, total, rank } = score;
    return {
      seat,
      name: names.get(seat) ?? FORGOTTEN_NAME,
      status,
      filled,
      mistakes,
      away: away.includes(seat),
      points: total.points,
      ...(status !== "playing" && { seconds: Math.round(tookMs / 1000), earned }),
      ...(cutOff.includes(seat) && { cutOff: true }),
      ...(rank && { rank, standing: standingOf(score, scores) }),
    };
  });
}

function describeSequel(record: RaceRecord, latest: number): Partial<RaceSnapshot> {
  const { party, rematched, rematchId } = record;
  if (!party) return rematched ? { next: rematchId } : {};
  return {
    ...(latest > party.index && { next: idOf(record, party.index + 1) }),
    ...(party.nextAt !== undefined && { nextAt: timeOf(party.nextAt) }),
    ...(latest > party.index + 1 && { latest: idOf(record, latest) }),
  };
}

/** `latest` is the index of the party's present round. */
export function describeRace(round: Round, latest: number, now: number): RaceSnapshot {
  const { record } = round;
  const { puzzle, party, code, host, startsAt, seats } = record;
  const status = statusOf(round);
  const maker = makerOf(record);
  const latecomers = heldSeats(record)
    .filter(({ seat }) => isLate(record, seat))
    .map(({ seat, player }) => ({ seat, name: player.name }));
  const isMakerAwaited = maker === NO_SEAT || seats.some(({ seat }) => seat === maker);
  return {
    id: idOf(record),
    ...settingsOf(record),
    status,
    ...(party && { party: true }),
    ...(code && { roomCode: code }),
    round: party?.round ?? 1,
    ...(host !== NO_SEAT && { host }),
    ...(status === "waiting" && host !== maker && isMakerAwaited && { standIn: true }),
    now: timeOf(now),
    ...(startsAt !== undefined && {
      startsAt: timeOf(startsAt),
      endsAt: timeOf(startsAt + timeLimitMs(record)),
      places: rulesOf(puzzle.game).filledSlots(view(restore(puzzle, []).state)).length,
    }),
    players: describePlayers(round),
    ...(latecomers.length > 0 && { latecomers }),
    ...(status === "over" && { puzzle }),
    ...(record.endedEarly && { endedEarly: true }),
    ...describeSequel(record, latest),
  };
}
