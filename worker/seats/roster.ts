// Who sits where, in a race or a group.
import type { Reasons } from "../../shared/api/reasons.ts";
import { ProblemError } from "../http/problem.ts";

export interface Holder {
  name: string;
  token: string;
}

export interface Seat {
  seat: number;
  /** Missing for someone who asked to be forgotten, whose seat a race keeps. */
  player?: Holder;
}

export type HeldSeat = Required<Seat>;

/** A seat's number is never used again. */
export interface Roster {
  seats: Seat[];
  nextSeat: number;
}

export function heldSeats({ seats }: Roster): HeldSeat[] {
  return seats.filter((seat): seat is HeldSeat => seat.player !== undefined);
}

export function seatOf(roster: Roster, token: string | undefined): HeldSeat | undefined {
  return heldSeats(roster).find(({ player }) => player.token === token);
}

export function unauthorized(token: string | undefined, why?: Reasons["token-unknown"]): ProblemError {
  return new ProblemError(
    "unauthorized",
    token ? { code: "token-unknown", ...why } : { code: "token-missing" },
  );
}

/** The newcomer's seat is the roster's `nextSeat`. */
export function withNewcomer<Each extends Seat>(
  { seats, nextSeat }: { seats: Each[]; nextSeat: number },
  player: Holder,
): { seats: (Each | HeldSeat)[]; nextSeat: number } {
  return { seats: [...seats, { seat: nextSeat, player }], nextSeat: nextSeat + 1 };
}

/**
 * Whether that seat has been given up already. Its token was erased with it, so a repeated request to leave is accepted
 * with any token.
 */
export function hasLeft(roster: Roster, seat: number, token: string | undefined): boolean {
  return !!token && seat < roster.nextSeat && !heldSeats(roster).some((each) => each.seat === seat);
}

export function checkSeatExists({ nextSeat }: Roster, seat: number): void {
  if (seat >= nextSeat) throw new ProblemError("not-found", { code: "no-such-seat", seat });
}
