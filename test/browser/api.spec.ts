import { axeFaults } from "./axe.ts";
import { expect, test } from "./fixtures.ts";
import { caption, expectSynced, gameId, open, setTime, shownWord } from "./player.ts";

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
  const light = await page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  await page.emulateMedia({ colorScheme: "dark" });
  await expect(page.locator("body")).not.toHaveCSS("background-color", light);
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

test("a daily made through the API opens as that daily, counts for the streak, and stays one game", async ({
  page,
  site,
}) => {
  const date = "2026-01-02";
  await setTime(page, `${date}T12:00Z`);
  const { id } = await site.api("POST", "/games", { game: "in-and-out", date });
  await site.api("POST", `/games/${id}/moves`, { moves: [{ letter: "s" }] });
  await open(page, `/games/${id}`);
  await expect(caption(page)).toHaveText("Daily · Jan 2");
  expect(await shownWord(page)).toBe("S----");
  await page.keyboard.type("tone");
  await expect(page.locator(".tally")).toContainText("1-day streak");
  await expect
    .poll(() => site.api("GET", `/games/${id}`))
    .toMatchObject({ status: "won", sealed: true, date });
});

test("the app tells the server a daily's date, and syncs one that the server does not know yet", async ({
  page,
  site,
}) => {
  for (const [today, date] of [
    ["2026-01-02", "2026-01-02"],
    ["2099-01-02", undefined],
  ]) {
    await setTime(page, `${today}T12:00Z`);
    await open(page, `/in-and-out/${today}`);
    await page.keyboard.type("e");
    await expectSynced(page);
    const game = await site.api("GET", `/games/${await gameId(page)}`);
    expect([game.date, game.moves.length]).toEqual([date, 1]);
  }
});

test("a page of another origin calls an MCP tool", async ({ page, site }) => {
  await page.goto(`${site.url.replace("127.0.0.1", "phone.test")}/api/v1/health`);
  const reply = await page.evaluate(async (origin) => {
    const params = { name: "new_game", arguments: { game: "in-and-out", word: "car" } };
    const response = await fetch(`${origin}/api/v1/mcp`, {
      method: "POST",
      headers: {
        accept: "application/json, text/event-stream",
        "content-type": "application/json",
        "mcp-protocol-version": "2025-11-25",
      },
      body: JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/call", params }),
    });
    return response.text();
  }, site.url);
  expect(reply).toContain("[-, -, -]");
});
