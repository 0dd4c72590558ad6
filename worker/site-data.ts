import { createRoute, OpenAPIHono } from "@hono/zod-openapi";
import type { HonoEnv } from "./env.ts";
import { operation, problems } from "./http/describe.ts";
import { ownPagesOnly } from "./http/own-pages.ts";

export const siteDataRoutes = new OpenAPIHono<HonoEnv>();

siteDataRoutes.openapi(
  createRoute({
    ...operation("clearSiteData"),
    summary: "Have the browser remove this site's storage",
    description:
      "The app asks when its data is deleted, since a database that a script deletes stays readable in the browser's files. Pages of other origins may not ask.",
    middleware: ownPagesOnly,
    responses: {
      204: { description: 'The reply has `Clear-Site-Data: "storage"`' },
      ...problems("forbidden"),
    },
  }),
  (context) => context.body(null, 204, { "clear-site-data": '"storage"' }),
);
