// Who hosts a race. A `Change` holds the fields of the record to update.
import { AWAY_MS } from "./limits.ts";
import { awaitsHost, makerOf, NO_SEAT, type RaceRecord } from "./record.ts";

type Change = Partial<Pick<RaceRecord, "host" | "hostSeenAt">> | undefined;

/**
 * Handles a request or a ping from that seat: a maker who is back becomes the host again. The host's time is stored
 * only while the race waits for them, so that a move writes no second row.
 */
export function afterSign(record: RaceRecord, seat: number, at: number, now: number): Change {
  const { host, hostSeenAt, isParty } = record;
  const isWaiting = awaitsHost(record);
  if (seat === host) return isWaiting && at > hostSeenAt ? { hostSeenAt: at } : undefined;
  const hasReturned = seat === makerOf(record) && now < at + AWAY_MS;
  return hasReturned && (isWaiting || isParty) ? { host: seat, hostSeenAt: at } : undefined;
}

/**
 * The host's role passes to the next seat in `heirs`, wrapping around. If there is none, it goes back to a maker who
 * has no seat.
 */
export function handedOver(record: RaceRecord, heirs: number[], now: number): Change {
  const { host, away = [] } = record;
  const others = heirs.filter((seat) => seat !== host);
  const inTurn = [...others.filter((seat) => seat > host), ...others];
  const last = makerOf(record) === NO_SEAT ? NO_SEAT : undefined;
  const next = inTurn.find((seat) => !record.isParty || !away.includes(seat)) ?? inTurn[0] ?? last;
  return next === undefined ? undefined : { host: next, hostSeenAt: now };
}

/** When a host who is waited for is replaced, if there is anyone to take over. */
export function handOverAt({ seats, host, hostSeenAt }: RaceRecord): number | undefined {
  return seats.some(({ seat }) => seat !== host) ? hostSeenAt + AWAY_MS : undefined;
}
