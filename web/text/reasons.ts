import { describe } from "../../shared/api/english.ts";
import type { Problem } from "../../shared/api/problem.ts";
import type { Reason } from "../../shared/api/reasons.ts";
import { catalogue } from "./catalogue.ts";

/** A reason's words, with no full stop. In English they are the API's and the terminal's own. */
export const text = catalogue("reasons", { describe, refused: "The server refused that" });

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
