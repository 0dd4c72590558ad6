import { describe } from "../../../shared/api/english.ts";
import { PROBLEM_STATUS } from "../../../shared/api/problem.ts";

/** As much of a `Response` as the client reads. The real class would take most of a simulation's time. */
export function response(status, text, given = {}) {
  const now = Date.now();
  return {
    status,
    ok: status < 300,
    headers: { get: (name) => given[name] ?? (name === "date" ? new Date(now).toUTCString() : null) },
    json: async () => JSON.parse(text),
    text: async () => text,
  };
}

export const portal = (status) => response(status, "<!doctype html><title>Sign in</title>");

export function problem(code, { reason, detail = reason ? describe(reason) : code, game, headers } = {}) {
  return response(PROBLEM_STATUS[code], JSON.stringify({ code, detail, reason, game }), headers);
}
