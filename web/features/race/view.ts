import type { RaceSnapshot } from "../../../shared/people/race.ts";
import type { RoundVisit } from "./round-visit.ts";

/** What each of a race's screens draws. */
export interface RaceView {
  round: RoundVisit;
  race: RaceSnapshot;
}
