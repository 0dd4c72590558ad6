import type { IncomingHttpHeaders } from "node:http";
import { isIP } from "node:net";

/** The headers of Cloudflare, Miniflare and proxies. They are removed, since Miniflare trusts them from any client. */
const CLAIMS = /^(cf-|mf-|x-forwarded-)/;

/** A proxy appends its own value. Any before it came from the client, and cannot be trusted. */
function lastOf(list: string | string[] | undefined): string {
  return `${list ?? ""}`.split(",").at(-1)?.trim() ?? "";
}

/** The headers for the Worker: as on Cloudflare, the sender has no say in who it is taken to be. */
export function vouchedHeaders(
  headers: IncomingHttpHeaders,
  peer: string,
  trustProxy: boolean,
): IncomingHttpHeaders {
  const forwarded = lastOf(headers["x-forwarded-for"]);
  const address = trustProxy && isIP(forwarded) ? forwarded : peer;
  const isSecure = trustProxy && lastOf(headers["x-forwarded-proto"]) === "https";
  return {
    ...Object.fromEntries(Object.entries(headers).filter(([name]) => !CLAIMS.test(name))),
    // A dual-stack socket writes IPv4 as IPv6, which would put every such player in one network.
    "cf-connecting-ip": address.replace(/^::ffff:(?=\d+\.)/i, ""),
    // From this and `Host`, Miniflare makes the request's URL.
    ...(isSecure && { "x-forwarded-proto": "https" }),
  };
}
