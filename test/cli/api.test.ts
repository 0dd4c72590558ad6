import "../../shared/games/all-rules.ts";
import { execFile } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { promisify } from "node:util";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { buildIfStale } from "../../cli/launcher/build.js";
import { findPrograms } from "../../cli/launcher/programs.js";
import { ROOT } from "../../cli/launcher/root.js";
import { type Server, startServer } from "../../cli/serve/server.ts";
import { addDays } from "../../shared/dates.ts";
import { describeGame } from "../../shared/engine/game.ts";
import { DEALT_GAMES, firstDailyOf } from "../../shared/games/dealers.ts";
import { rulesOf } from "../../shared/games/registry.ts";
import { textOf } from "../../shared/games/texts.ts";
import { replay } from "../../shared/index.ts";
import { daily } from "../../shared/words/daily.ts";
import { resultText } from "../../web/features/sharing/result-text.ts";
import { isAppAddress } from "../../web/service-worker/tabs.ts";
import { STYLE } from "../../worker/docs/style.ts";
import { CLIMB, CLUE, climbMoves, GIVE_UP, letters, REVEAL, RIDDLE } from "../shared/games.ts";
import { AS_TERMINAL, pocketword } from "./command.ts";

const dataDir = mkdtempSync(join(tmpdir(), "pocketword-"));
const hasTools = ["sh", "curl", "jq"].every((name) => findPrograms(name).length > 0);
let server: Server;

beforeAll(async () => {
  await buildIfStale(["web", "worker", "cli"]);
  server = await startServer({ port: 0, host: "127.0.0.1", dataDir, rateLimit: false });
});

afterAll(async () => {
  await server?.stop();
  rmSync(dataDir, { recursive: true, force: true });
});

const run = async (program, ...args) => (await promisify(execFile)(program, args)).stdout;

const post = async (path, body, headers = {}) =>
  (
    await fetch(`${server.url}/api/v1${path}`, { method: "POST", headers, body: JSON.stringify(body) })
  ).json();

/** A page's first code block in a language, or its last, pointed at this server. */
function block(language, page = "api", position = 1) {
  const rest = readFileSync(join(ROOT, `docs/${page}.md`), "utf8")
    .split(`\`\`\`${language}\n`)
    .at(position);
  return rest.split("```")[0].replace("http://127.0.0.1:8787", server.url);
}

test.runIf(hasTools)("the manual's game with curl prints what the manual says", async () => {
  expect(await run("sh", "-ec", block("sh"))).toBe(block("text"));
});

test.each(DEALT_GAMES)(
  "a daily %s has the same board and solution in the terminal as from the API",
  async (game) => {
    const date = firstDailyOf(game);
    const { id, view } = await post("/games", { game, date });
    const { puzzle } = await post(`/games/${id}/moves`, { moves: [{ action: "give-up" }] });
    const { stdout } = pocketword([game, "--daily", date], "/give-up\n", AS_TERMINAL);
    expect(stdout).toContain(textOf(game).board(view));
    // A climb tells only the word that ended it, and then its meaning.
    const told = game === "climb" ? `${puzzle.steps[0].word} (` : `${rulesOf(game).solution(puzzle)}\n`;
    expect(stdout).toContain(` was: ${told}`);
  },
);

test.each([
  ["In And Out", { game: "in-and-out", word: "car" }, [...letters("xq"), REVEAL, ...letters("ar")]],
  ["a long loss", { game: "jumble", word: "planet" }, [...Array(50).fill({ word: "plante" }), GIVE_UP]],
  ["a Turkish daily", { game: "jumble", date: "2026-03-09", language: "tr" }, [CLUE, GIVE_UP]],
  ["a riddle", RIDDLE, [{ row: 4, word: "on e-bay" }]],
  ["a climb to the top", CLIMB, climbMoves(CLIMB, 3)],
  ["a climb that ends early", CLIMB, climbMoves(CLIMB, 1)],
  ["Spell", { game: "spell", word: "planet" }, [{ word: "planit" }, { word: "planet" }]],
  ...DEALT_GAMES.map((game) => [`today's ${game}`, { game, date: "today" }, [GIVE_UP]]),
])("the API shares %s in the app's own words", async (_, body, moves) => {
  const { id, date } = await post("/games", body);
  const { puzzle, share } = await post(`/games/${id}/moves`, { moves });
  const inApp = describeGame(id, false, replay(puzzle, moves));
  expect(share).toBe(resultText(inApp, { date }, server.url));
});

test("the manual's bot wins a game", async () => {
  expect(await run(process.execPath, "--input-type=module", "-e", block("js"))).toMatch(
    /^won: [a-z]+ in \d+ guesses\n$/,
  );
});

