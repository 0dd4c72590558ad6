import { exports } from "cloudflare:workers";
import { expect, test } from "vitest";
import { call, expectProblem } from "./client.ts";

const link = { player: "the-player-of-this-device", device: "this-device-of-the-player" };
const cookie = `pocketword=${link.player}.${link.device}`;
const set = async (body) => (await call("PUT", "/cookie", body)).headers.get("set-cookie");
const read = async (cookie) => (await call("GET", "/cookie", undefined, { cookie })).body;

test("the cookie names a player and a device for 400 days, out of reach of scripts and other sites", async () => {
  expect(await set({ link })).toBe(
    `${cookie}; Max-Age=34560000; Path=/api/v1/cookie; HttpOnly; SameSite=Strict`,
  );
  expect(await read(`other=1; ${cookie}`)).toEqual({ link });
});

test("off names no player, and an empty object ends the cookie", async () => {
  expect(await set({ link, off: true })).toMatch(/^pocketword=off; Max-Age=34560000;/);
  expect(await read("pocketword=off")).toEqual({ off: true });
  expect(await set({})).toMatch(/^pocketword=; Max-Age=0; Path=\/api\/v1\/cookie;/);
});

test.each(["", "pocketword=", "pocketword=short.ids", `pocketword=${link.player}`, "pocketword=%E0"])(
  "the cookie %j says nothing",
  async (cookie) => expect(await read(cookie)).toEqual({}),
);

test("a bad id is refused", async () => {
  const reply = await call("PUT", "/cookie", { link: { ...link, player: "a; Domain=example.org" } });
  expectProblem(reply, 400, "invalid-request", "player");
});

test("over HTTPS only a cookie that this very host has set counts", async () => {
  const send = (init) => exports.default.fetch("https://words.example/api/v1/cookie", init);
  const { headers } = await send({ method: "PUT", body: JSON.stringify({ link }) });
  expect(headers.get("set-cookie")).toMatch(
    /^__Host-pocketword=.*; Path=\/; HttpOnly; Secure; SameSite=Strict$/,
  );
  expect(await (await send({ headers: { cookie: `__Host-${cookie}` } })).json()).toEqual({ link });
  expect(await (await send({ headers: { cookie } })).json()).toEqual({});
  const ended = await send({ method: "PUT", body: "{}" });
  expect(ended.headers.get("set-cookie")).toMatch(
    /^__Host-pocketword=; Max-Age=0; Path=\/; HttpOnly; Secure/,
  );
});

test.each([
  { "sec-fetch-site": "cross-site" },
  { "sec-fetch-site": "same-site" },
  { "sec-fetch-site": "none" },
  { origin: "http://localhost:81" },
  { origin: "null" },
])("a request with %j can neither read nor set it", async (headers) => {
  for (const [method, body] of [["GET"], ["PUT", { link }]]) {
    const reply = await call(method, "/cookie", body, { ...headers, cookie });
    expectProblem(reply, 403, "forbidden", "own pages");
    expect([...reply.headers.keys()].filter((name) => /^(set-cookie|access-control)/.test(name))).toEqual([]);
  }
  expect(
    (await call("OPTIONS", "/cookie", undefined, headers)).headers.has("access-control-allow-origin"),
  ).toBe(false);
});

test("only this site's own pages can have the browser clear its storage", async () => {
  const ask = async (site) => {
    const { status, headers } = await call("DELETE", "/site-data", undefined, { "sec-fetch-site": site });
    return [status, headers.get("clear-site-data")];
  };
  expect([await ask("same-origin"), await ask("cross-site")]).toEqual([
    [204, '"storage"'],
    [403, null],
  ]);
});
