import type { RaceSnapshot } from "../../shared/people/race.ts";

/** How long after its last round's time a party may well play again. */
const PODIUM_MS = 15 * 60 * 1000;

/** Whether there is anything to go back to. A party's podium counts, since only there can its host play again. */
export function goesOn({ status, party, next, now, endsAt = now }: RaceSnapshot): boolean {
  return status !== "over" || (!!party && (!!next || Date.parse(now) < Date.parse(endsAt) + PODIUM_MS));
}
