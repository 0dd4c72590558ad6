import { z } from "@hono/zod-openapi";
import type { MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import { printable } from "../../shared/api/quote.ts";
import { findFault } from "./faults.ts";
import { ProblemError } from "./problem.ts";

export const MAX_BODY_BYTES = 256 * 1024;

const JSON_TYPE = "application/json";
const utf8 = new TextDecoder("utf-8", { fatal: true, ignoreBOM: false });

const limitBody = bodyLimit({
  maxSize: MAX_BODY_BYTES,
  onError() {
    throw new ProblemError("too-large", `A body may have ${MAX_BODY_BYTES} bytes at most`);
  },
});

/** Hono's validator would refuse a bare `curl -d`, which calls its JSON a form, and never says why JSON is bad. */
const readJson: MiddlewareHandler = async ({ req }, next) => {
  const value = parseJson(await req.arrayBuffer());
  // Only spares the validator a second parse, which for a large body is a good part of a request's CPU limit.
  Object.assign(req, { json: async () => value });
  if (req.header("content-type") !== JSON_TYPE) {
    req.raw = new Request(req.url, { method: req.method, headers: req.raw.headers });
    req.raw.headers.set("content-type", JSON_TYPE);
  }
  await next();
};

/** The middleware of a route that has a body. */
export const READ_BODY = [limitBody, readJson];

function parseJson(bytes: ArrayBuffer): unknown {
  if (bytes.byteLength === 0)
    throw new ProblemError("invalid-request", "The body is empty, and must be JSON");
  try {
    return JSON.parse(utf8.decode(bytes));
  } catch (error) {
    const cause = error instanceof SyntaxError ? printable(error.message) : "it is not UTF-8";
    throw new ProblemError("invalid-request", `The body is not JSON: ${cause}`);
  }
}

/** A schema that checks a value and leaves it as it is. */
export type Checked<Value> = z.ZodType<Value, Value>;

interface JsonBody<Body> {
  required: true;
  content: { [JSON_TYPE]: { schema: Checked<Body>; examples: Record<string, { value: unknown }> } };
}

/** `examples` are bodies, by a name that says what each does. */
export function jsonBody<Body>(
  schema: Checked<Body>,
  examples: Record<string, NoInfer<Body>>,
): JsonBody<Body> {
  const named = Object.entries(examples).map(([name, value]) => [name, { value }]);
  return {
    required: true,
    content: { [JSON_TYPE]: { schema: compiled(schema), examples: Object.fromEntries(named) } },
  };
}

/**
 * Hono's validator calls `safeParseAsync`, which skips Zod's compiler and gathers every fault, so that a body of
 * 130,000 faults overflows the stack. `app.openapi()` takes no other validator, so this replaces that method.
 * test/worker/problems.test.ts fails if it is no longer called.
 */
function compiled<Body>(schema: Checked<Body>): Checked<Body> {
  // Here, since a Worker may generate code only while it starts.
  const fast = z.compile(schema);
  fast.safeParseAsync = async (value) => {
    if (z.validate(fast, value)) return { success: true, data: value };
    throw new ProblemError("invalid-request", findFault(schema, value) ?? "The body is not valid");
  };
  return fast;
}
