// Pieces of a route's OpenAPI description.
import type { RouteConfig, z } from "@hono/zod-openapi";
import { OPERATIONS, type Operation } from "../../shared/api/operations.ts";
import { PROBLEM_STATUS, type ProblemCode, problemBody } from "../../shared/api/problem.ts";
import { PROBLEM_CAUSES } from "./problem-causes.ts";

export function operation<Name extends Operation>(
  name: Name,
): (typeof OPERATIONS)[Name] & { operationId: Name } {
  return { ...OPERATIONS[name], operationId: name };
}

const HEADERS = {
  Location: "The address of what was created",
  "Last-Modified": "When the last move was stored, or else the game",
  "Retry-After": "The seconds to wait",
};

export type HeaderName = keyof typeof HEADERS;

type Headers = Record<string, { description: string; required: true; schema: { type: "string" } }>;

export interface JsonReply<Body> {
  description: string;
  headers?: Headers;
  content: { "application/json": { schema: z.ZodType<Body>; example: Body } };
}

export function jsonReply<Body>(
  description: string,
  schema: z.ZodType<Body>,
  example: Body,
  ...headers: HeaderName[]
): JsonReply<Body> {
  return { description, ...describeHeaders(headers), content: { "application/json": { schema, example } } };
}

/** The replies of a route that can fail with these codes, by status. */
export function problems(...codes: ProblemCode[]): Record<never, never> {
  const replies: RouteConfig["responses"] = {};
  for (const [status, group] of Map.groupBy(codes, (code) => PROBLEM_STATUS[code])) {
    const examples = group.map((code) => [
      code,
      { value: problemBody({ code, detail: PROBLEM_CAUSES[code] }) },
    ]);
    replies[status] = {
      description: group.map((code) => `\`${code}\``).join(", "),
      ...describeHeaders(group.includes("rate-limited") ? ["Retry-After"] : []),
      content: {
        "application/problem+json": {
          schema: { $ref: "#/components/schemas/Problem" },
          examples: Object.fromEntries(examples),
        },
      },
    };
  }
  return replies;
}

function describeHeaders(names: HeaderName[]): { headers?: Headers } {
  const described = names.map((name) => [
    name,
    { description: HEADERS[name], required: true, schema: { type: "string" } },
  ]);
  return names.length > 0 ? { headers: Object.fromEntries(described) } : {};
}
