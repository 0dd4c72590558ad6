// Link previews and built files, through the whole server. test/worker/pages.test.ts checks the previews' text.
import { readdir } from "node:fs/promises";
import { join, relative } from "node:path";
import { convertV4MiniflareOptions, Miniflare } from "miniflare";
import { unstable_getMiniflareWorkerOptions } from "wrangler";
import { expect, test } from "./fixtures.ts";

test("a crawler finds a picture that it may show, on the origin that it asked", async ({ request, site }) => {
  for (const path of ["/", "/jumble/2026-03-09.", "/races/abcdefgh"]) {
    const page = await (await request.get(path, { headers: { "user-agent": "WhatsApp/2" } })).text();
    const [, image] = /property="og:image" content="([^"]+)"/.exec(page);
    expect(new URL(image).origin).toBe(site.url);
    const headers = (await request.get(image)).headers();
    expect(headers["content-type"]).toBe("image/png");
    expect(headers).not.toHaveProperty("cross-origin-resource-policy");
  }
});

test("past the Worker's quota, every built file is still served, so the app still updates", async () => {
  const { assets, compatibilityDate } = unstable_getMiniflareWorkerOptions("wrangler.toml").workerOptions;
  const script = "export default { fetch: () => new Response(null, { status: 429 }) }";
  const workers = [{ name: "spent", modules: true, script, assets, compatibilityDate }];
  const server = new Miniflare(convertV4MiniflareOptions({ host: "127.0.0.1", port: 0, cf: false, workers }));
  try {
    const status = async (path) =>
      (await fetch(new URL(path, await server.ready), { method: "HEAD", redirect: "manual" })).status;
    expect(await status("/")).toBe(429);
    for (const file of await readdir("dist/web", { recursive: true, withFileTypes: true })) {
      const path = relative("dist/web", join(file.parentPath, file.name));
      if (file.isFile() && path !== "_headers") expect(await status(path), path).toBe(200);
    }
  } finally {
    await server.dispose();
  }
});
