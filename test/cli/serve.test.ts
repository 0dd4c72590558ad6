import { once } from "node:events";
import { existsSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { buildIfStale } from "../../cli/launcher/build.js";
import { greeting } from "../../cli/serve/greeting.ts";
import { startServer } from "../../cli/serve/server.ts";
import { node20, pocketword } from "./command.ts";
import { serve, survivors } from "./serve-process.ts";
import { temporaryFolder } from "./temporary-folder.ts";

beforeAll(() => buildIfStale(["web", "worker", "cli"]));

async function stop(pid, target, signal) {
  expect(survivors(pid).join()).toContain("workerd");
  process.kill(target, signal);
  await expect.poll(() => survivors(pid), { timeout: 60_000 }).toEqual([]);
}

async function post(url, body) {
  const headers = { "content-type": "application/json" };
  return (await fetch(url, { method: "POST", headers, body: JSON.stringify(body) })).json();
}

test("Ctrl-C leaves no process, and the game is there after a restart from another folder", async () => {
  const env = { ...process.env, XDG_DATA_HOME: temporaryFolder() };
  const first = await serve(process.execPath, [], { env });
  const { id } = await post(`${first.url}/api/v1/games`, { game: "in-and-out", word: "car" });
  await post(`${first.url}/api/v1/games/${id}/moves`, { moves: [{ letter: "c" }] });
  await stop(first.pid, -first.pid, "SIGINT");

  const second = await serve(process.execPath, [], { env, cwd: temporaryFolder() });
  const game = await (await fetch(`${second.url}/api/v1/games/${id}`)).json();
  expect(game.moves).toEqual([{ letter: "c", result: "hit" }]);
  await stop(second.pid, -second.pid, "SIGINT");
});

test("started on Node 20, it serves the app, and a signal to the launcher alone ends it all", async (context) => {
  const cwd = temporaryFolder();
  const { url, pid } = await serve(await node20(context), ["--data", "kept"], { cwd });
  expect((await fetch(`${url}/jumble`)).headers.get("content-type")).toContain("text/html");
  expect(existsSync(join(cwd, "kept"))).toBe(true);
  await stop(pid, pid, "SIGTERM");
});

test("a busy port gets one line", async () => {
  const other = createServer().listen(0, "127.0.0.1");
  onTestFinished(() => other.close());
  await once(other, "listening");
  const { port } = other.address();
  expect(pocketword(["serve", "--port", `${port}`, "--data", temporaryFolder()])).toEqual({
    status: 1,
    stdout: "",
    stderr: `pocketword: Port ${port} is in use: choose another with --port\n`,
  });
});

test("a data folder that is a file is named in the error", async () => {
  const dataDir = join(temporaryFolder(), "file");
  writeFileSync(dataDir, "");
  await expect(startServer({ port: 0, host: "127.0.0.1", dataDir })).rejects.toThrow(
    `${dataDir} is not a folder`,
  );
});

test("startServer serves the assets it is given, until it is stopped", async () => {
  const assetsDir = temporaryFolder();
  writeFileSync(join(assetsDir, "index.html"), "another build");
  const server = await startServer({ port: 0, host: "127.0.0.1", dataDir: temporaryFolder(), assetsDir });
  const page = await (await fetch(server.url)).text();
  await server.stop();
  expect(page).toBe("another build");
  await expect(fetch(server.url)).rejects.toThrow();
});

const LOOPBACK = { lo: [{ address: "127.0.0.1", family: "IPv4", internal: true }] };
const WIFI = {
  ...LOOPBACK,
  wifi: [
    { address: "2001:db8::7", family: "IPv6", internal: false },
    { address: "192.0.2.7", family: "IPv4", internal: false },
  ],
};

test.each([
  ["0.0.0.0", ["On a phone on the same network: http://192.0.2.7:8787"], WIFI],
  ["0.0.0.0", ["This computer is on no network, so a phone cannot reach it"], LOOPBACK],
  ["127.0.0.1", [], WIFI],
])("with --host %s, what it prints about a phone is %j", (host, lines, interfaces) => {
  const text = greeting({ url: "http://127.0.0.1:8787", host, dataDir: "/data" }, () => interfaces);
  expect(text.split("\n").filter((line) => line.includes("phone"))).toEqual(lines);
});
