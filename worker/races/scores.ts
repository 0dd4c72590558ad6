import { countMistakes } from "../../shared/engine/game.ts";
import { view } from "../../shared/engine/referee.ts";
import type { Status } from "../../shared/engine/rules.ts";
import { rulesOf } from "../../shared/games/registry.ts";
import { pointsOf } from "../../shared/people/group.ts";
import { racersOf, type Total, timeLimitMs } from "./record.ts";
import type { Round } from "./round.ts";

interface Progress {
  seat: number;
  status: Status;
  filled: number;
  mistakes: number;
  /** From the start to the last move. */
  tookMs: number;
}

export interface RoundScore extends Progress {
  earned: number;
  total: Total;
  /** This is set once the round is over. */
  rank: number | undefined;
}

/** Solvers come first, by fewest mistakes and then by time. The others follow by places filled. */
function isAhead(one: Progress, other: Progress): boolean {
  if (one.status !== other.status) return one.status === "won";
  if (one.status !== "won") return one.filled > other.filled;
  return one.mistakes === other.mistakes ? one.tookMs < other.tookMs : one.mistakes < other.mistakes;
}

function progressOf({ record, logOf }: Round, seat: number): Progress {
  const { puzzle, startsAt = 0 } = record;
  const { log, movedAt = startsAt } = logOf(seat);
  return {
    seat,
    status: log.state.status,
    filled: rulesOf(puzzle.game).filledSlots(view(log.state)).filter(Boolean).length,
    mistakes: countMistakes(puzzle.game, log.moves),
    // A game may be given up during the countdown.
    tookMs: Math.max(0, movedAt - startsAt),
  };
}

export function ranksOf(round: Round): Record<number, number> {
  const all = racersOf(round.record).map(({ seat }) => progressOf(round, seat));
  return Object.fromEntries(
    all.map((one) => [one.seat, 1 + all.filter((rival) => isAhead(rival, one)).length]),
  );
}

/** In the order of the seats. The winner's extra point waits for the end of the round. */
export function scoresOf(round: Round): RoundScore[] {
  const { record } = round;
  return racersOf(record).map(({ seat }) => {
    const progress = progressOf(round, seat);
    const { status, mistakes, tookMs } = progress;
    const rank = record.ranks?.[seat];
    const earned = status === "won" ? pointsOf({ status, mistakes, hints: 0 }) + Number(rank === 1) : 0;
    const { points = 0, spareMs = 0 } = record.earlier[seat] ?? {};
    const spared = status === "won" ? timeLimitMs(record) - tookMs : 0;
    return { ...progress, rank, earned, total: { points: points + earned, spareMs: spareMs + spared } };
  });
}

export function standingOf({ total: own }: RoundScore, all: RoundScore[]): number {
  const ahead = all.filter(({ total }) => (total.points - own.points || total.spareMs - own.spareMs) > 0);
  return ahead.length + 1;
}
