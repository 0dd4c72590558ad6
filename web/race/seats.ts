import { api } from "../app/network.ts";
import { randomId } from "../app/new-game.ts";
import { prefer, preferences, type Seat } from "../storage/preferences.ts";
import type { Reply } from "../sync/api.ts";

export function seatIn(id: string): Seat | undefined {
  return preferences.value.seats?.[id];
}

export function keepSeat(id: string, seat: Seat | undefined): void {
  const { [id]: _, ...others } = preferences.peek().seats ?? {};
  prefer({ seats: seat ? { ...others, [id]: seat } : others });
}

/** What to tell the player about a request that did not go through. */
export function failureOf(reply: Reply<unknown>): string | undefined {
  if (reply.kind === "ok") return undefined;
  return reply.kind === "away"
    ? "The server did not answer. Try again in a moment."
    : `${reply.problem.detail}.`;
}

/** The token is stored before it is sent, so the seat is not lost with the reply. */
export async function join(id: string, name: string, seen: () => Promise<void>): Promise<string | undefined> {
  const earlier = seatIn(id);
  const token = earlier && earlier.seat === undefined ? earlier.token : randomId();
  prefer({ name });
  keepSeat(id, { token });
  const reply = await api<Seat>("POST", `/races/${id}/players`, { name, token });
  if (reply.kind === "refused") keepSeat(id, undefined);
  if (reply.kind === "ok") {
    await seen();
    keepSeat(id, { token, seat: reply.body.seat });
  }
  return failureOf(reply);
}
