import type { ServerResponse } from "node:http";
import { PROBLEM_STATUS, type ProblemCode, problemBody } from "../../shared/api/problem.ts";

/** The front's own refusals, in the form of the Worker's. */
export function refuse(response: ServerResponse, code: ProblemCode, detail: string): void {
  if (response.headersSent) return void response.destroy();
  response
    .writeHead(PROBLEM_STATUS[code], {
      "content-type": "application/problem+json",
      "cache-control": "no-store",
      "x-content-type-options": "nosniff",
      "access-control-allow-origin": "*",
    })
    .end(JSON.stringify(problemBody({ code, detail })));
}
