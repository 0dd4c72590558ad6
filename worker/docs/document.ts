import type { OpenAPIHono } from "@hono/zod-openapi";
import type { Env } from "../env.ts";
import { MAX_BODY_BYTES } from "../http/body.ts";
import { SEAT_TOKEN } from "../http/operation.ts";
import { IDLE_DAYS } from "../objects/expiry.ts";

export type OpenApiDocument = ReturnType<OpenAPIHono["getOpenAPI31Document"]>;

const DESCRIPTION = [
  "Play In And Out, Jumble and riddles over HTTP. There are no accounts or keys: a game's id is the right to play it, and a token is the right to a seat in a race.",
  `Bodies are JSON, whatever their \`Content-Type\` says, and may have ${MAX_BODY_BYTES / 1024} KiB. Any origin may call. With \`Accept: text/plain\` a game comes as the terminal's board. A game or a race is forgotten ${IDLE_DAYS} days after its last move.`,
].join("\n\n");

export function describeApi(app: OpenAPIHono<{ Bindings: Env }>): OpenApiDocument {
  app.openAPIRegistry.registerComponent("securitySchemes", SEAT_TOKEN, {
    type: "http",
    scheme: "bearer",
    description: "The token of a seat in a race",
  });
  return app.getOpenAPI31Document({
    openapi: "3.1.0",
    info: {
      title: "Pocketword API",
      version: "1",
      description: DESCRIPTION,
    },
    servers: [{ url: "/" }],
    security: [],
  });
}
