import { type OpenAPIHono, type RouteConfig, z } from "@hono/zod-openapi";
import type { ApiContext, Env } from "../env.ts";
import { readBody } from "./body.ts";
import { describeOperation, type Operation } from "./operation.ts";
import { ProblemError } from "./problem.ts";
import { limitCreation } from "./rate-limit.ts";
import { respondToPreflight } from "./respond.ts";
import { validate } from "./validate.ts";

interface Declaration<Params extends z.ZodObject, Query extends z.ZodObject, Body extends z.ZodType>
  extends Operation {
  params?: Params;
  query?: Query;
  body?: Body;
  handle(
    context: ApiContext,
    input: { params: z.output<Params>; query: z.output<Query>; body: z.output<Body> },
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
export function endpoint<Params extends z.ZodObject, Query extends z.ZodObject, Body extends z.ZodType>({
  handle,
  ...operation
}: Declaration<Params, Query, Body>): Endpoint {
  const { rateLimited } = operation;
  // Compiled here, since a Worker may generate code only while it starts.
  const params = operation.params && z.compile(operation.params);
  const query = operation.query && z.compile(operation.query);
  const body = operation.body && z.compile(operation.body);
  return {
    route: describeOperation(operation),
    async handle(context) {
      const input = {
        params: (params && validate(params, context.req.param())) as z.output<Params>,
        query: (query && validate(query, context.req.query())) as z.output<Query>,
        body: (body && (await readBody(context.req.raw, body))) as z.output<Body>,
      };
      if (rateLimited) await limitCreation(context);
      return handle(context, input);
    },
  };
}

export function mount(app: OpenAPIHono<{ Bindings: Env }>, prefix: string, endpoints: Endpoint[]): void {
  for (const [path, group] of Map.groupBy(endpoints, ({ route }) => prefix + route.path)) {
    for (const { route } of group) app.openAPIRegistry.registerPath({ ...route, path });
    const handlers = new Map(group.map(({ route, handle }) => [route.method.toUpperCase(), handle]));
    const allow = [...handlers.keys()].join(", ");
    // One handler for a path, since Hono takes a slower way when several match.
    app.all(path.replace(/\{(\w+)\}/g, ":$1"), (context) => {
      const { method } = context.req;
      const handle = handlers.get(method === "HEAD" ? "GET" : method);
      if (handle) return handle(context);
      if (method === "OPTIONS") return respondToPreflight({ allow });
      throw new ProblemError("method-not-allowed", `${path} takes ${allow}, not ${method}`, { allow });
    });
  }
}
