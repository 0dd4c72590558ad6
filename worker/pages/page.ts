import type { HonoRequest } from "hono";
import { html } from "hono/html";
import { allowFraming, isEmbedPath } from "./embed.ts";
import { type Preview, previewOf } from "./preview.ts";

/** Any address that is neither in the API nor a built file: the embed's page, or the app's with that address's Open Graph tags. */
export async function servePage({ url, method, path }: HonoRequest, assets: Fetcher): Promise<Response> {
  const { origin, pathname, search } = new URL(url);
  // A tab of an earlier build may ask for one. It may also be in the next deployment, so the answer is not kept.
  if (pathname.startsWith("/assets/"))
    return new Response("This build has no such file", {
      status: 404,
      headers: { "cache-control": "no-store", "x-frame-options": "DENY" },
    });
  const isEmbed = isEmbedPath(pathname);
  // Without the request's headers, since the file's validators and byte ranges do not hold for the page.
  const file = await assets.fetch(`${origin}/${isEmbed ? "embed" : "index"}.html`, { method });
  if (!file.ok) return file;
  // A double slash comes from joining a base that ends in a slash to a path. Neither the API nor the app would know
  // that address.
  if (pathname.includes("//")) {
    return new Response(null, { status: 307, headers: { location: pathname.replace(/\/+/g, "/") + search } });
  }
  if (isEmbed) return allowFraming(file);
  const tags = await openGraph(previewOf(path), origin);
  const page = new Response(file.body, file);
  // The file's ETag does not hold for the changed page. The page is small, so a 304 would save little.
  page.headers.delete("etag");
  return new HTMLRewriter()
    .on("head", { element: (head) => void head.append(tags, { html: true }) })
    .transform(page);
}

/** There is no `og:url`, which would repeat a game's or a race's id. A chat app uses the link itself. */
async function openGraph({ title, line, picture }: Preview, origin: string): Promise<string> {
  const tags = await html`<meta property="og:title" content="${title}" />
    <meta property="og:description" content="${line}" />
    <meta property="og:type" content="website" />
    <meta property="og:image" content="${origin}/previews/${picture}.png" />
    <meta property="og:image:width" content="1200" />
    <meta property="og:image:height" content="630" />
    <meta name="twitter:card" content="summary_large_image" />`;
  return tags.toString();
}
