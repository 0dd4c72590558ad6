import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startServer } from "../../cli/serve/server.ts";

/** The built app and Worker on loopback. It can be stopped and started again on its port, with its games. */
export async function startSite(assetsDir?) {
  const dataDir = await mkdtemp(join(tmpdir(), "pocketword-"));
  const start = (port, assets) =>
    startServer({ port, host: "127.0.0.1", dataDir, assetsDir: assets, rateLimit: false });
  let server = await start(0, assetsDir);
  const { url } = server;
  const site = {
    url,
    async stop() {
      await server?.stop();
      server = undefined;
    },
    async restart(assets = assetsDir) {
      await site.stop();
      server = await start(Number(new URL(url).port), assets);
    },
    /** As if a backup from before anything was stored had been restored. */
    async loseData() {
      await site.remove();
      await site.restart();
    },
    async remove() {
      await site.stop();
      await rm(dataDir, { recursive: true, force: true });
    },
    async api(method, path, body?, token?) {
      const headers = { connection: "close", ...(token && { authorization: `Bearer ${token}` }) };
      const response = await fetch(`${url}/api/v1${path}`, { method, headers, body: JSON.stringify(body) });
      return response.status === 204 ? undefined : response.json();
    },
  };
  return site;
}
