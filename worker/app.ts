import { OpenAPIHono, z } from "@hono/zod-openapi";
import { quote } from "../shared/failure.ts";
import type { Env } from "./env.ts";
import { gameEndpoints } from "./games/routes.ts";
import { endpoint, mount } from "./http/endpoint.ts";
import { ProblemError, problemResponse } from "./http/problem.ts";

const health = endpoint({
  method: "get",
  path: "/health",
  operationId: "checkHealth",
  summary: "Check that the service is up",
  replies: { 200: { description: "It is up", schema: z.strictObject({ status: z.literal("ok") }) } },
  problems: [],
  handle: (context) => context.json({ status: "ok" }),
});

export const app = new OpenAPIHono<{ Bindings: Env }>();

mount(app, "/api/v1", [health, ...gameEndpoints]);

app.notFound((context) =>
  problemResponse({ code: "not-found", detail: `There is no route ${quote(context.req.path)}` }),
);

app.onError((error) => {
  if (error instanceof ProblemError) return problemResponse(error.problem, error.headers);
  // The error alone: a request's URL holds a game's id, which is the right to play it.
  console.error(error);
  return problemResponse({ code: "unavailable", detail: "The service could not answer. Try again shortly" });
});
