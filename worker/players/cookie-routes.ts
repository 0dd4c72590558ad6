// The service's one cookie. Safari erases what scripts have stored and spares this, so the app finds its player again.
import { createRoute, OpenAPIHono, z } from "@hono/zod-openapi";
import { deleteCookie, getCookie, setCookie } from "hono/cookie";
import type { CookieOptions } from "hono/utils/cookie";
import { pathOf } from "../../shared/api/operations.ts";
import { DAY_MS } from "../../shared/dates.ts";
import type { BackupCookie } from "../../shared/people/player.ts";
import type { ApiContext, HonoEnv } from "../env.ts";
import { IdSchema } from "../games/schemas.ts";
import { addBodyRoute, type Checked, jsonBody } from "../http/body.ts";
import { jsonReply, operation, problems } from "../http/describe.ts";
import { ownPagesOnly } from "../http/own-pages.ts";
import { LONG_IDLE_DAYS } from "../objects/expiry.ts";

const COOKIE_PATH = pathOf("getCookie", {});
const NAME = "pocketword";
const OFF = "off";

const LinkSchema = z.strictObject({ player: IdSchema, device: IdSchema });
const CookieSchema: Checked<BackupCookie> = z
  .strictObject({
    link: LinkSchema.optional().describe("The player that backs this device up, and the device's own id"),
    off: z.literal(true).optional().describe("The backup is turned off. The cookie then holds no `link`"),
  })
  .openapi("BackupCookie");
const EXAMPLE = {
  link: { player: "5f0c1d7e9a3b48c6b2d4e6f8a0c2e4f6", device: "0a1b2c3d4e5f60718293a4b5c6d7e8f9" },
};

/** With the `__Host-` prefix, which needs HTTPS, a sibling subdomain cannot plant a cookie that names its own player. */
function optionsOf({ req }: ApiContext): CookieOptions {
  const scope: CookieOptions = req.url.startsWith("https:") ? { prefix: "host" } : { path: COOKIE_PATH };
  return { ...scope, httpOnly: true, sameSite: "Strict" };
}

function parseCookie(value = ""): BackupCookie {
  if (value === OFF) return { off: true };
  const [player, device] = value.split(".");
  return { link: LinkSchema.safeParse({ player, device }).data };
}

export const cookieRoutes = new OpenAPIHono<HonoEnv>();

cookieRoutes.openapi(
  createRoute({
    ...operation("getCookie"),
    summary: "Read the backup cookie",
    description:
      "The app asks when it starts empty in Safari. Pages of other origins may not, and this route has no CORS.",
    middleware: ownPagesOnly,
    responses: {
      200: jsonReply("What the cookie says. It is empty if there is none", CookieSchema, EXAMPLE),
      ...problems("forbidden"),
    },
  }),
  (context) => context.json(parseCookie(getCookie(context, NAME, optionsOf(context).prefix)), 200),
);

addBodyRoute(
  cookieRoutes,
  createRoute({
    ...operation("putCookie"),
    summary: "Set or end the backup cookie",
    description: `It lasts ${LONG_IDLE_DAYS} days, as an idle player does, and an empty object ends it. Pages of other origins may not ask.`,
    middleware: ownPagesOnly,
    request: {
      body: jsonBody(CookieSchema, { "Name a player": EXAMPLE, "Turn the backup off": { off: true } }),
    },
    responses: {
      204: { description: "The reply sets or ends the cookie" },
      ...problems("invalid-request", "forbidden", "too-large"),
    },
  }),
  (context) => {
    const { link, off } = context.req.valid("json");
    const value = off ? OFF : link && `${link.player}.${link.device}`;
    const options = optionsOf(context);
    if (value) setCookie(context, NAME, value, { ...options, maxAge: (LONG_IDLE_DAYS * DAY_MS) / 1000 });
    else deleteCookie(context, NAME, options);
    return context.body(null, 204);
  },
);
