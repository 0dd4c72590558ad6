import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { buildIfStale } from "../../cli/launcher/build.js";
import { greeting } from "../../cli/serve/greeting.ts";
import { lockDataDir } from "../../cli/serve/lock.ts";
import { startServer } from "../../cli/serve/server.ts";
import { sampleJson } from "../formats/samples.ts";
import { node20, pocketword } from "./command.ts";
import { HAS_SIGNALS, serve, survivors } from "./serve-process.ts";
import { temporaryFolder } from "./temporary-folder.ts";

beforeAll(() => buildIfStale(["web", "worker", "cli"]));

const PATIENCE = { timeout: 60_000 };

const runtimeOf = (group) => survivors(group).find(({ command }) => command.includes("workerd serve"));

async function stop(pid, target, signal) {
  expect(runtimeOf(pid)).toBeDefined();
  process.kill(target, signal);
  await expect.poll(() => survivors(pid), PATIENCE).toEqual([]);
}

async function post(url, body) {
  const headers = { "content-type": "application/json" };
  return (await fetch(url, { method: "POST", headers, body: JSON.stringify(body) })).json();
}

test.runIf(HAS_SIGNALS)(
  "Ctrl-C leaves no process, and the game is there after a restart from another folder",
  async () => {
    const env = { ...process.env, XDG_DATA_HOME: temporaryFolder() };
    const first = await serve(process.execPath, [], { env });
    const { id } = await post(`${first.url}/api/v1/games`, { game: "in-and-out", word: "car" });
    await post(`${first.url}/api/v1/games/${id}/moves`, { moves: [{ letter: "c" }] });
    await stop(first.pid, -first.pid, "SIGINT");

    const second = await serve(process.execPath, [], { env, cwd: temporaryFolder() });
    const game = await (await fetch(`${second.url}/api/v1/games/${id}`)).json();
    expect(game.moves).toEqual([{ letter: "c", result: "hit" }]);
    await stop(second.pid, -second.pid, "SIGINT");
  },
);

test.runIf(HAS_SIGNALS).for(["SIGTERM", "SIGKILL"])(
  "started on Node 20, it serves the app, and %s to the launcher alone ends it all",
  async (signal, context) => {
    const cwd = temporaryFolder();
    const { url, pid } = await serve(await node20(context), ["--data", "kept"], { cwd });
    expect((await fetch(`${url}/jumble`)).headers.get("content-type")).toContain("text/html");
    expect(existsSync(join(cwd, "kept"))).toBe(true);
    await stop(pid, pid, signal);
  },
);

test.runIf(HAS_SIGNALS)(
  "it warns of a low file limit, logs a restart, and SIGKILL then ends the new runtime",
  async () => {
    const limited = ["sh", "-c", 'ulimit -n 1024 && exec "$@"', "sh", process.execPath];
    const server = await serve(limited, ["--data", temporaryFolder()]);
    await expect.poll(() => server.log, PATIENCE).toMatch(/Only 1024 files.*LimitNOFILE/);
    const game = await post(`${server.url}/api/v1/games`, { game: "jumble" });
    process.kill(runtimeOf(server.pid).pid, "SIGKILL");
    await expect.poll(() => server.log, PATIENCE).toContain("is being restarted");
    expect(await (await fetch(`${server.url}/api/v1/games/${game.id}`)).json()).toEqual(game);
    await stop(server.pid, server.pid, "SIGKILL");
  },
);

test("a second server on one folder is refused, until the first has crashed", async () => {
  const dataDir = temporaryFolder();
  // Collecting garbage all the while shows that the lock is not garbage.
  const collecting = [
    process.execPath,
    "--expose-gc",
    "--import",
    "data:text/javascript,setInterval(gc,500)",
  ];
  const first = await serve(collecting, ["--data", dataDir]);
  expect(pocketword(["serve", "--port", "0", "--data", dataDir])).toEqual({
    status: 1,
    stdout: "",
    stderr: `pocketword: Another server is using ${dataDir}: stop it, or choose another folder with --data\n`,
  });
  first.kill();
  const unlock = await vi.waitFor(() => lockDataDir(dataDir), PATIENCE);
  unlock();
});

test("a busy port is named, and the data folder is let go", async () => {
  const other = createServer().listen(0, "127.0.0.1");
  onTestFinished(() => other.close());
  await once(other, "listening");
  const { port } = other.address();
  const dataDir = temporaryFolder();
  await expect(startServer({ port, host: "127.0.0.1", dataDir })).rejects.toThrow(
    `Port ${port} is in use: choose another with --port`,
  );
  const unlock = await lockDataDir(dataDir);
  unlock();
});

