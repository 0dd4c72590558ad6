import { env, exports } from "cloudflare:workers";
import { expect, test } from "vitest";
import { call } from "./client.ts";

const ORIGIN = "https://words.example:8443";

const get = (path, init?) => exports.default.fetch(ORIGIN + path, init);
const builtPage = () => env.ASSETS.fetch(`${ORIGIN}/index.html`);

/** The Open Graph tags in a page's head, as a chat app reads them. */
async function unfold(path) {
  const response = await get(path);
  expect(response.status).toBe(200);
  const tags = {};
  const element = (meta) => {
    tags[meta.getAttribute("property").slice(3)] = meta.getAttribute("content").replaceAll("&#39;", "'");
  };
  await new HTMLRewriter().on('head meta[property^="og:"]', { element }).transform(response).text();
  return tags;
}

const DAILY = "Pocketword's daily In And Out, Jan 2, 2026";
const GROUP = "Join a group on Pocketword";
const RACE = "Race your friends on Pocketword";

test.each([
  ["/", "Pocketword", "app"],
  ["/privacy", "Pocketword", "app"],
  ["/apiary", "Pocketword", "app"],
  ["/riddle", "Riddle on Pocketword", "app"],
  ["/in-and-out/2026-01-02", DAILY, "daily"],
  ["/jumble/2026-02-30", "Jumble on Pocketword", "app"],
  ["/tr/jumble/2026-03-09", "Pocketword's daily Jumble in Turkish, Mar 9, 2026", "daily"],
  ["/fr/in-and-out", "In And Out in French on Pocketword", "app"],
  ["/tr/riddle/2026-03-09", "Pocketword", "app"],
  ["/xx/jumble/2026-03-09", "Pocketword", "app"],
  ["/races", RACE, "race"],
  ["/races/abcdefgh", RACE, "race"],
  ["/groups", GROUP, "daily"],
  ["/groups/0123456789abcdef).", GROUP, "daily"],
  ["/make", "Make a puzzle on Pocketword", "app"],
  ["/challenge", "A Pocketword challenge", "app"],
  ["/games/0123456789abcdef", "A game of Pocketword", "app"],
])("%s unfolds as %s, with a line and a picture on its own origin", async (path, title, picture) => {
  expect(await unfold(path)).toMatchObject({
    title,
    description: expect.stringMatching(/\w/),
    image: `${ORIGIN}/previews/${picture}.png`,
  });
});

test("each picture is a PNG of the stated size, and small enough for any chat app", async () => {
  for (const path of ["/", "/jumble/2026-01-02", "/races"]) {
    const tags = await unfold(path);
    const response = await env.ASSETS.fetch(tags.image);
    expect(response.headers.get("content-type")).toBe("image/png");
    const png = new DataView(await response.arrayBuffer());
    expect([png.getUint32(16), png.getUint32(20)].join()).toBe(
      `${tags["image:width"]},${tags["image:height"]}`,
    );
    expect(png.byteLength).toBeLessThan(100_000);
  }
});

test.each([
  ["/).", "/"],
  ["/jumble_", "/jumble"],
  ["/in-and-out/2026-01-02.", "/in-and-out/2026-01-02"],
  ["/in-and-out/2026-01-02),%20enjoy?utm_source=chat", "/in-and-out/2026-01-02"],
  ["/in-%E2%80%8Band-out/2026-%C2%AD01-02/", "/in-and-out/2026-01-02"],
  ["/races/abcdefgh%E2%80%9D", "/races"],
  ["/races/abcdefgh%E2%80", "/races"],
  ["/challenge%231.eyJ.abcdef", "/challenge"],
  ["//games/0123456789abcdef).", "/games/0123456789abcdef"],
])("%s unfolds as %s does", async (mangled, path) => {
  expect(await unfold(mangled)).toEqual(await unfold(path));
});

