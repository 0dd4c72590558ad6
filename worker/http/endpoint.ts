import { createRoute, type OpenAPIHono, type RouteConfig, type z } from "@hono/zod-openapi";
import type { Context } from "hono";
import { PROBLEM_STATUS, type ProblemCode } from "../../shared/problem.ts";
import type { Env } from "../env.ts";
import { ProblemSchema } from "../games/schemas.ts";
import { readJson } from "./body.ts";
import { ProblemError } from "./problem.ts";
import { validate } from "./validate.ts";

export type ApiContext = Context<{ Bindings: Env }>;

interface Declaration<Params extends z.ZodObject, Body extends z.ZodType> {
  method: "get" | "post" | "put" | "delete";
  path: string;
  operationId: string;
  summary: string;
  params?: Params;
  body?: Body;
  replies: Record<number, { description: string; schema?: z.ZodType }>;
  problems: ProblemCode[];
  handle(
    context: ApiContext,
    input: { params: z.output<Params>; body: z.output<Body> },
  ): Response | Promise<Response>;
}

export interface Endpoint {
  route: RouteConfig;
  handle(context: ApiContext): Promise<Response>;
}

/**
 * Declares a route once, for both the OpenAPI document and validation. Hono's own validator is not used,
 * because it refuses a body that is not labelled as JSON and knows no size limit.
 */
export function endpoint<Params extends z.ZodObject, Body extends z.ZodType>({
  params,
  body,
  replies,
  problems,
  handle,
  ...operation
}: Declaration<Params, Body>): Endpoint {
  const responses: RouteConfig["responses"] = {};
  for (const [status, { description, schema }] of Object.entries(replies)) {
    responses[status] = { description, ...(schema && { content: { "application/json": { schema } } }) };
  }
  const codes = new Set<ProblemCode>([
    ...(params || body ? (["invalid-request"] as const) : []),
    ...(body ? (["too-large"] as const) : []),
    ...problems,
  ]);
  for (const [status, group = []] of Object.entries(Object.groupBy(codes, (code) => PROBLEM_STATUS[code]))) {
    responses[status] = {
      description: group.join(", "),
      content: { "application/problem+json": { schema: ProblemSchema } },
    };
  }
  const request = {
    ...(params && { params }),
    ...(body && { body: { required: true, content: { "application/json": { schema: body } } } }),
  };
  return {
    route: createRoute({ ...operation, request, responses }),
    handle: async (context) =>
      handle(context, {
        params: (params && validate(params, context.req.param())) as z.output<Params>,
        body: (body && validate(body, await readJson(context.req.raw))) as z.output<Body>,
      }),
  };
}

export function mount(app: OpenAPIHono<{ Bindings: Env }>, prefix: string, endpoints: Endpoint[]): void {
  for (const [path, group] of Map.groupBy(endpoints, ({ route }) => prefix + route.path)) {
    const pattern = path.replace(/\{(\w+)\}/g, ":$1");
    for (const { route, handle } of group) {
      app.openAPIRegistry.registerPath({ ...route, path });
      app.on(route.method, pattern, handle);
    }
    const allow = group.map(({ route }) => route.method.toUpperCase()).join(", ");
    app.all(pattern, ({ req }) => {
      throw new ProblemError("method-not-allowed", `${path} takes ${allow}, not ${req.method}`, { allow });
    });
  }
}
