import { PLAYER_AWAY_MS, SIGNS_STORED_EVERY_MS } from "./limits.ts";
import type { RaceRecord } from "./record.ts";
import type { Round } from "./round.ts";

/** When the seat was last heard from, by the stored rows. The round's start counts, so nobody begins it as away. */
function storedSign({ record, logOf }: Round, seat: number): number {
  const { startsAt, changedAt, seenAt } = record;
  return Math.max(startsAt ?? changedAt, seenAt?.[seat] ?? 0, logOf(seat).movedAt ?? 0);
}

/**
 * When each seat last gave a sign of life, which is a request or a ping. Memory has the exact times, and the record
 * has them to within a few seconds.
 */
export class Presence {
  readonly #seenAt = new Map<number, number>();

  note(seat: number, at: number): void {
    this.#seenAt.set(seat, Math.max(at, this.#seenAt.get(seat) ?? 0));
  }

  /** The time at which each present player will be marked as away, unless they are heard from. */
  dueTimes(round: Round): [seat: number, at: number][] {
    const { seats, away = [] } = round.record;
    return seats
      .filter(({ seat }) => !away.includes(seat))
      .map(({ seat }) => [seat, this.#lastSign(round, seat) + PLAYER_AWAY_MS]);
  }

  /**
   * The times that need storing, if any. The object may sleep between two polls, and would otherwise mark their sender
   * as away.
   */
  unstored(round: Round): Pick<RaceRecord, "seenAt"> | undefined {
    const seats = round.record.seats.map(({ seat }) => seat);
    const isStale = (seat: number): boolean =>
      this.#lastSign(round, seat) >= storedSign(round, seat) + SIGNS_STORED_EVERY_MS;
    if (!seats.some(isStale)) return undefined;
    return { seenAt: Object.fromEntries(seats.map((seat) => [seat, this.#lastSign(round, seat)])) };
  }

  #lastSign(round: Round, seat: number): number {
    return Math.max(storedSign(round, seat), this.#seenAt.get(seat) ?? 0);
  }
}
