import { addressOf } from "../../../shared/people/race.ts";
import { api } from "../../session/network.ts";
import { randomId } from "../../session/new-game.ts";
import { keepSeat, seats } from "../../storage/seats.ts";
import { failureOf } from "../../widgets/request.tsx";

/** The token is stored before it is sent, so the seat is not lost with the reply. */
export async function join(id: string, name: string, seen: () => Promise<void>): Promise<string | undefined> {
  const { base } = addressOf(id);
  const earlier = seats.peek().races[base];
  const token = earlier && earlier.seat === undefined ? earlier.token : randomId();
  keepSeat(base, { token });
  const reply = await api("joinRace", { id, body: { name, token } });
  if (reply.kind === "refused") keepSeat(base, undefined);
  if (reply.kind === "ok") {
    await seen();
    keepSeat(base, { token, seat: reply.body.seat });
  }
  return failureOf(reply);
}
