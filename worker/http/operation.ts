import type { RouteConfig, z } from "@hono/zod-openapi";
import { PROBLEM_STATUS, type ProblemCode } from "../../shared/problem.ts";
import { ProblemSchema } from "../games/schemas.ts";
import { problemBody } from "./problem.ts";
import { PROBLEM_CAUSES } from "./problem-causes.ts";

/** The name of the one security scheme. */
export const SEAT_TOKEN = "seatToken";

const HEADERS = {
  Location: "The address of what was created",
  "Last-Modified": "When the last move was stored, or else the game",
  "Retry-After": "The seconds to wait",
};

export interface Reply {
  description: string;
  headers?: (keyof typeof HEADERS)[];
  /** By media type. */
  content?: Record<string, { schema: z.ZodType; example?: unknown }>;
}

/** What is documented of a route. */
export interface Operation {
  method: "get" | "post" | "put" | "delete";
  path: string;
  operationId: string;
  summary: string;
  description?: string;
  params?: z.ZodObject;
  query?: z.ZodObject;
  /** For a route that needs the bearer token of a seat in a race. */
  authenticated?: true;
  body?: z.ZodType;
  /** Bodies, by a name that says what each does. */
  examples?: Record<string, unknown>;
  /** For a route that stores a new object: each request counts towards its sender's limit. */
  rateLimited?: true;
  replies: Record<number, Reply>;
  /** Those that follow from `params`, `authenticated`, `body` and `rateLimited` are added. */
  problems: ProblemCode[];
}

export function describeOperation({
  params,
  query,
  authenticated,
  body,
  examples = {},
  rateLimited,
  replies,
  problems,
  ...operation
}: Operation): RouteConfig {
  const codes = new Set<ProblemCode>([
    ...(params || body ? (["invalid-request"] as const) : []),
    ...(body ? (["too-large"] as const) : []),
    ...(authenticated ? (["unauthorized"] as const) : []),
    ...(rateLimited ? (["rate-limited"] as const) : []),
    ...problems,
  ]);
  const responses: RouteConfig["responses"] = {};
  for (const [status, { headers, ...reply }] of Object.entries(replies)) {
    responses[status] = { ...reply, ...(headers && { headers: describeHeaders(headers) }) };
  }
  for (const [status, group] of Map.groupBy(codes, (code) => PROBLEM_STATUS[code])) {
    responses[status] = describeProblems(group);
  }
  const named = Object.fromEntries(Object.entries(examples).map(([name, value]) => [name, { value }]));
  const request = {
    ...(params && { params }),
    ...(query && { query }),
    ...(body && {
      body: { required: true, content: { "application/json": { schema: body, examples: named } } },
    }),
  };
  return { ...operation, ...(authenticated && { security: [{ [SEAT_TOKEN]: [] }] }), request, responses };
}

function describeProblems(codes: ProblemCode[]): RouteConfig["responses"][string] {
  const examples = codes.map((code) => [
    code,
    { value: problemBody({ code, detail: PROBLEM_CAUSES[code] }) },
  ]);
  return {
    description: codes.map((code) => `\`${code}\``).join(", "),
    ...(codes.includes("rate-limited") && { headers: describeHeaders(["Retry-After"]) }),
    content: {
      "application/problem+json": { schema: ProblemSchema, examples: Object.fromEntries(examples) },
    },
  };
}

function describeHeaders(
  names: (keyof typeof HEADERS)[],
): Record<string, { description: string; required: true; schema: { type: "string" } }> {
  return Object.fromEntries(
    names.map((name) => [name, { description: HEADERS[name], required: true, schema: { type: "string" } }]),
  );
}
