import { join } from "node:path";
import { createServer } from "vite";
import { unstable_startWorker } from "wrangler";
import { ROOT } from "./launcher/root.js";
import { keepWranglerOffline } from "./launcher/wrangler.js";

keepWranglerOffline();

// Wrangler rebuilds the Worker on each change. Vite reloads the app, and hands on the API's requests.
// It also hands on those of embeds, which so come from the last build.
const worker = await unstable_startWorker({
  config: join(ROOT, "wrangler.toml"),
  dev: { server: { hostname: "127.0.0.1", port: 0 }, inspector: false, logLevel: "warn" },
});
const app = await createServer({
  root: join(ROOT, "web"),
  server: {
    host: "127.0.0.1",
    proxy: { "^/(api|assets|embed)(/|$)": { target: (await worker.url).origin, ws: true } },
  },
});
await app.listen();
app.printUrls();
