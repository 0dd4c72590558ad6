import { computed } from "@preact/signals";
import { NewRace, usualChoice } from "../../features/race/new-race.tsx";
import { RaceScreen } from "../../features/race/race-screen.tsx";
import { RaceVisit } from "../../features/race/visit.ts";
import { lastName, lastRace, memberships, myLists } from "../../storage/queries.ts";
import type { MakeScreen, RouteRequest, Screen } from "../screen.ts";

function newRaceScreen(): Screen {
  const choice = usualChoice();
  return { view: <NewRace choice={choice} />, raceGame: computed(() => choice.value.game) };
}

function visitScreen(id: string, isForRoom: boolean): Screen {
  const visit = new RaceVisit(id);
  return {
    view: <RaceScreen visit={visit} isForRoom={isForRoom} />,
    table: visit.table,
    raceGame: computed(() => visit.race.value?.game),
    close: () => visit.close(),
  };
}

/** `/races` starts a race, `/races/{id}` is one, and `#screen` shows it to a room. */
export async function raceRoute({ id, fragment }: RouteRequest): Promise<MakeScreen> {
  await Promise.all([memberships, lastRace, lastName, myLists].map((query) => query.current()));
  return () => (id ? visitScreen(id, fragment === "screen") : newRaceScreen());
}
