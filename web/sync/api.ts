import {
  type Exchanges,
  OPERATIONS,
  type Operation,
  type PathParts,
  pathOf,
  type ReplyOf,
} from "../../shared/api/operations.ts";
import type { Problem } from "../../shared/api/problem.ts";
import type { Reason } from "../../shared/api/reasons.ts";
import { isObject } from "../../shared/engine/shape.ts";
import { noteOutcome, type Outage, outageOfReply, outageOfSilence } from "./outage.ts";

const TIMEOUT_MS = 10_000;

interface Answered {
  status: number;
  modified: Date;
  /** The time by the server's clock, since the device's may be wrong by any amount. */
  serverTime: Date | undefined;
}

export type Reply<Body> =
  | (Answered & { kind: "ok"; body: Body })
  | (Answered & { kind: "refused"; problem: Problem })
  /** Our server did not answer, or said to try again. `latestOutage` tells which. */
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
    let outage: Outage | undefined;
    try {
      const response = await send(pathOf(name, input) + (query ? `?${new URLSearchParams(query)}` : ""), {
        method: OPERATIONS[name].method.toUpperCase(),
        headers: { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }) },
        body: JSON.stringify(body),
        signal: controller.signal,
      });
      const { status, headers } = response;
      if (status === 429 || status >= 500) {
        outage = outageOfReply(status, await response.text().catch(() => ""));
        return { kind: "away", retryAfterMs: (Number(headers.get("retry-after")) || 0) * 1000 };
      }
      // A captive portal's HTML, whatever its status, fails here.
      const json = status === 204 ? {} : await response.json();
      const timeIn = (header: string): Date | undefined => {
        const time = Date.parse(headers.get(header) ?? "");
        return time ? new Date(time) : undefined;
      };
      const answered = {
        status,
        modified: timeIn("last-modified") ?? new Date(),
        serverTime: timeIn("date"),
      };
      const reply: Reply<ReplyOf<typeof name>> = response.ok
        ? { kind: "ok", body: json, ...answered }
        : { kind: "refused", problem: json, ...answered };
      if (isObject(json)) return reply;
      outage = "unreached";
      return AWAY;
    } catch {
      outage = outageOfSilence();
      return AWAY;
    } finally {
      clearTimeout(timer);
      noteOutcome(name, outage);
    }
  };
}

/** The server's date in UTC. */
export function serverDateOf({ serverTime }: Answered): string | undefined {
  return serverTime?.toISOString().slice(0, 10);
}

/** Returns why our own server refused. A refusal from a proxy or a portal has no reason. */
export function reasonOf(reply: Reply<unknown>): Reason | undefined {
  return reply.kind === "refused" ? reply.problem.reason : undefined;
}
