import { addressOf, everyoneIn, goesOn, type RaceSnapshot } from "../../shared/people/race.ts";
import { writeIfPossible } from "../storage/device.ts";
import { activeIn, LAST_RACE } from "../storage/memberships.ts";
import { lastRace, memberships } from "../storage/queries.ts";
import { race as text } from "../text/messages.ts";
import { api } from "./network.ts";
import { notice } from "./notices.ts";
import { keepRound } from "./refereed-games.ts";

/** Longer than any party takes. */
const RETURN_MS = 4 * 60 * 60 * 1000;

export function noteRace(round: string, isOn: boolean): Promise<unknown> {
  const seenAt = Date.now();
  return writeIfPossible((transaction) =>
    LAST_RACE.change(transaction, (last) => {
      if (isOn) return { round, seenAt };
      return addressOf(last.round ?? "").base === addressOf(round).base ? {} : last;
    }),
  );
}

/** The way back to the race that this device was last in. A component that asks follows it. */
export function returnPath(): string | undefined {
  const { round, seenAt = 0 } = lastRace.value;
  return round && Date.now() < seenAt + RETURN_MS ? `/races/${addressOf(round).base}` : undefined;
}

/**
 * A player may have closed the app before the round was over, and so before its word could be kept, or
 * before the host removed them. Throws `Unreadable`.
 */
export async function catchUpWithLastRace(): Promise<void> {
  const { round: id } = await lastRace.current();
  if (!id) return;
  const reply = await api("getRace", { id });
  if (reply.kind === "away") return;
  const race: RaceSnapshot | undefined = reply.kind === "ok" ? reply.body : undefined;
  const [membership] = activeIn(await memberships.current(), "race", addressOf(id).base);
  const isKept = !race || !membership || (await keepRound(race, membership));
  const seat = membership?.seat;
  const wasRemoved = race && seat !== undefined && !everyoneIn(race).some((each) => each.seat === seat);
  if (wasRemoved) notice.value = text.removedMeanwhile;
  if (isKept && (!race || wasRemoved || !returnPath() || !goesOn(race))) await noteRace(id, false);
}
