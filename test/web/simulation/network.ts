import { createApi } from "../../../web/sync/api.ts";
import { portal, problem } from "./responses.ts";

export const LONGEST_TRIP_MS = 25_000;

const ABORTED = new Error("Aborted");

/** The real API client over `carry(request, respond, fail)`, which may call either, later or never. */
export function connect(carry, onEnd = () => {}) {
  return createApi((url, { method, headers, body, signal }) => {
    const [path, search] = url.split("?");
    const [kind, id, action, part] = path.split("/").slice(3);
    const query = Object.fromEntries(new URLSearchParams(search));
    const token = headers.authorization?.replace("Bearer ", "");
    const request = { method, kind, id, action, part, query, token, body: body && JSON.parse(body) };
    return new Promise((resolve, reject) => {
      signal.onabort = () => reject(ABORTED);
      carry(request, resolve, () => reject(ABORTED));
    }).finally(() => onEnd(request));
  });
}

/** A good network that lists its requests. `intercept` may answer one in the server's place, or say "lost". */
export class ScriptedNetwork {
  requests = [];
  intercept = () => undefined;

  constructor(server) {
    this.api = connect((request, respond) => {
      this.requests.push(request);
      setTimeout(() => {
        const reply = this.intercept(request) ?? server.answer(request);
        if (reply !== "lost") respond(reply);
      }, 10);
    });
  }

  get methods() {
    return this.requests.map(({ method }) => method);
  }
}

/** Every way in which the server can be away, as what `intercept` gives. */
export const OUTAGES = {
  "a timeout": "lost",
  "a 429": problem("rate-limited"),
  "a 503": problem("unavailable"),
  "a proxy's 502 page": portal(502),
  "a captive portal's 200 page": portal(200),
  "a captive portal's 403 page": portal(403),
  "a captive portal's 404 page": portal(404),
};

const INTERCEPTIONS = [
  ...Object.values(OUTAGES).filter((outage) => outage !== "lost"),
  problem("rate-limited", { headers: { "retry-after": "5" } }),
];

/** Loses, doubles, delays and so reorders requests and replies, until `faultRate` is set to 0. */
export class FaultyNetwork {
  #server;
  #random;

  constructor(server, random, faultRate) {
    this.#server = server;
    this.#random = random;
    this.faultRate = faultRate;
  }

  carry(request, respond, fail) {
    const fault = this.#random() < this.faultRate ? Math.floor(this.#random() * 8) : undefined;
    const arrive = (then) => this.#travel(() => then(this.#server.answer(request)));
    const interception = INTERCEPTIONS[Math.floor(this.#random() * INTERCEPTIONS.length)];
    switch (fault) {
      case 0: // The request is lost.
        return;
      case 1:
        return this.#travel(fail);
      case 2:
        return this.#travel(() => respond(interception));
      case 3: // The reply is lost.
        return arrive(() => {});
      case 4:
        return arrive(fail);
      case 5: // The moves are stored, and a gateway then fails.
        return arrive(() => respond(interception));
      case 6:
      case 7: // Doubled: the first reply to return counts.
        arrive((reply) => this.#travel(() => respond(reply)));
    }
    arrive((reply) => this.#travel(() => respond(reply)));
  }

  /** A slow trip can outlast the client's timeout. */
  #travel(then) {
    const slow = this.#random() < this.faultRate / 3;
    setTimeout(then, this.#random() * (slow ? LONGEST_TRIP_MS : 200));
  }
}
