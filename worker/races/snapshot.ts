// What may be shown. It is built from an allow-list, since anyone who has the race's id may read it.

import { describeGame, type Game } from "../../shared/engine/game.ts";
import { restore, view } from "../../shared/engine/referee.ts";
import { rulesOf } from "../../shared/games/registry.ts";
import { type RacePlayer, type RaceSnapshot, roundId } from "../../shared/people/race.ts";
import { heldSeats } from "../seats/roster.ts";
import { awaitsHost, isLate, makerOf, NO_SEAT, type RaceRecord, statusOf, timeLimitMs } from "./record.ts";
import type { Round } from "./round.ts";
import { scoresOf, standingOf } from "./scores.ts";

const FORGOTTEN_NAME = "Former player";

export function idOf(record: RaceRecord, index = record.index): string {
  return roundId({ base: record.id, index });
}

function timeOf(at: number): string {
  return new Date(at).toISOString();
}

/**
 * The puzzle is withheld until the round ends, since a player who has lost could pass the word on. A player who has
 * solved it may ask for it.
 */
export function describeRaceGame(round: Round, seat: number, wantsPuzzle: boolean): Game {
  const { record } = round;
  const clue = record.showClues && "clue" in record.puzzle && record.puzzle.clue;
  const { puzzle, ...game } = describeGame(idOf(record), true, round.logOf(seat).log);
  const showsPuzzle = statusOf(record) === "over" || (wantsPuzzle && game.status === "won");
  return {
    ...game,
    ...(clue && { view: { ...game.view, clue } }),
    ...(showsPuzzle && { puzzle }),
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
      ...(rank && { rank, standing: standingOf(score, scores), spareMs: total.spareMs }),
    };
  });
}

/** `latest` is the index of the party's present round. */
export function describeRace(round: Round, latest: number, now: number): RaceSnapshot {
  const { record } = round;
  const { puzzle, index, code, host, startsAt, nextAt, seats } = record;
  const status = statusOf(record);
  const maker = makerOf(record);
  const latecomers = heldSeats(record)
    .filter(({ seat }) => isLate(record, seat))
    .map(({ seat, player }) => ({ seat, name: player.name }));
  const isMakerAwaited = maker === NO_SEAT || seats.some(({ seat }) => seat === maker);
  return {
    id: idOf(record),
    ...record.settings,
    status,
    ...(record.isParty && { party: true }),
    ...(code && { roomCode: code }),
    ...(record.isClosed && { closed: true }),
    round: record.round,
    ...(host !== NO_SEAT && { host }),
    ...(index === latest && awaitsHost(record) && host !== maker && isMakerAwaited && { standIn: true }),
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
    ...(record.rematched && { next: record.rematchId }),
    ...(latest > index && { next: idOf(record, index + 1) }),
    ...(nextAt !== undefined && { nextAt: timeOf(nextAt) }),
    ...(latest > index + 1 && { latest: idOf(record, latest) }),
  };
}
