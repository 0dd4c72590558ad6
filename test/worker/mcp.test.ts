import { env, exports } from "cloudflare:workers";
import { Validator } from "@cfworker/json-schema";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { GAME_NAMES } from "../../shared/games/registry.ts";
import { app } from "../../worker/app.ts";
import { RULES_MARKDOWN } from "../../worker/docs/rules.ts";
import { MAX_BODY_BYTES } from "../../worker/http/body.ts";
import { CAR, call, createSealed, letters, move, read } from "./client.ts";

const ADDRESS = "https://words.example/api/v1/mcp";
const HEADERS = { "content-type": "application/json", accept: "application/json, text/event-stream" };
const send = (url, init) => exports.default.fetch(url, init);
const post = (body) => send(ADDRESS, { method: "POST", headers: HEADERS, body });

const ROWS = [
  { word: "wagon", circled: [3, 4] },
  { word: "zebra", circled: [1] },
  { word: "bugle", circled: [0] },
  { word: "yacht", circled: [0, 1] },
];

/** A puzzle, its secrets, moves that do not solve it, and moves that then win. */
const PLAYS = {
  "in-and-out": [{ word: "quartz" }, ["quartz"], letters("ee"), letters("uartz")],
  jumble: [{ word: "quartz" }, ["quartz"], [{ word: "zqaurt" }], [{ word: "quartz" }]],
  riddle: [
    { question: "Where did the horse buy its saddle?", answer: "on e-bay", rows: ROWS },
    ["e-bay", "onebay", ...ROWS.map(({ word }) => word)],
    [{ row: 0, word: "nogaw" }],
    [{ row: 4, word: "on e-bay" }],
  ],
  climb: [
    {
      steps: [
        { game: "in-and-out", word: "quartz" },
        { game: "jumble", word: "zephyr" },
      ],
    },
    ["quartz", "zephyr"],
    letters("ee"),
    [...letters("uartz"), { word: "zephyr" }],
  ],
  spell: [{ word: "quartz", written: "Quartz" }, ["quartz"], [{ word: "kworts" }], [{ word: "quartz" }]],
};

