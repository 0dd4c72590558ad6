import { LANGUAGES } from "../../shared/words/alphabets.ts";
import { measureFirstLoad, totalBytes } from "./first-load.ts";
import { expect, test } from "./fixtures.ts";
import { expectTried, open, setTime, storedGames, tapKeys } from "./player.ts";

async function firstLoad(page, site, time) {
  await setTime(page, time);
  const trips = await measureFirstLoad(page, site.url);
  expect(trips.length, JSON.stringify(trips)).toBeLessThanOrEqual(2);
  // Every later request is still held, so those files alone have judged this move.
  await page.locator(".key", { hasText: /^E$/ }).tap();
  await expectTried(page, "e");
  return { bytes: totalBytes(trips), files: JSON.stringify(trips) };
}

// The dailies come in parts: these are in the first, a middle one, and the table's second run.
for (const date of ["2026-06-01", "2027-07-05", "2031-12-31"]) {
  test(`a cold visit on ${date} needs at most 40,000 gzip bytes and two round trips before the first move`, async ({
    page,
    site,
  }) => {
    const { bytes, files } = await firstLoad(page, site, `${date}T12:00Z`);
    expect(bytes, files).toBeLessThanOrEqual(40_000);
  });
}

test("another language adds at most 8,000 bytes and no round trip, and its board is in that language", async ({
  page,
  device,
  site,
}) => {
  const english = await firstLoad(page, site, "2026-06-01T12:00Z");
  for (const language of LANGUAGES.filter((each) => each !== "en")) {
    const phone = await device({ locale: language });
    const { bytes, files } = await firstLoad(phone, site, "2026-06-01T12:00Z");
    expect.soft(bytes - english.bytes, files).toBeLessThanOrEqual(8000);
    await expect(phone.locator("html")).toHaveAttribute("lang", language);
    await expect(phone.getByRole("button", { name: "Give up" })).toHaveCount(0);
    await phone.close();
  }
});

test("a link to another game asks for its board beside the first script", async ({ page }) => {
  await page.route("**/assets/index-*.js", () => {});
  const files = [/assets\/boards-.*js/, /assets\/boards-.*css/, /assets\/en\/boards-/, /assets\/disk-/];
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  await page.goto("/jumble", { waitUntil: "commit" });
  await expect.poll(() => files.filter((file) => !asked.some((url) => file.test(url)))).toEqual([]);
});

test("a later launch that is slow still shows the splash", async ({ page }) => {
  await open(page);
  await page.route("**/assets/index-*.js", () => {});
  await page.reload({ waitUntil: "commit" });
  await expect(page.locator(".returning .splash .headline")).toBeVisible();
});

for (const [part, files] of Object.entries({
  script: "**/assets/index-*.js",
  text: "**/assets/en/first-*",
})) {
  test(`a first visit that cannot download its ${part} says so, and works after a reload`, async ({
    page,
  }) => {
    await page.route(files, (route) => route.abort());
    await page.goto("/");
    await expect(page.getByRole("alert")).toContainText("could not be downloaded");
    await page.unroute(files);
    await page.reload();
    await tapKeys(page, "e");
    await expectTried(page, "e");
  });
}

test("moves made while the database's code cannot be had are stored once it comes", async ({ page }) => {
  await page.route("**/assets/disk-*", (route) => route.abort());
  await open(page);
  await tapKeys(page, "e");
  await expectTried(page, "e");
  await expect(page.locator(".notice")).toBeVisible();
  await page.unroute("**/assets/disk-*");
  await tapKeys(page, "a");
  await expect.poll(async () => (await storedGames(page))[0]?.moves.length).toBe(2);
});

test("a move that is still being stored when the page is left is there at the next launch", async ({
  page,
}) => {
  await page.route("**/assets/disk-*", () => {});
  await open(page);
  await tapKeys(page, "ea");
  await expectTried(page, "ea");
  await page.goto("/notices.txt");
  await page.unroute("**/assets/disk-*");
  await open(page);
  await expectTried(page, "ea");
  await expect.poll(async () => (await storedGames(page))[0]?.moves.length).toBe(2);
  await expect.poll(() => page.evaluate(() => localStorage.pocketword)).not.toContain("unstored");
});
