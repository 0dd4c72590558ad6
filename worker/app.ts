import { OpenAPIHono } from "@hono/zod-openapi";
import { methodNotAllowed } from "hono/method-not-allowed";
import { API_ROOT } from "../shared/api/operations.ts";
import { quote } from "../shared/api/quote.ts";
import { classListRoutes } from "./classes/list-routes.ts";
import { rosterRoutes } from "./classes/roster-routes.ts";
import { codeRoutes } from "./codes/routes.ts";
import { addDocs } from "./docs/routes.ts";
import type { HonoEnv } from "./env.ts";
import { gameRoutes } from "./games/routes.ts";
import { groupLiveRoute } from "./groups/live-route.ts";
import { memberRoutes } from "./groups/member-routes.ts";
import { groupRoutes } from "./groups/routes.ts";
import { healthRoutes } from "./health.ts";
import { describeIssue } from "./http/faults.ts";
import { apiHeaders } from "./http/headers.ts";
import { ProblemError, problemResponse, refusalOf } from "./http/problem.ts";
import { addMcp } from "./mcp/routes.ts";
import { servePage } from "./pages/page.ts";
import { cookieRoutes } from "./players/cookie-routes.ts";
import { playerRoutes } from "./players/routes.ts";
import { lobbyRoutes } from "./races/lobby-routes.ts";
import { playRoutes } from "./races/play-routes.ts";
import { siteDataRoutes } from "./site-data.ts";

export const app = new OpenAPIHono<HonoEnv>({
  defaultHook(result) {
    const [issue] = result.success ? [] : result.error.issues;
    if (issue) throw new ProblemError("invalid-request", describeIssue(issue));
  },
});

app.use(
  "/api/*",
  apiHeaders((method, path) =>
    app.router.match(method, path)[0].some(([[, route]]) => route.method === method),
  ),
);

for (const routes of [
  gameRoutes,
  lobbyRoutes,
  playRoutes,
  playerRoutes,
  cookieRoutes,
  siteDataRoutes,
  groupRoutes,
  memberRoutes,
  groupLiveRoute,
  classListRoutes,
  rosterRoutes,
  codeRoutes,
  healthRoutes,
])
  app.route(API_ROOT, routes);
addMcp(app);
addDocs(app);

// Added last, so that only a request that no route has answered passes through these.
app.all(
  "/api/*",
  methodNotAllowed({
    app,
    onMethodNotAllowed(context, methods) {
      const allow = methods.join(", ");
      const detail = `${quote(context.req.path)} takes ${allow}, not ${context.req.method}`;
      return problemResponse({ code: "method-not-allowed", detail }, { allow });
    },
  }),
  (context) =>
    problemResponse({
      code: "not-found",
      detail: `There is no route ${quote(context.req.path)}: see /api/docs`,
    }),
);

app.notFound(({ req, env }) => servePage(req, env.ASSETS));

app.onError((error) => {
  if (error instanceof ProblemError) return problemResponse(error.problem, error.headers);
  // Cloudflare tells this failure from others by its message alone.
  if (/Durable Objects free tier/i.test(error.message))
    return problemResponse(refusalOf("unavailable", { code: "daily-quota" }), { "retry-after": "60" });
  // The error alone: a request's URL holds a game's id, which is the right to play it.
  console.error(error);
  return problemResponse({
    code: "unavailable",
    detail: "The service could not answer. Try again shortly",
  });
});
