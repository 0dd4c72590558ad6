import { expect, test } from "./fixtures.ts";
import { backgroundWorkBegun, button, open, sheet, tapKeys } from "./player.ts";
import { inAndOut, play } from "./screens.ts";

async function choose(page, group, option) {
  await button(page, "Menu").tap();
  await sheet(page).getByRole("button", { name: "Settings" }).tap();
  await page.getByRole("group", { name: group }).getByRole("radio", { name: option }).check();
  await button(page, "Close").tap();
}

test("a move buzzes, a mistake differently, until haptics are turned off", async ({ page }) => {
  await page.addInitScript(() => {
    window.buzzes = [];
    navigator.vibrate = (pattern) => window.buzzes.push(pattern.join());
  });
  await play(page, inAndOut("planet"));
  await backgroundWorkBegun(page);
  await tapKeys(page, "pz");
  const buzzes = await page.evaluate(() => window.buzzes);
  expect(new Set(buzzes).size).toBe(2);
  await choose(page, "Haptics", "Off");
  await tapKeys(page, "ql");
  expect(await page.evaluate(() => window.buzzes)).toEqual(buzzes);
});

test("a chosen theme overrides the system's, lasts, and colours the browser's bars", async ({ page }) => {
  const paper = () => page.locator(".app").evaluate((app) => getComputedStyle(app).backgroundColor);
  await page.emulateMedia({ colorScheme: "dark" });
  await open(page);
  const dark = await paper();
  await page.emulateMedia({ colorScheme: "light" });
  expect(await paper()).not.toBe(dark);
  await choose(page, "Theme", "Dark");
  await open(page);
  expect(await paper()).toBe(dark);
  await expect(page.locator('meta[name="theme-color"]')).toHaveAttribute("content", dark);
});
