import { Maker } from "../../features/make/maker.tsx";
import { Making } from "../../features/make/making.ts";
import { parseMakeLink } from "../../navigation/links.ts";
import type { MakeScreen, RouteRequest } from "../screen.ts";
import { damagedLink } from "./refusals.tsx";

/** `/make` starts a puzzle, and `/make#…` opens that one. */
export async function makeRoute({ fragment }: RouteRequest): Promise<MakeScreen> {
  const given = fragment ? parseMakeLink(fragment) : undefined;
  if (given && !given.ok) return damagedLink(given.reason);
  const making = await Making.open(given?.puzzle);
  return () => ({ view: <Maker making={making} /> });
}