test.each([
  ["//api/v1/health", "/api/v1/health"],
  ["/races//abcdefgh?from=//chat", "/races/abcdefgh?from=//chat"],
  ["///other.test/", "/other.test/"],
])("%s is sent to %s", async (doubled, path) => {
  const { status, headers } = await get(doubled, { redirect: "manual" });
  expect([status, headers.get("location")]).toEqual([307, path]);
});

test("no page holds a word, a name, an id or anything else of its address", async () => {
  const game = (await call("POST", "/games", { game: "in-and-out", word: "zebra" })).body;
  const race = (await call("POST", "/races", { game: "jumble", name: "Quentin" })).body;
  const group = (await call("POST", "/groups", { title: "Zebras", name: "Quentin" })).body;
  for (const [path, secret] of [
    ["/in-and-out/2026-01-02", "stone"],
    [`/games/${game.id}`, `zebra|${game.id}`],
    [`/races/${race.id}`, `Quentin|${race.id}`],
    [`/groups/${group.id}`, `Zebras|Quentin|${group.id}|${group.code}`],
    ["/challenge%231.eyJ3b3JkIjoiY2FyIn0", "eyJ3"],
    ['/jumble/2026-01-02"><b>planted?q=planted', "planted"],
  ]) {
    const page = await (await get(path)).text();
    expect(page).toContain("og:title");
    expect(page).not.toMatch(new RegExp(secret, "i"));
  }
});

test("a page is the built one with its headers, and never passes for that file", async () => {
  const built = await builtPage();
  const { etag, ...headers } = Object.fromEntries(built.headers);
  expect(headers).toHaveProperty("content-security-policy");
  const response = await get("/jumble", { headers: { "if-none-match": etag, range: "bytes=0-99" } });
  expect(response.status).toBe(200);
  expect(response.headers.has("etag")).toBe(false);
  expect(Object.fromEntries(response.headers)).toMatchObject(headers);
  const withoutTags = (await response.text()).replace(/<meta property="og:.*(?=<\/head>)/s, "");
  expect(withoutTags).toBe(await built.text());
});

test("HEAD has a page's headers alone, and other methods are refused", async () => {
  const head = await get("/races/abcdefgh", { method: "HEAD" });
  expect([head.status, head.headers.get("content-type"), await head.text()]).toEqual([
    200,
    expect.stringContaining("text/html"),
    "",
  ]);
  expect((await get("/", { method: "POST", body: "{}" })).status).toBe(405);
});

test("a missing asset is a 404 that nobody keeps", async () => {
  const { status, headers } = await get("/assets/missing-12345678.js");
  expect([status, headers.get("cache-control")]).toEqual([404, "no-store"]);
});

test.each(["/api", "/api/", "/api/v1/nowhere"])("%s is the API's 404, and no page", async (path) => {
  const response = await get(path, { headers: { accept: "text/html", "sec-fetch-mode": "navigate" } });
  expect(response.status).toBe(404);
  expect(await response.json()).toMatchObject({ code: "not-found" });
});

test.each(["/embed", "/embed/jumble", "/embed/list/spell?theme=dark"])(
  "%s may be framed, and can connect to nothing",
  async (path) => {
    const response = await get(path);
    const policy = response.headers.get("content-security-policy").split("; ");
    expect(policy).toEqual(expect.arrayContaining(["default-src 'none'", "frame-ancestors *"]));
    expect(policy.join()).not.toMatch(/connect-src|frame-src/);
    expect(response.headers.has("x-frame-options")).toBe(false);
    expect(await response.text()).toContain("/assets/embed/");
  },
);

test.each([
  "/",
  "/embedded",
  "/embed%2Fjumble",
  "/embed/../privacy",
  "/api/docs",
  "/api/v1/health",
  "/api/v1/nothing",
  "/assets/missing.js",
])("%s refuses to be framed", async (path) =>
  expect((await get(path)).headers.get("x-frame-options")).toBe("DENY"),
);
