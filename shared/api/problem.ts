import type { Game } from "../engine/game.ts";
import type { Reason } from "./reasons.ts";

/** Every error code of the API, with its HTTP status. */
export const PROBLEM_STATUS = {
  "invalid-request": 400,
  "invalid-word": 400,
  "invalid-date": 400,
  unauthorized: 401,
  forbidden: 403,
  "not-found": 404,
  "method-not-allowed": 405,
  conflict: 409,
  gone: 410,
  "too-large": 413,
  "move-refused": 422,
  "game-over": 422,
  "rate-limited": 429,
  unavailable: 503,
} as const;

export type ProblemCode = keyof typeof PROBLEM_STATUS;

export interface Problem {
  code: ProblemCode;
  detail: string;
  /** What `detail` says, as data. A malformed request or an unforeseen failure has none. */
  reason?: Reason;
  /** On a 409 or 422 about moves: the game as it now stands. */
  game?: Game;
}

/** RFC 9457 asks that a problem of type about:blank is titled with its status phrase. */
const TITLES: Record<(typeof PROBLEM_STATUS)[ProblemCode], string> = {
  400: "Bad Request",
  401: "Unauthorized",
  403: "Forbidden",
  404: "Not Found",
  405: "Method Not Allowed",
  409: "Conflict",
  410: "Gone",
  413: "Content Too Large",
  422: "Unprocessable Content",
  429: "Too Many Requests",
  503: "Service Unavailable",
};

export function problemBody({ code, detail, reason, game }: Problem): object {
  const status = PROBLEM_STATUS[code];
  return { type: "about:blank", title: TITLES[status], status, code, detail, reason, game };
}
