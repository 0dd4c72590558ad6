import { type GroupSeat, mergeSeat } from "../../shared/people/player.ts";

/** The player's seats in groups. Those that have ended stay, so that a linked device cannot bring them back. */
export interface GroupSeats {
  format: 1;
  seats: GroupSeat[];
}

export const NO_SEATS: GroupSeats = { format: 1, seats: [] };

export function withSeats(stored: GroupSeats, guests: GroupSeat[]): GroupSeats {
  const seats = new Map(stored.seats.map((seat) => [seat.token, seat]));
  for (const guest of guests) seats.set(guest.token, mergeSeat(seats.get(guest.token), guest));
  return { ...stored, seats: [...seats.values()] };
}

/** Those that have not ended, in that group or in all. Two devices that joined before they were linked have two. */
export function seatsIn({ seats }: GroupSeats, id?: string): GroupSeat[] {
  return seats.filter(({ group, ended }) => !ended && group === (id ?? group));
}
