import { exports } from "cloudflare:workers";
import { Validator } from "@cfworker/json-schema";
import { expect } from "vitest";
import { describe } from "../../shared/api/english.ts";
import { withAdvice } from "../../worker/games/advice.ts";

const MAY_LACK_REASON = ["invalid-request", "too-large", "unavailable"];

let served: Promise<object> | undefined;
const validators = new Map();

/** The OpenAPI document, as a client gets it. */
export function readDocument() {
  served ??= exports.default.fetch("http://localhost/api/v1/openapi.json").then((reply) => reply.json());
  return served;
}

/** Judged by a JSON Schema validator, and so not by the code that made the document. */
export async function faults(schema, value) {
  const { components } = await readDocument();
  const key = JSON.stringify(schema);
  if (!validators.has(key)) {
    validators.set(key, new Validator(structuredClone({ ...schema, components }), "2020-12"));
  }
  return validators.get(key).validate(value).errors;
}

export async function expectDocumented(method, path, { status, headers, body }) {
  expect(Object.fromEntries(headers)).toMatchObject({
    ...(path !== "/api/v1/cookie" && {
      "access-control-allow-origin": "*",
      "access-control-expose-headers": "Location,Retry-After,Last-Modified",
    }),
    "x-content-type-options": "nosniff",
    "cache-control": "no-store",
  });
  if (method === "OPTIONS" || method === "HEAD") return;
  const { paths } = await readDocument();
  const { pathname } = new URL(path, "http://localhost");
  const route = Object.keys(paths).find((each) =>
    new RegExp(`^${each.replace(/\{\w+\}/g, "[^/]+")}$`).test(pathname),
  );
  const operation = paths[route]?.[method.toLowerCase()];
  if (!operation) {
    expect(status, `${method} ${path}`).toBe(route ? 405 : 404);
    expect(await faults({ $ref: "#/components/schemas/Problem" }, body)).toEqual([]);
    return;
  }
  const response = operation.responses[status];
  expect(response, `${method} ${route} documents ${status}`).toBeDefined();
  for (const name of Object.keys(response.headers ?? {})) expect(headers.has(name), name).toBe(true);
  if (!response.content) return expect(body).toBe("");
  const [type] = headers.get("content-type").split(";");
  // As a second kind of reply it would make every generated client's game `Game | string`.
  if (type === "text/plain")
    return expect(response.content["application/json"].schema.$ref).toMatch(/\/Game$/);
  const { schema, examples } = response.content[type];
  expect(await faults(schema, body)).toEqual([]);
  if (status < 400) return;
  expect(Object.keys(examples)).toContain(body.code);
  if (!MAY_LACK_REASON.includes(body.code)) expect(body.reason, body.detail).toBeDefined();
  if (!body.reason) return;
  const worded = describe(body.reason);
  expect(body.detail).toBe(body.game ? withAdvice(worded, body.reason, body.game) : worded);
}
