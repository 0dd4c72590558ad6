import type { OpenAPIHono } from "@hono/zod-openapi";
import { API_ROOT } from "../../shared/api/operations.ts";
import type { HonoEnv } from "../env.ts";
import { limitBody, parseJson } from "../http/body.ts";
import { ProblemError } from "../http/problem.ts";
// Not loaded late: the library builds its schemas as it loads, which takes more CPU than the free plan gives a request.
import { answerMcp } from "./server.ts";

export const MCP_PATH = `${API_ROOT}/mcp`;

function refuse(fault: string): never {
  throw new ProblemError("invalid-request", fault);
}

/** Serves MCP. Its tools call the routes of `app` as the same sender, so they have the same checks and limits. */
export function addMcp(app: OpenAPIHono<HonoEnv>): void {
  app.post(MCP_PATH, limitBody, async ({ req, env }) => {
    const message = parseJson(await req.arrayBuffer(), refuse);
    // A batch would do many requests' work as one. MCP dropped batches in its revision of 2025-06-18.
    if (Array.isArray(message)) refuse("The body must be one JSON-RPC message, and not a batch");
    return answerMcp(req.raw, message, async (method, path, body) => {
      const address = req.header("cf-connecting-ip");
      const headers = { ...(address && { "cf-connecting-ip": address }) };
      return app.request(new URL(path, req.url), { method, headers, body: JSON.stringify(body) }, env);
    });
  });
}
