export type HeaderFields = Record<string, string>;

/** Any origin may call, since the API has no cookies: a request carries its own right, in an id or a token. */
const ALWAYS: HeaderFields = {
  "access-control-allow-origin": "*",
  "access-control-expose-headers": "Location, Retry-After, Last-Modified",
  "cache-control": "no-store",
  "x-content-type-options": "nosniff",
};

/** Every reply is made here. A middleware could add the same headers, at a cost to each move. */
export function respond(status: number, body: string | null = null, headers?: HeaderFields): Response {
  return new Response(body, { status, headers: { ...ALWAYS, ...headers } });
}

/** Takes the JSON as text, since most of it is encoded already. */
export function respondJson(status: number, json: string, headers?: HeaderFields): Response {
  return respond(status, json, { "content-type": "application/json", ...headers });
}

/** Allows everything, so that a browser's script gets to read a 404 or a 405 too. */
export function respondToPreflight(headers?: HeaderFields): Response {
  return respond(204, null, {
    "access-control-allow-methods": "GET, POST, PUT, DELETE, *",
    "access-control-allow-headers": "Authorization, Content-Type, *",
    "access-control-max-age": "86400",
    ...headers,
  });
}
