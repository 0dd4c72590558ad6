import type { Operation } from "../../shared/api/operations.ts";
import { latestOutage, outageOfSilence } from "../sync/outage.ts";
import { together as text } from "../text/messages.ts";

/** Says why those operations are not getting through, and then what follows from that. */
export function withOutage(consequence: string, ...names: Operation[]): string {
  return `${text.outages[latestOutage(...names) ?? outageOfSilence()]} ${consequence}`;
}

/** For something that a player has just asked for in vain: why, and when to try again. */
export function explainOutage(): string {
  return withOutage(text.tryAgain[latestOutage() ?? outageOfSilence()]);
}