test("the manual's other bot posts a full group's table to a webhook, with names only as plain text", async () => {
  const { id } = await post("/groups", { title: "*Family*", name: "Owner" });
  const { token } = await post(`/groups/${id}/members`, { name: '<!channel> "`@all' });
  for (let seat = 2; seat < 60; seat++) await post(`/groups/${id}/members`, { name: "😀".repeat(24) });
  const { date } = await (await fetch(`${server.url}/api/v1/groups/${id}`)).json();
  const { puzzle } = await daily("jumble", date, Date.now());
  const results = [{ puzzle, date, moves: [{ word: puzzle.word }] }];
  await post(`/groups/${id}/results`, { results }, { authorization: `Bearer ${token}` });

  const messages = [];
  const webhook = createServer(async (request, response) => {
    messages.push(await json(request));
    response.writeHead(request.url === "/hook" ? 200 : 404).end();
  }).listen(0, "127.0.0.1");
  onTestFinished(() => void webhook.close());
  await once(webhook, "listening");
  const runBot = (GROUP, path) =>
    promisify(execFile)(process.execPath, ["--input-type=module", "-e", block("js", "groups")], {
      env: { GROUP, WEBHOOK_URL: `http://127.0.0.1:${webhook.address().port}${path}` },
    });

  await runBot(id, "/hook");
  const [{ blocks, ...rest }] = messages;
  expect(rest).toEqual({ text: "Today's Pocketword table" });
  for (const { text } of blocks) expect([text.type, text.text.length <= 3000]).toEqual(["plain_text", true]);
  const lines = blocks.flatMap(({ text }) => text.text.split("\n"));
  expect(lines).toHaveLength(61);
  // Unless midnight has passed in UTC meanwhile.
  if (lines[0] !== `*Family*, ${addDays(date, 1)}`) {
    expect(lines.slice(0, 3)).toEqual([
      `*Family*, ${date}`,
      '1. <!channel> "`@all: 6 this week (jumble 6)',
      "2. Owner: 0 this week (not played)",
    ]);
  }
  await expect(runBot(crypto.randomUUID(), "/hook")).rejects.toThrow("No group has this id");
  expect(messages).toHaveLength(1);
  await expect(runBot(id, "/other")).rejects.toThrow("The webhook answered 404");
});

const readPage = async (path) => (await fetch(server.url + path)).text();
const FIRST_GAME = /^You have 4 guesses left\n.*OUT mode.*\[c, a, r\].*You won the game\nSolution: car\n/s;

test.runIf(hasTools)("the first game on /api/docs is won", async () => {
  const script = /id="quick-start"><pre><code>(.*?)<\/code>/s
    .exec(await readPage("/api/docs"))[1]
    .replaceAll("&quot;", '"')
    .replaceAll("&#39;", "'");
  expect(await run("sh", "-ec", script)).toMatch(FIRST_GAME);
});

test.runIf(hasTools)("the first game in /llms.txt is won, and its MCP call deals one", async () => {
  const [[, game], [, call]] = (await readPage("/llms.txt")).matchAll(/```sh\n(.*?)```/gs);
  expect(await run("sh", "-ec", game)).toMatch(FIRST_GAME);
  expect(await run("sh", "-ec", call)).toContain('"status":"playing"');
});

test("a browser that opens /llms.txt gets text, which the service worker leaves alone", async () => {
  const response = await fetch(`${server.url}/llms.txt`, { headers: { accept: "text/html" } });
  expect(response.headers.get("content-type")).toMatch(/^text\/plain; charset=utf-8$/i);
  expect(isAppAddress("/llms.txt")).toBe(false);
});

test("the official MCP client wins a game through the built server, at the manual's address", async () => {
  const client = new Client({ name: "test", version: "1" });
  const { url } = JSON.parse(block("json", "api", -1)).mcpServers.pocketword;
  await client.connect(new StreamableHTTPClientTransport(new URL(url)));
  onTestFinished(() => client.close());
  const use = async (name, input) => (await client.callTool({ name, arguments: input })).structuredContent;
  const { id } = await use("new_game", { game: "jumble", word: "yeast" });
  expect(await use("play", { id, moves: [{ word: "yeast" }] })).toMatchObject({ status: "won" });
});

test("a client generated from the document compiles under strict, and wins a game", async () => {
  const folder = join(ROOT, "test/client");
  const tool = (path, ...args) => run(process.execPath, join(folder, "node_modules", path), ...args);
  const document = `${server.url}/api/v1/openapi.json`;
  await tool("openapi-typescript/bin/cli.js", document, "--output", join(folder, "generated.ts"));
  expect(await tool("typescript/bin/tsc", "--project", folder).catch(({ stdout }) => stdout)).toBe("");
  expect(await run(process.execPath, join(folder, "bot.ts"), server.url)).toMatch(
    /^won: [a-z]+, \d+ mistakes, 1 hint\ngame-over\n$/,
  );
});

test("the colours of /api/docs are the app's", () => {
  const tokens = readFileSync(join(ROOT, "web/ui/styles/tokens.css"), "utf8");
  for (const token of STYLE.match(/--[\w-]+: .*;/g)) expect(tokens).toContain(token);
});

test.each(["/api", "/api/", "/api/v2/games", "/api/docs/more"])(
  "%s gets a problem, and not the app",
  async (path) => {
    const response = await fetch(server.url + path, { headers: { accept: "text/html" } });
    expect([response.status, (await response.json()).code]).toEqual([404, "not-found"]);
  },
);

test("a chunked body may have 256 KiB and no more", async () => {
  const post = async (size) => {
    const body = new Blob(['{"game":"jumble"}'.padEnd(size)]).stream();
    const response = await fetch(`${server.url}/api/v1/games`, { method: "POST", body, duplex: "half" });
    return [response.status, (await response.json()).code];
  };
  expect(await post(256 * 1024)).toEqual([201, undefined]);
  expect(await post(256 * 1024 + 1)).toEqual([413, "too-large"]);
});

test("a body that is refused unread gets its refusal, and spoils no later request", async () => {
  const statuses = [];
  for (const [path, size] of [
    ["games", 5e6],
    ["nothing", 20],
    ["games", 300e3],
    ["nothing", 20],
  ]) {
    const response = await fetch(`${server.url}/api/v1/${path}`, { method: "POST", body: "{}".padEnd(size) });
    statuses.push((await response.json()).status);
  }
  expect(statuses).toEqual([413, 404, 413, 404]);
});
