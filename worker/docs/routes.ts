import { z } from "@hono/zod-openapi";
import { type Endpoint, endpoint } from "../http/endpoint.ts";
import { respond, respondJson } from "../http/respond.ts";
import type { OpenApiDocument } from "./document.ts";
import { renderPage } from "./page.ts";
import { STYLE } from "./style.ts";

/** The page has no script, and its one stylesheet is allowed by its hash. */
async function contentPolicy(): Promise<string> {
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(STYLE));
  const hash = btoa(String.fromCharCode(...new Uint8Array(digest)));
  return `default-src 'none'; style-src 'sha256-${hash}'; img-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'`;
}

/** The document is made at the first request for it: it describes these routes too, and most isolates never need it. */
export function docsEndpoints(describe: () => OpenApiDocument): { document: Endpoint; page: Endpoint } {
  let described: OpenApiDocument | undefined;
  const read = (): OpenApiDocument => (described ??= describe());
  return {
    document: endpoint({
      method: "get",
      path: "/openapi.json",
      operationId: "getOpenApi",
      summary: "Read the OpenAPI document",
      replies: {
        200: {
          description: "This API in OpenAPI 3.1",
          content: { "application/json": { schema: z.looseObject({ openapi: z.string() }) } },
        },
      },
      problems: [],
      handle: () => respondJson(200, JSON.stringify(read())),
    }),

    page: endpoint({
      method: "get",
      path: "/docs",
      operationId: "getDocs",
      summary: "Read the documentation",
      replies: {
        200: {
          description: "The OpenAPI document as a page",
          content: { "text/html": { schema: z.string() } },
        },
      },
      problems: [],
      handle: async ({ req }) =>
        respond(200, String(await renderPage(read(), new URL(req.url).origin)), {
          "content-type": "text/html; charset=utf-8",
          "content-security-policy": await contentPolicy(),
          "referrer-policy": "no-referrer",
        }),
    }),
  };
}
