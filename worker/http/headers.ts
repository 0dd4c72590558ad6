import type { MiddlewareHandler } from "hono";
import { cors } from "hono/cors";
import { pathOf } from "../../shared/api/operations.ts";

/** Any origin may call the API, since a request carries its own right, in an id or a token. A cookie does not. */
const COOKIE_PATH = pathOf("getCookie", {});

const METHODS = ["GET", "POST", "PUT", "PATCH", "DELETE"];

const answerPreflight = cors({
  allowMethods: [...METHODS, "*"],
  allowHeaders: ["Authorization", "Content-Type", "*"],
  maxAge: 86_400,
});

/**
 * Answers preflights, and adds the headers that every reply of the API has. They are set on the finished reply.
 * If they were set beforehand, as `cors` sets its own, Hono would have to copy every reply.
 */
export function apiHeaders(hasRoute: (method: string, path: string) => boolean): MiddlewareHandler {
  return async (context, next) => {
    const { method, path } = context.req;
    const isCrossOrigin = path !== COOKIE_PATH;
    if (method === "OPTIONS" && isCrossOrigin) {
      context.header("allow", METHODS.filter((each) => hasRoute(each, path)).join(", ") || undefined);
      context.res = (await answerPreflight(context, next)) as Response;
    } else await next();
    const { headers } = context.res;
    headers.set("cache-control", "no-store");
    headers.set("x-content-type-options", "nosniff");
    headers.set("x-frame-options", "DENY");
    if (!isCrossOrigin) return;
    headers.set("access-control-allow-origin", "*");
    headers.set("access-control-expose-headers", "Location,Retry-After,Last-Modified");
  };
}
