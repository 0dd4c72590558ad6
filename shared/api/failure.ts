import type { Reason } from "./reasons.ts";

export type FailureCode =
  "invalid-request" | "invalid-word" | "invalid-date" | "conflict" | "move-refused" | "game-over";

/** An expected failure: its kind, and its cause as data for a catalogue to word. */
export interface Failure {
  ok: false;
  code: FailureCode;
  reason: Reason;
}

export type Result<Fields> = ({ ok: true } & Fields) | Failure;

export function fail(code: FailureCode, reason: Reason): Failure {
  return { ok: false, code, reason };
}

/**
 * Unwraps a result that can fail only through damaged data or a bug. The error is for a log, so it holds the raw
 * reason.
 */
export function trusted<Fields>(result: Result<Fields>): Fields {
  if (!result.ok) throw new Error(JSON.stringify(result.reason));
  return result;
}
