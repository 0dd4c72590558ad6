import type { Failure } from "../../shared/failure.ts";
import { PROBLEM_STATUS, type Problem, type ProblemCode } from "../../shared/problem.ts";

/** RFC 9457 asks that a problem of type about:blank is titled with its status phrase. */
const TITLES: Record<(typeof PROBLEM_STATUS)[ProblemCode], string> = {
  400: "Bad Request",
  401: "Unauthorized",
  403: "Forbidden",
  404: "Not Found",
  405: "Method Not Allowed",
  409: "Conflict",
  413: "Content Too Large",
  422: "Unprocessable Content",
  429: "Too Many Requests",
  503: "Service Unavailable",
};

/** The one error that routes throw. */
export class ProblemError extends Error {
  readonly problem: Problem;
  readonly headers: Record<string, string>;

  constructor(code: ProblemCode, detail: string, headers: Record<string, string> = {}) {
    super(detail);
    this.problem = { code, detail };
    this.headers = headers;
  }
}

export function orThrow<Success extends { ok: true }>(result: Success | Failure): Success {
  if (result.ok) return result;
  throw new ProblemError(result.code, result.detail);
}

export function problemResponse(
  { code, detail, game }: Problem,
  headers: Record<string, string> = {},
): Response {
  const status = PROBLEM_STATUS[code];
  return new Response(
    JSON.stringify({ type: "about:blank", title: TITLES[status], status, code, detail, game }),
    {
      status,
      headers: { "content-type": "application/problem+json", "cache-control": "no-store", ...headers },
    },
  );
}
