import { WAYS } from "../../../shared/lists/ways.ts";
import { ListPage } from "../../features/lists/list-page.tsx";
import { Shelf } from "../../features/lists/shelf.tsx";
import { parseListLink } from "../../navigation/links.ts";
import { groupTables, memberships, myLists, myPuzzles, runs } from "../../storage/queries.ts";
import type { MakeScreen, RouteRequest } from "../screen.ts";
import { damagedLink } from "./refusals.tsx";

function readLists(): Promise<unknown> {
  return Promise.all([memberships, groupTables, myLists, myPuzzles, runs].map((query) => query.current()));
}

/** `/shelf` has every list. */
export async function shelfRoute(): Promise<MakeScreen> {
  const [{ ReadyMade }] = await Promise.all([import("../../features/lists/ready-made.tsx"), readLists()]);
  return () => ({ view: <Shelf readyMade={<ReadyMade />} /> });
}

/** `/list#…` holds one, and `/list/climb#…` opens it with that way to play chosen. */
export async function listRoute({ fragment, way }: RouteRequest): Promise<MakeScreen> {
  await readLists();
  const parsed = parseListLink(fragment);
  return parsed.ok
    ? () => ({ view: <ListPage list={parsed.list} way={WAYS.find((each) => each === way)} /> })
    : damagedLink(parsed.reason);
}