describe.each([
  ["2025", "legacy"],
  ["2026", { pin: "2026-07-28" }],
])("a client of the protocol of %s", (_year, mode) => {
  /** `heard` is every byte of every reply. */
  async function connect(fetchReply = send) {
    const heard = [];
    const fetch = async (url, init) => {
      const response = await fetchReply(`${url}`, { ...init, signal: undefined });
      const text = await response.text();
      heard.push(text);
      return new Response(text || null, response);
    };
    const client = new Client({ name: "test", version: "1" }, { versionNegotiation: { mode } });
    await client.connect(new StreamableHTTPClientTransport(new URL(ADDRESS), { fetch }));
    onTestFinished(() => client.close());
    return { client, heard, use: (name, input) => client.callTool({ name, arguments: input }) };
  }

  test("is given the rules, and three small tools whose schemas are plain objects", async () => {
    const { client } = await connect();
    expect(client.getInstructions()).toContain(RULES_MARKDOWN);
    const { tools } = await client.listTools();
    expect(tools.map(({ name, inputSchema }) => [name, inputSchema.type, inputSchema.required])).toEqual([
      ["new_game", "object", ["game"]],
      ["play", "object", ["id", "moves"]],
      ["get_game", "object", ["id"]],
    ]);
    expect(JSON.stringify(tools)).not.toMatch(/"(anyOf|oneOf|allOf|\$ref)"/);
    expect(JSON.stringify(tools).length).toBeLessThan(7000);
  });

  test.each(GAME_NAMES)("wins %s, and hears no secret before the end", async (game) => {
    const [puzzle, secrets, wrong, right] = PLAYS[game];
    const { client, heard, use } = await connect();
    const [starting, playing] = (await client.listTools()).tools.map(
      ({ inputSchema }) => new Validator(inputSchema),
    );
    const { id } = (await use("new_game", { game, ...puzzle })).structuredContent;
    const hints = ["clue", "reveal"].map((action) => ({ action, ...(game === "riddle" && { row: 1 }) }));
    expect(starting.validate({ game, ...puzzle }).errors).toEqual([]);
    expect(playing.validate({ id, base: 0, moves: [...wrong, ...hints, ...right] }).errors).toEqual([]);

    expect((await use("play", { id, moves: [...wrong, ...hints] })).isError).toBeFalsy();
    const refused = [[hints[0]], [{ letter: "7" }], [{ word: "7".repeat(91) }], [{ from: 99, to: 99 }], [{}]];
    for (const moves of refused) expect((await use("play", { id, moves })).isError).toBe(true);
    expect((await use("play", { id, base: 0, moves: right })).structuredContent.code).toBe("conflict");
    const shown = await use("get_game", { id });
    expect(shown.structuredContent).toEqual((await read(id)).body);
    expect(shown.structuredContent).toMatchObject({ status: "playing", mistakes: 1, hints: 2 });
    const board = (await call("GET", `/games/${id}`, undefined, { accept: "text/plain" })).text;
    expect(shown.content.map(({ text }) => text)).toEqual([`${board}\nid: ${id}\n`, (await read(id)).text]);
    for (const secret of secrets) expect(heard.join().toLowerCase()).not.toContain(secret);

    const won = (await use("play", { id, moves: right })).structuredContent;
    expect(won).toMatchObject({ status: "won", share: expect.stringContaining("\nhttps://words.example/") });
    for (const secret of secrets) expect(heard.at(-1)).toContain(secret);
  });

  test("gets the route's own problem as a tool error", async () => {
    const { use } = await connect();
    const [id, unknown] = [await createSealed(), crypto.randomUUID()];
    const bodies = [{}, { game: "chess" }, { ...CAR, word: "c4r" }, { ...CAR, id }, { game: "spell" }];
    const cases = [
      ...bodies.map((body) => ["new_game", body, () => call("POST", "/games", body)]),
      ...[undefined, [{ letter: 1 }], [{ word: "car" }]].map((moves) => [
        "play",
        { id, moves },
        () => move(id, moves),
      ]),
      ["get_game", { id: unknown }, () => read(unknown)],
      ["get_game", { id: "short" }, () => read("short")],
    ];
    for (const [name, input, overHttp] of cases) {
      const { body } = await overHttp();
      const { isError, structuredContent, content } = await use(name, input);
      expect([isError, structuredContent]).toEqual([true, body]);
      expect(content[0].text).toContain(body.detail);
    }
  });

  test.each([undefined, 7, "..", "../health"])("cannot reach another route with the id %s", async (id) => {
    const { isError, content } = await (await connect()).use("get_game", { id });
    expect([isError, content[0].text]).toEqual([true, expect.stringMatching(/^id (is missing|must be)/)]);
  });

  test("has new games counted against its own address, and can play on when they are refused", async () => {
    const limit = vi.fn(async () => ({ success: false }));
    const { use } = await connect((url, init) => {
      const request = new Request(url, init);
      request.headers.set("cf-connecting-ip", "192.0.2.7");
      return app.fetch(request, { ...env, GAME_LIMIT: { limit } });
    });
    expect(await use("new_game", CAR)).toMatchObject({
      isError: true,
      structuredContent: { code: "rate-limited" },
    });
    expect((await use("play", { id: await createSealed(), moves: letters("c") })).isError).toBeFalsy();
    expect(limit.mock.calls).toEqual([[{ key: "192.0.2.7" }]]);
  });
});

const message = (name, input) =>
  JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/call", params: { name, arguments: input } });

test("a batch, a body over the limit and bad JSON are refused, and play nothing", async () => {
  const id = await createSealed();
  const play = message("play", { id, moves: letters("c") });
  for (const [body, status, cause] of [
    [`[${play},${play}]`, 400, "not a batch"],
    [play.padEnd(MAX_BODY_BYTES + 1), 413, "bytes at most"],
    [play.slice(0, -1), 400, "not JSON"],
  ]) {
    expect(await (await post(body)).json()).toMatchObject({ status, detail: expect.stringContaining(cause) });
  }
  expect((await read(id)).body.moves).toEqual([]);
  expect(await (await post(play.padEnd(MAX_BODY_BYTES))).text()).toContain("[c, -, -]");
});

test("deeply nested arguments get their cause", async () => {
  const body = message("new_game", { ...CAR, word: 0 }).replace(
    '"word":0',
    `"word":${"[".repeat(5e4)}${"]".repeat(5e4)}`,
  );
  expect(await (await post(body)).text()).toContain("word must be text");
});

test.each(["GET", "DELETE"])("%s gets 405, since there are no sessions", async (method) => {
  const { status, headers } = await send(ADDRESS, { method, headers: HEADERS });
  expect([status, headers.get("allow")]).toEqual([405, "POST"]);
});

test("a subscription is refused, so that no stream stays open", async () => {
  const client = new Client({ name: "test", version: "1" }, { versionNegotiation: { mode: "auto" } });
  const fetch = (url, init) => send(`${url}`, { ...init, signal: undefined });
  await client.connect(new StreamableHTTPClientTransport(new URL(ADDRESS), { fetch }));
  onTestFinished(() => client.close());
  await expect(client.listen({ toolsListChanged: true })).rejects.toThrow("Subscription limit");
});
