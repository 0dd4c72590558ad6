import { addressOf, type RaceSnapshot } from "../../shared/people/race.ts";
import { seats } from "../storage/seats.ts";
import { Stored } from "../storage/stored.ts";
import { api } from "./network.ts";
import { goesOn } from "./race-goes-on.ts";
import { keepRound } from "./refereed-games.ts";

/** Longer than any party takes. */
const RETURN_MS = 4 * 60 * 60 * 1000;

/** The round that this device was last in, until there is nothing to go back to. */
export const lastRace = new Stored<{ format: 1; round?: string; seenAt?: number }>("-last-race", {
  format: 1,
});

export function noteRace(round: string, isOn: boolean): void {
  const { round: last = "" } = lastRace.peek();
  if (isOn) lastRace.update(() => ({ format: 1, round, seenAt: Date.now() }));
  else if (addressOf(last).base === addressOf(round).base) lastRace.update(() => ({ format: 1 }));
}

/** The way back to that race. A component that asks follows it. */
export function returnPath(): string | undefined {
  const { round, seenAt = 0 } = lastRace.value;
  return round && Date.now() < seenAt + RETURN_MS ? `/races/${addressOf(round).base}` : undefined;
}

/** A player may have closed the app before the round was over, and so before its word could be kept. */
export async function catchUpWithLastRace(): Promise<void> {
  const { round: id } = lastRace.peek();
  if (!id) return;
  const reply = await api("getRace", { id });
  if (reply.kind === "away") return;
  const race: RaceSnapshot | undefined = reply.kind === "ok" ? reply.body : undefined;
  const seat = seats.peek().races[addressOf(id).base];
  const isKept = !race || !seat || (await keepRound(race, seat));
  if (isKept && (!race || !returnPath() || !goesOn(race))) noteRace(id, false);
}
