import { env } from "cloudflare:workers";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { app } from "../../worker/app.ts";
import { CAR, createOpen, letters, read } from "./client.ts";

const RETRYABLE = { retryable: true };

beforeEach(() => vi.spyOn(console, "error").mockImplementation(() => {}));
afterEach(() => vi.restoreAllMocks());

/** The first stubs are broken: each call on one reaches the real object, and then fails. */
async function callThrough(failures, method, path, body) {
  let stubs = 0;
  const getByName = (name) => {
    const real = env.GAMES.getByName(name);
    const failure = failures[stubs++];
    const broken =
      (_, key) =>
      async (...input) => {
        await real[key](...input);
        throw Object.assign(new Error("Network connection lost"), failure);
      };
    return failure ? new Proxy({}, { get: broken }) : real;
  };
  const request = new Request(`http://localhost/api/v1${path}`, { method, body: JSON.stringify(body) });
  const response = await app.fetch(request, { GAMES: { getByName } });
  return { status: response.status, stubs, text: await response.text() };
}

test.each([
  ["POST", "/games", { game: "jumble" }, 201],
  ["PUT", "/games/ID", { puzzle: CAR }, 200],
  ["GET", "/games/ID", undefined, 200],
  ["DELETE", "/games/ID", undefined, 204],
])("%s %s is retried on a new stub after a retryable error", async (method, path, body, status) => {
  const reply = await callThrough([RETRYABLE], method, path.replace("ID", await createOpen()), body);
  expect(reply).toMatchObject({ status, stubs: 2 });
});

test.each([
  ["with base is retried", 0, [RETRYABLE, RETRYABLE], 200, 3],
  ["with base is tried three times at most", 0, [RETRYABLE, RETRYABLE, RETRYABLE], 503, 3],
  ["without base is not retried", undefined, [RETRYABLE], 503, 1],
  ["is not retried on an overloaded object", 0, [{ retryable: true, overloaded: true }], 503, 1],
  ["is not retried after any other error", 0, [{ remote: true }], 503, 1],
])("a move %s, and is played once", async (_, base, failures, status, stubs) => {
  const id = await createOpen();
  const reply = await callThrough(failures, "POST", `/games/${id}/moves`, { base, moves: letters("x") });
  expect(reply).toMatchObject({ status, stubs });
  expect(JSON.parse(reply.text).code).toBe(status === 503 ? "unavailable" : undefined);
  expect((await read(id)).body.moves).toHaveLength(1);
});

test("an object that is past the free plan's daily quota gives that as the reason", async () => {
  const message = "Exceeded allowed rows written in Durable Objects free tier.";
  const { status, text } = await callThrough([{ message }], "POST", "/games", CAR);
  expect([status, JSON.parse(text).reason]).toEqual([503, { code: "daily-quota" }]);
});
