import type { Failure } from "../../shared/failure.ts";
import { PROBLEM_STATUS, type Problem, type ProblemCode } from "../../shared/problem.ts";
import { type HeaderFields, respond } from "./respond.ts";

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
  readonly headers: HeaderFields;

  constructor(code: ProblemCode, detail: string, headers: HeaderFields = {}) {
    super(detail);
    this.problem = { code, detail };
    this.headers = headers;
  }
}

export function orThrow<Success extends { ok: true }>(result: Success | Failure): Success {
  if (result.ok) return result;
  throw new ProblemError(result.code, result.detail);
}

export function problemBody({ code, detail, game }: Problem): object {
  const status = PROBLEM_STATUS[code];
  return { type: "about:blank", title: TITLES[status], status, code, detail, game };
}

export function problemResponse(problem: Problem, headers?: HeaderFields): Response {
  return respond(PROBLEM_STATUS[problem.code], JSON.stringify(problemBody(problem)), {
    "content-type": "application/problem+json",
    ...(problem.code === "unauthorized" && { "www-authenticate": "Bearer" }),
    ...headers,
  });
}
