import type { HonoRequest } from "hono";
import { ProblemError } from "./http/problem.ts";
import { callObject } from "./objects/call.ts";

/** Asks an object for a WebSocket, which only its `fetch` can hand over. */
export async function connect(
  req: HonoRequest,
  namespace: { getByName(name: string): Pick<Fetcher, "fetch"> },
  name: string,
): Promise<Response> {
  if (req.method !== "GET" || req.header("upgrade")?.toLowerCase() !== "websocket") {
    throw new ProblemError("invalid-request", "This route is a WebSocket, and needs Upgrade: websocket");
  }
  const response = await callObject(namespace, name, { idempotent: true }, (object) =>
    object.fetch(req.url, { headers: { upgrade: "websocket" } }),
  );
  // A copy, since the API's headers are still to be added, and a fetched reply cannot be changed.
  return new Response(response.body, response);
}
