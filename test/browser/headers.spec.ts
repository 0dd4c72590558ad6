import { createHash } from "node:crypto";
import { readdir, readFile } from "node:fs/promises";
import { expect, test } from "./fixtures.ts";
import { becomeOfflineReady, expectSynced, giveUp, open } from "./player.ts";

test.use({ serviceWorkers: "allow" });

const REVALIDATED = "public, max-age=0, must-revalidate";

test("every page and script carries a strict policy and the security headers", async ({ request }) => {
  const html = await (await request.get("/")).text();
  const hashOf = (tag) => {
    const inline = [...html.matchAll(new RegExp(`<${tag}>(.*?)</${tag}>`, "gs"))];
    expect(inline).toHaveLength(1);
    return `'sha256-${createHash("sha256").update(inline[0][1]).digest("base64")}'`;
  };
  const hashed = [
    `script-src 'self' ${hashOf("script")} 'wasm-unsafe-eval'`,
    `style-src 'self' ${hashOf("style")}`,
  ];
  for (const path of ["/", "/jumble/2026-03-09", "/sw.js"]) {
    const headers = (await request.get(path)).headers();
    const policy = headers["content-security-policy"].split("; ");
    expect(policy).toEqual(expect.arrayContaining(["default-src 'none'", "frame-ancestors 'none'"]));
    expect(policy).toEqual(expect.arrayContaining(hashed));
    for (const directive of policy.filter((each) => !hashed.includes(each)))
      expect(directive).toMatch(/^[a-z-]+ '(self|none)'$/);
    expect(headers).toMatchObject({
      "x-content-type-options": "nosniff",
      "referrer-policy": "no-referrer",
      "cross-origin-opener-policy": "same-origin",
      "strict-transport-security": "max-age=31536000",
    });
  }
});

test("the page's headers name its first script", async ({ request }) => {
  const response = await request.get("/jumble");
  const [, script] = /<script type="module"[^>]* src="(.*?)"/.exec(await response.text());
  expect(response.headers().link).toBe(`<${script}>; rel=modulepreload`);
});

test("hashed assets are immutable, and nothing else is, not even a missing asset", async ({ request }) => {
  const caching = async (path) => (await request.get(path)).headers()["cache-control"];
  const assets = (await readdir("dist/web/assets", { recursive: true })).filter((name) => name.includes("."));
  expect(assets).not.toEqual([]);
  for (const name of assets)
    expect(await caching(`/assets/${name}`), name).toBe("public, max-age=31536000, immutable");
  for (const path of ["/", "/riddle", "/sw.js", "/manifest.webmanifest"])
    expect(await caching(path), path).toBe(REVALIDATED);
  for (const path of ["/assets/missing-12345678.js", "/assets/de/missing-12345678.js"]) {
    const response = await request.get(path);
    expect([response.status(), response.headers()["cache-control"]], path).toEqual([404, "no-store"]);
  }
});

test("the build adds no rule to the headers, of which Cloudflare takes 100", async () => {
  const rules = async (folder) => (await readFile(`${folder}/_headers`, "utf8")).match(/^\/.*/gm);
  expect(await rules("dist/web")).toEqual(await rules("web/public"));
});

test("playing every game asks nothing of another origin", async ({ page, context, site }) => {
  const origins = new Set();
  context.on("request", (request) => origins.add(new URL(request.url()).origin));
  await open(page);
  await becomeOfflineReady(page);
  for (const title of ["In And Out", "Jumble", "Riddle"]) {
    await page.getByRole("link", { name: title }).tap();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(title);
    await giveUp(page);
    await expectSynced(page);
  }
  expect([...origins]).toEqual([site.url]);
});
