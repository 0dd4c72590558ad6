import { exports } from "cloudflare:workers";
import { expect } from "vitest";
import { expectDocumented } from "./contract.ts";

export const CAR = { game: "in-and-out", word: "car" };

export const letters = (text) => [...text].map((letter) => ({ letter }));

/**
 * A request to the Worker. Text and bytes are sent as they are, anything else as JSON.
 * Every reply of every test is checked against the OpenAPI document.
 */
export async function call(method, path, body, headers = { "content-type": "application/json" }) {
  const isRaw = typeof body === "string" || body instanceof Uint8Array || body instanceof ReadableStream;
  const response = await exports.default.fetch(`http://localhost/api/v1${path}`, {
    method,
    headers,
    body: isRaw ? body : JSON.stringify(body),
  });
  const text = await response.text();
  const isJson = text && response.headers.get("content-type").includes("json");
  const reply = {
    status: response.status,
    headers: response.headers,
    text,
    body: isJson ? JSON.parse(text) : text,
  };
  await expectDocumented(method, `/api/v1${path}`, reply);
  return reply;
}

export const read = (id) => call("GET", `/games/${id}`);

export const move = (id, moves, base) => call("POST", `/games/${id}/moves`, { base, moves });

export async function createSealed(puzzle = CAR) {
  const { status, body } = await call("POST", "/games", puzzle);
  expect(status).toBe(201);
  return body.id;
}

export async function createOpen(puzzle = CAR) {
  const id = crypto.randomUUID();
  expect((await call("PUT", `/games/${id}`, { puzzle })).status).toBe(201);
  return id;
}

export function expectProblem(reply, status, code, cause) {
  expect(reply.body).toMatchObject({
    type: "about:blank",
    title: expect.any(String),
    status,
    code,
    detail: expect.stringContaining(cause),
  });
  expect(reply.status).toBe(status);
  expect(reply.headers.get("content-type")).toBe("application/problem+json");
}
