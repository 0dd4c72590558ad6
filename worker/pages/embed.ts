/** Any site may frame it. It has no `connect-src`, so it cannot reach the API, and no `frame-src`. */
const POLICY =
  "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors *";

export function isEmbedPath(pathname: string): boolean {
  return /^\/embed(\/|$)/.test(pathname);
}

/** The embed's page, which alone is let out of the rule against framing. */
export function allowFraming(file: Response): Response {
  const page = new Response(file.body, file);
  page.headers.set("content-security-policy", POLICY);
  page.headers.set("cross-origin-resource-policy", "cross-origin");
  page.headers.set("x-robots-tag", "noindex");
  page.headers.delete("x-frame-options");
  return page;
}
