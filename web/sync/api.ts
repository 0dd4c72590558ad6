import {
  type Exchanges,
  OPERATIONS,
  type Operation,
  type PathParts,
  pathOf,
  type ReplyOf,
} from "../../shared/api/operations.ts";
import type { Problem } from "../../shared/api/problem.ts";
import { isObject } from "../../shared/engine/shape.ts";

const TIMEOUT_MS = 10_000;

export type Reply<Body> =
  | { kind: "ok"; status: number; body: Body; modified: Date }
  | { kind: "refused"; status: number; problem: Problem; modified: Date }
  /** No answer from our server, or one that says to try again. */
  | { kind: "away"; retryAfterMs: number };

/** The parts of an operation's path, with its body and query if it has them, and a seat's token. */
export type Input<Name extends Operation> = PathParts<Name> &
  Omit<Exchanges[Name], "reply"> & {
    body?: unknown;
    query?: Record<string, string>;
    token?: string | undefined;
  };

export type Api = <Name extends Operation>(name: Name, input: Input<Name>) => Promise<Reply<ReplyOf<Name>>>;

export const AWAY = { kind: "away", retryAfterMs: 0 } as const;

export function createApi(send: typeof fetch): Api {
  return async (name, input) => {
    const { body, query, token } = input;
    const controller = new AbortController();
    const timer = setTimeout(() => controller.abort(), TIMEOUT_MS);
    try {
      const response = await send(pathOf(name, input) + (query ? `?${new URLSearchParams(query)}` : ""), {
        method: OPERATIONS[name].method.toUpperCase(),
        headers: { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }) },
        body: JSON.stringify(body),
        signal: controller.signal,
      });
      const { status, headers } = response;
      if (status === 429 || status >= 500) {
        return { kind: "away", retryAfterMs: (Number(headers.get("retry-after")) || 0) * 1000 };
      }
      // A captive portal's HTML, whatever its status, fails here.
      const json = status === 204 ? {} : await response.json();
      const modified = new Date(Date.parse(headers.get("last-modified") ?? "") || Date.now());
      const reply: Reply<ReplyOf<typeof name>> = response.ok
        ? { kind: "ok", status, body: json, modified }
        : { kind: "refused", status, problem: json, modified };
      return isObject(json) ? reply : AWAY;
    } catch {
      return AWAY;
    } finally {
      clearTimeout(timer);
    }
  };
}
