import { mkdtempSync, rmSync } from "node:fs";
import { Agent, request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { convertV4MiniflareOptions, Miniflare } from "miniflare";
import { unstable_getMiniflareWorkerOptions } from "wrangler";
import { ROOT } from "../../cli/launcher/root.js";

const { workerOptions } = unstable_getMiniflareWorkerOptions(join(ROOT, "wrangler.toml"));

/** The limiter stays in the path, so that its cost is counted, with a limit that no run reaches. */
const ratelimits = Object.fromEntries(
  Object.entries(workerOptions.ratelimits).map(([name, binding]) => [
    name,
    { ...binding, simple: { ...binding.simple, limit: 1_000_000 } },
  ]),
);

/** node:http, because the load shares the cores with the servers and fetch needs more of them. */
export function client(origin, agent) {
  return (method, path, body, token) =>
    new Promise((resolve, reject) => {
      const started = performance.now();
      const headers = token && { authorization: `Bearer ${token}` };
      const sending = request(`${origin}/api/v1${path}`, { method, agent, headers }, (reply) => {
        const chunks = [];
        reply.on("data", (chunk) => chunks.push(chunk));
        reply.on("end", () => {
          const ms = performance.now() - started;
          const text = Buffer.concat(chunks).toString();
          if (reply.statusCode < 300) resolve({ text, ms });
          else reject(new Error(`${method} ${path} got ${reply.statusCode}: ${text}`));
        });
      });
      sending.on("error", reject).end(JSON.stringify(body));
    });
}

async function start(scripts, durableObjects) {
  const dataDir = mkdtempSync(join(tmpdir(), "pocketword-bench-"));
  const modules = scripts.map((script) => ({ type: "ESModule", path: join(ROOT, script) }));
  const code = { modulesRoot: ROOT, modules };
  const miniflare = new Miniflare({
    ...convertV4MiniflareOptions({
      port: 0,
      host: "127.0.0.1",
      cf: false,
      workers: [{ ...workerOptions, ...code, name: "bench", ratelimits, durableObjects }],
    }),
    resourcePersistencePath: dataDir,
  });
  const agent = new Agent({ keepAlive: true, timeout: 3000 });
  const { origin } = await miniflare.ready;
  return {
    origin,
    send: client(origin, agent),
    async [Symbol.asyncDispose]() {
      agent.destroy();
      await miniflare.dispose();
      rmSync(dataDir, { recursive: true, force: true });
    },
  };
}

const BUILT = "dist/worker/index.js";

export const startPocketword = () => start([BUILT], workerOptions.durableObjects);

export const startTimed = () => start(["test/bench/timed-worker.js", BUILT], workerOptions.durableObjects);

export const startBare = () =>
  start(["test/bench/bare-worker.js"], { GAMES: workerOptions.durableObjects.GAMES });
