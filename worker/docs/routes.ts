import { createRoute, type OpenAPIHono, z } from "@hono/zod-openapi";
import { cors } from "hono/cors";
import { html } from "hono/html";
import { encodeBase64 } from "hono/utils/encode";
import { API_ROOT } from "../../shared/api/operations.ts";
import type { HonoEnv } from "../env.ts";
import { describeApi } from "./document.ts";
import { llmsText } from "./llms.ts";
import { ORIGIN_MARK, renderPage } from "./page.ts";
import { STYLE } from "./style.ts";

/** The page has no script, and its one stylesheet is allowed by its hash. */
async function contentPolicy(): Promise<string> {
  const hash = encodeBase64(await crypto.subtle.digest("SHA-256", new TextEncoder().encode(STYLE)));
  return `default-src 'none'; style-src 'sha256-${hash}'; img-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'`;
}

/** Adds the OpenAPI document, /api/docs and /llms.txt. Call it last, since a route added later is not described. */
export function addDocs(app: OpenAPIHono<HonoEnv>): void {
  app.openapi(
    createRoute({
      method: "get",
      path: `${API_ROOT}/openapi.json`,
      operationId: "getOpenApi",
      summary: "Read the OpenAPI document",
      responses: {
        200: {
          description: "This API in OpenAPI 3.1",
          content: { "application/json": { schema: z.looseObject({ openapi: z.string() }) } },
        },
      },
    }),
    (context) => context.json<{ openapi: string }, 200>(document, 200),
  );

  app.openapi(
    createRoute({
      method: "get",
      path: "/api/docs",
      operationId: "getDocs",
      summary: "Read the documentation",
      responses: {
        200: {
          description: "The OpenAPI document as a page",
          content: { "text/html": { schema: z.string() } },
        },
      },
    }),
    async (context) => {
      const origin = `${html`${new URL(context.req.url).origin}`}`;
      return context.html(page.split(ORIGIN_MARK).join(origin), 200, {
        "content-security-policy": await contentPolicy(),
        "referrer-policy": "no-referrer",
      });
    },
  );

  app.get("/llms.txt", cors(), (context) => context.text(llmsText(new URL(context.req.url).origin)));

  // These are built while the Worker starts, since building them takes more CPU than the free plan gives a request.
  const document = describeApi(app);
  const page = `${renderPage(document)}`;
}
