import { axeFaults } from "./axe.ts";
import { expect, test } from "./fixtures.ts";

test("/api/docs shows every route on a phone, in both themes, from its own origin alone", async ({
  page,
  site,
}) => {
  const origins = new Set();
  page.on("request", (request) => origins.add(new URL(request.url()).origin));
  const response = await page.goto("/api/docs");
  expect(response.headers()["content-security-policy"]).toMatch(/^default-src 'none'; style-src 'sha256-/);
  const { paths } = await site.api("GET", "/openapi.json");
  for (const { summary } of Object.values(paths).flatMap(Object.values)) {
    await expect(page.getByRole("heading", { name: summary, exact: true })).toBeVisible();
  }
  const faults = await page.evaluate(() => ({
    overflows: document.documentElement.scrollWidth > document.documentElement.clientWidth,
    brokenLinks: [...document.links].filter(({ hash }) => hash && !document.querySelector(hash)).length,
  }));
  expect(faults).toEqual({ overflows: false, brokenLinks: 0 });
  for (const [colorScheme, paper] of [
    ["light", "rgb(248, 242, 230)"],
    ["dark", "rgb(19, 21, 29)"],
  ]) {
    await page.emulateMedia({ colorScheme });
    await expect(page.locator("body")).toHaveCSS("background-color", paper);
  }
  expect(await axeFaults(page)).toEqual([]);
  expect([...origins]).toEqual([site.url]);
});

test("a page of another origin plays a game, and reads its headers and errors", async ({ page, site }) => {
  // The same server under another name. This reply has no policy that would forbid the requests.
  await page.goto(`${site.url.replace("127.0.0.1", "phone.test")}/api/v1/health`);
  const seen = await page.evaluate(async (origin) => {
    const send = (method, path, body) =>
      fetch(origin + path, {
        method,
        headers: { "content-type": "application/json" },
        body: JSON.stringify(body),
      });
    const location = (await send("POST", "/api/v1/games", { game: "jumble" })).headers.get("location");
    const deleted = await send("DELETE", location);
    return [deleted.status, (await (await send("GET", location)).json()).code];
  }, site.url);
  expect(seen).toEqual([204, "not-found"]);
});
