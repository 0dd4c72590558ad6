import { createRoute, OpenAPIHono, z } from "@hono/zod-openapi";
import type { HonoEnv } from "../env.ts";
import { operation, problems } from "../http/describe.ts";
import { connect } from "../socket-route.ts";
import { GroupParams } from "./schemas.ts";
import { MAX_WATCHERS } from "./watchers.ts";

const WatchQuery = z.object({
  results: z
    .enum(["true", "false"])
    .optional()
    .describe("With `?results=false` it does not tell of new results, as for a pupil, who sees no others"),
});

export const groupLiveRoute = new OpenAPIHono<HonoEnv>().openapi(
  createRoute({
    ...operation("watchGroup"),
    summary: "Follow a group by WebSocket",
    description: `The server sends the text \`changed\` on connecting, and whenever the table may have changed: read it again. The text \`ping\` gets \`pong\`, and any other message closes the socket with 1008. It is closed with 1000 when the group ends, or when it is the oldest of more than ${MAX_WATCHERS}.`,
    request: { params: GroupParams, query: WatchQuery },
    responses: {
      101: { description: "The socket is open" },
      ...problems("invalid-request", "not-found", "unavailable"),
    },
  }),
  ({ env, req }) => connect(req, env.GROUPS, req.valid("param").id),
);