test("a new start sweeps the files of what is unknown or deleted, and keeps the rest and the tombstones", async () => {
  const options = { port: 0, host: "127.0.0.1", dataDir: temporaryFolder() };
  const files = (kind) =>
    readdirSync(join(options.dataDir, "do", `pocketword-${kind}Object`))
      .filter((name) => /^\w{64}\.sqlite$/.test(name))
      .map((name) => join(options.dataDir, "do", `pocketword-${kind}Object`, name));
  const counts = () => ["Game", "Player", "Group", "Code"].map((kind) => files(kind).length);
  let server = await startServer(options);
  onTestFinished(() => server.stop());
  const send = (path, body) => post(`${server.url}/api/v1/${path}`, body);
  const erase = (path, token) =>
    fetch(`${server.url}/api/v1/${path}`, {
      method: "DELETE",
      headers: { authorization: `Bearer ${token}` },
    });
  const [live, deleted, unknown] = [1, 2, 3].map(() => `players/${crypto.randomUUID()}`);
  const { games } = sampleJson("export.json");
  await send(`${live}/sync`, { games });
  const { code } = await send(`${live}/codes`);
  await erase(deleted);
  await erase(`${unknown}/devices/${crypto.randomUUID()}`);
  const [kept, ended] = [await send("groups", { title: "Kept" }), await send("groups", { title: "Ended" })];
  await erase(`groups/${ended.id}`, ended.token);
  await send("codes/AAAA-AAAA");
  const read = async (id) => (await fetch(`${server.url}/api/v1/games/${id}`)).json();
  const [game, dropped] = [await send("games", { game: "jumble" }), await send("games", { game: "jumble" })];
  await erase(`games/${dropped.id}`);
  await read(crypto.randomUUID());
  // The deleted group's alarm rings at once, and erases its code. A group loses its log ten idle seconds later.
  const erased = () => files("Group").filter((file) => !existsSync(`${file}-wal`));
  await expect.poll(erased, PATIENCE).not.toHaveLength(0);
  await server.stop();
  expect(counts()).toEqual([3, 3, 2, 4]);
  server = await startServer(options);
  expect(counts()).toEqual([1, 2, 2, 2]);
  expect(await read(game.id)).toEqual(game);
  expect([(await send(`${live}/sync`, {})).games, (await send(`${deleted}/sync`, {})).status]).toEqual([
    games,
    410,
  ]);
  expect([(await send(`codes/${code}`)).kind, (await send(`codes/${kept.code}`)).id]).toEqual([
    "player",
    kept.id,
  ]);
});

test("behind a trusted proxy, only the proxy's headers decide the origin and whose rate limit counts", async () => {
  const { url } = await serve(process.execPath, ["--data", temporaryFolder(), "--trust-proxy"]);
  const page = await fetch(`${url}/api/docs`, { headers: { "x-forwarded-proto": "https" } });
  expect(await page.text()).toContain(`${url.replace("http", "https")}/api/v1`);

  let sent = 0;
  // A wrong code counts toward a limit, and stores nothing.
  async function tryCode(address) {
    const claim = `2001:db8:${++sent}::1`;
    const headers = { "cf-connecting-ip": claim, "x-forwarded-for": `${claim}, ${address}` };
    const reply = await fetch(`${url}/api/v1/codes/AAAA-AAAA`, { method: "POST", headers });
    await reply.arrayBuffer();
    return reply.status;
  }
  // The count starts anew each minute, so it can take more than the limit's 300.
  let statuses = [];
  while (!statuses.includes(429) && sent < 3000) {
    statuses = await Promise.all(Array.from({ length: 20 }, () => tryCode("192.0.2.1")));
  }
  expect(statuses).toContain(429);
  expect(await tryCode("192.0.2.2")).toBe(404);
});

test("a build under a running server changes nothing until the next start", async () => {
  const assetsDir = temporaryFolder();
  function build(name) {
    rmSync(assetsDir, { recursive: true });
    mkdirSync(join(assetsDir, "assets"), { recursive: true });
    writeFileSync(join(assetsDir, "index.html"), `${name} page`);
    writeFileSync(join(assetsDir, `assets/${name}.js`), `${name} script`);
    writeFileSync(join(assetsDir, "_headers"), `/*\n  Content-Security-Policy: script-src ${name}.test\n`);
  }
  // As in the default, ~/.local/share, a folder on the way is hidden.
  const options = { port: 0, host: "127.0.0.1", dataDir: join(temporaryFolder(), ".local"), assetsDir };
  async function expectServed(name) {
    const [page, script] = [await fetch(server.url), await fetch(`${server.url}/assets/${name}.js`)];
    expect([await page.text(), await script.text(), page.headers.get("content-security-policy")]).toEqual([
      `${name} page`,
      `${name} script`,
      `script-src ${name}.test`,
    ]);
  }
  build("old");
  let server = await startServer(options);
  onTestFinished(() => server.stop());
  build("new");
  await expectServed("old");
  await server.stop();
  await expect(fetch(server.url)).rejects.toThrow();
  server = await startServer(options);
  await expectServed("new");
  expect(readdirSync(join(options.dataDir, "served-app/assets"))).toEqual(["new.js"]);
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
