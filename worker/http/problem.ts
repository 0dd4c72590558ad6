import { describe } from "../../shared/api/english.ts";
import type { Failure } from "../../shared/api/failure.ts";
import { PROBLEM_STATUS, type Problem, type ProblemCode, problemBody } from "../../shared/api/problem.ts";
import type { Reason } from "../../shared/api/reasons.ts";

type HeaderFields = Record<string, string>;

export type Refusal = Omit<Problem, "game">;

/** Bare text is for a fault in the request itself, which no player is shown. */
export function refusalOf(code: ProblemCode, cause: Reason | string): Refusal {
  return typeof cause === "string"
    ? { code, detail: cause }
    : { code, detail: describe(cause), reason: cause };
}

/** The one error that routes throw. */
export class ProblemError extends Error {
  readonly problem: Problem;
  readonly headers: HeaderFields;

  constructor(code: ProblemCode, cause: Reason | string, headers: HeaderFields = {}) {
    const problem = refusalOf(code, cause);
    super(problem.detail);
    this.problem = problem;
    this.headers = headers;
  }

  /** For a problem that an object has answered with. */
  static of(problem: Problem, headers?: HeaderFields): ProblemError {
    return Object.assign(new ProblemError(problem.code, problem.detail, headers), { problem });
  }
}

export function orThrow<Success extends { ok: true }>(result: Success | Failure): Success {
  if (result.ok) return result;
  throw new ProblemError(result.code, result.reason);
}

export function problemResponse(problem: Problem, headers?: HeaderFields): Response {
  return Response.json(problemBody(problem), {
    status: PROBLEM_STATUS[problem.code],
    headers: {
      "content-type": "application/problem+json",
      ...(problem.code === "unauthorized" && { "www-authenticate": "Bearer" }),
      ...headers,
    },
  });
}
