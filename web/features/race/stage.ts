import type { RacePlayer, RaceSnapshot } from "../../../shared/people/race.ts";

export function isFinal({ status, round, rounds }: RaceSnapshot): boolean {
  return status === "over" && round === rounds;
}

/** Whether a newcomer would be given a seat. */
export function isOpen({ status, party, round, rounds }: RaceSnapshot, hasBegun: boolean): boolean {
  return status === "waiting" || (!!party && (round < rounds || !hasBegun));
}

export function everyoneIn({ players, latecomers = [] }: RaceSnapshot): Pick<RacePlayer, "seat" | "name">[] {
  return [...players, ...latecomers];
}
