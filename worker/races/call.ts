import { addressOf } from "../../shared/people/race.ts";
import type { ApiContext } from "../env.ts";
import { ask, type Outcome } from "../outcome.ts";
import type { RaceObject } from "./object.ts";

/** All of a party's rounds are in one object, so a call says which round it is about. */
export function askRace<Value>(
  { env }: ApiContext,
  id: string,
  call: (race: DurableObjectStub<RaceObject>, index: number) => Promise<Outcome<Value>>,
): Promise<Value> {
  const { base, index } = addressOf(id);
  return ask(env.RACES, base, (race) => call(race, index));
}
