import { openChallenge } from "../../features/sharing/open-link.ts";
import type { MakeScreen, RouteRequest } from "../screen.ts";
import { damagedLink } from "./refusals.tsx";
import { soloScreen } from "./solo.tsx";

/** `/challenge#…` holds a puzzle. */
export async function challengeRoute({ fragment }: RouteRequest): Promise<MakeScreen> {
  const found = await openChallenge(fragment);
  return found.ok ? soloScreen(found.record) : damagedLink(found.reason);
}
