import { OpenAPIHono } from "@hono/zod-openapi";
import { except } from "hono/combine";
import { cors } from "hono/cors";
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
import { ProblemError, problemResponse, refusalOf } from "./http/problem.ts";
import { addMcp } from "./mcp/routes.ts";
import { servePage } from "./pages/page.ts";
import { COOKIE_PATH, cookieRoutes } from "./players/cookie-routes.ts";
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

/** For OPTIONS, which the CORS middleware answers before any route is looked at. */
function methodsOf(path: string): string[] {
  return ["GET", "POST", "PUT", "PATCH", "DELETE"].filter((method) =>
    app.router.match(method, path)[0].some(([[, route]]) => route.method === method),
  );
}

app.use(
  "/api/*",
  (context, next) => {
    const { headers } = context.res;
    headers.set("cache-control", "no-store");
    headers.set("x-content-type-options", "nosniff");
    headers.set("x-frame-options", "DENY");
    const allow = context.req.method === "OPTIONS" && methodsOf(context.req.path).join(", ");
    if (allow) headers.set("allow", allow);
    return next();
  },
  // Any origin may call, since a request carries its own right, in an id or a token. Only the cookie's route differs.
  except(
    (context) => context.req.path === COOKIE_PATH,
    cors({
      allowMethods: ["GET", "POST", "PUT", "PATCH", "DELETE", "*"],
      allowHeaders: ["Authorization", "Content-Type", "*"],
      exposeHeaders: ["Location", "Retry-After", "Last-Modified"],
      maxAge: 86_400,
    }),
  ),
  methodNotAllowed({
    app,
    onMethodNotAllowed(context, methods) {
      const allow = methods.join(", ");
      const detail = `${quote(context.req.path)} takes ${allow}, not ${context.req.method}`;
      return problemResponse({ code: "method-not-allowed", detail }, { allow });
    },
  }),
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

app.all("/api/*", (context) =>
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
