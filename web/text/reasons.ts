import type { Problem } from "../../shared/api/problem.ts";
import type { Reason } from "../../shared/api/reasons.ts";
import { reasons as text } from "./messages.ts";

/** A reason as a sentence. */
export function explain(reason: Reason): string {
  return `${text.describe(reason)}.`;
}

/** A refusal from the server. One that is newer than this app, or not our server's, has only its own words. */
export function explainProblem({ reason, detail }: Problem): string {
  try {
    if (reason) return explain(reason);
  } catch {
    // The catalogue lacks its code.
  }
  return `${detail ?? text.refused}.`;
}
