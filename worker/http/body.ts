import { type OpenAPIHono, type RouteConfig, type RouteHandler, z } from "@hono/zod-openapi";
import type { MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import { printable } from "../../shared/api/quote.ts";
import type { HonoEnv } from "../env.ts";
import { findFault } from "./faults.ts";
import { ProblemError } from "./problem.ts";

export const MAX_BODY_BYTES = 256 * 1024;

const JSON_TYPE = "application/json";
const utf8 = new TextDecoder("utf-8", { fatal: true, ignoreBOM: false });

export const limitBody = bodyLimit({
  maxSize: MAX_BODY_BYTES,
  onError() {
    throw new ProblemError("too-large", `A body may have ${MAX_BODY_BYTES} bytes at most`);
  },
});

export function parseJson(bytes: ArrayBuffer, refuse: (fault: string) => never): unknown {
  if (bytes.byteLength === 0) refuse("The body is empty, and must be JSON");
  try {
    return JSON.parse(utf8.decode(bytes));
  } catch (error) {
    const cause = error instanceof SyntaxError ? printable(error.message) : "it is not UTF-8";
    refuse(`The body is not JSON: ${cause}`);
  }
}

/** A schema that checks a value and leaves it as it is. */
export type Checked<Value> = z.ZodType<Value, Value>;

interface JsonBody<Body> {
  required: true;
  description?: string;
  content: { [JSON_TYPE]: { schema: Checked<Body>; examples: Record<string, { value: unknown }> } };
}

/** `examples` are bodies, by a name that says what each does. `advice` describes the body, and ends each refusal of it. */
export function jsonBody<Body>(
  schema: Checked<Body>,
  examples: Record<string, NoInfer<Body>>,
  advice?: string,
): JsonBody<Body> {
  const named = Object.entries(examples).map(([name, value]) => [name, { value }]);
  return {
    required: true,
    ...(advice && { description: advice }),
    content: { [JSON_TYPE]: { schema, examples: Object.fromEntries(named) } },
  };
}

/** Whatever the Content-Type says, since a bare `curl -d` calls its JSON a form. */
function readJson({ content, description: advice }: JsonBody<unknown>): MiddlewareHandler {
  const { schema } = content[JSON_TYPE];
  const refuse = (fault: string): never => {
    throw new ProblemError("invalid-request", advice ? `${fault}. ${advice}` : fault);
  };
  // Compiled here, since a Worker may generate code only while it starts.
  const compiled = z.compile(schema);
  return async ({ req }, next) => {
    const value = parseJson(await req.arrayBuffer(), refuse);
    if (!z.validate(compiled, value)) refuse(findFault(schema, value) ?? "The body is not valid");
    req.addValidatedData("json", value as object);
    await next();
  };
}

/**
 * Adds a route that has a body. The document gets the whole route, and the router gets it with `readJson` in place of
 * the library's body validator. That one refuses other content types, never says why JSON is bad, and gathers every
 * fault, so that a body with 130,000 of them overflows the stack.
 */
export function addBodyRoute<Route extends RouteConfig & { request: { body: JsonBody<unknown> } }>(
  routes: OpenAPIHono<HonoEnv>,
  route: Route,
  handler: RouteHandler<Route, HonoEnv>,
): void {
  const { middleware = [], ...documented } = route;
  const { body, ...request } = route.request;
  routes.openAPIRegistry.registerPath(documented);
  const served = [limitBody, readJson(body), middleware].flat();
  routes.openapi({ ...route, request, middleware: served, hide: true }, handler as never);
}
