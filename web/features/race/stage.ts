import type { RaceSnapshot } from "../../../shared/people/race.ts";

export function isFinal({ status, round, rounds }: RaceSnapshot): boolean {
  return status === "over" && round === rounds;
}

/** Whether it is early enough for a newcomer to be given a seat. */
export function isJoinable({ status, party, round, rounds }: RaceSnapshot, hasBegun: boolean): boolean {
  return status === "waiting" || (!!party && (round < rounds || !hasBegun));
}
