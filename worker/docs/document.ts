import type { OpenAPIHono } from "@hono/zod-openapi";
import type { HonoEnv } from "../env.ts";
import { ProblemSchema } from "../games/schemas.ts";
import { MAX_BODY_BYTES } from "../http/body.ts";
import { IDLE_DAYS, LONG_IDLE_DAYS } from "../objects/expiry.ts";
import { SEAT_TOKEN } from "../seats/schemas.ts";

export type OpenApiDocument = ReturnType<OpenAPIHono["getOpenAPI31Document"]>;

const DESCRIPTION = [
  "Play word games over HTTP. There are no accounts or keys: a game's id is the right to play it, and a token is the right to a seat in a race or a group.",
  `Bodies are JSON, whatever their \`Content-Type\` says, and may have ${MAX_BODY_BYTES / 1024} KiB. Any origin may call, except for the backup cookie. With \`Accept: text/plain\` a game comes as the terminal's board. A game or a race is forgotten ${IDLE_DAYS} days after its last move, and a player or a group after ${LONG_IDLE_DAYS} idle days.`,
  "A reply that holds a game has `Cache-Control: no-store`. Its `Last-Modified` is the time at which the server stored the last move, or the game itself if it has none.",
  "Any game can be played on in the app, at `/games/{id}` on this site. A daily opens there as that daily.",
].join("\n\n");

export function describeApi(app: OpenAPIHono<HonoEnv>): OpenApiDocument {
  app.openAPIRegistry.registerComponent("securitySchemes", SEAT_TOKEN, {
    type: "http",
    scheme: "bearer",
    description: "The token of a seat in a race or a group, or of a group's owner",
  });
  app.openAPIRegistry.register("Problem", ProblemSchema);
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
