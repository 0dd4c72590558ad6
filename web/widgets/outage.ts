import type { Operation } from "../../shared/api/operations.ts";
import { latestOutage, outageOfSilence } from "../sync/outage.ts";
import { together as text } from "../text/messages.ts";

/** Says why those operations are not getting through, and then what follows from that. */
export function withOutage(consequence: string, ...names: Operation[]): string {
  return `${text.outages[latestOutage(...names) ?? outageOfSilence()]} ${consequence}`;
}

/** Says why a request has just failed, and when to try again. */
export function explainOutage(): string {
  return withOutage(text.tryAgain[latestOutage() ?? outageOfSilence()]);
}
