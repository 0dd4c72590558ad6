import { readdir, readFile } from "node:fs/promises";
import { chromium, devices } from "@playwright/test";
import { DEALT_GAMES } from "../../shared/games/dealers.ts";
import { playedDaily, WIN } from "../web/records.ts";
import { axeFaults } from "./axe.ts";
import { LAUNCH_OPTIONS, WHOLE_BROWSER } from "./chromium.ts";
import { expect, test } from "./fixtures.ts";
import { enterCode, expectBackedUp, shownCode } from "./linking.ts";
import {
  becomeOfflineReady,
  button,
  closeSheet,
  expectStats,
  expectSynced,
  gameId,
  giveUp,
  importGames,
  nextGame,
  open,
  openFromMenu,
  result,
  setTime,
  sheet,
  startNewGame,
  tapKeys,
  winByTyping,
} from "./player.ts";
import { inAndOut, jumble, play } from "./screens.ts";

test.use({ serviceWorkers: "allow" });

const IPHONE = { userAgent: devices["iPhone 13"].userAgent, serviceWorkers: "block" };

const offer = (page) => button(page.locator(".ending"), "Install");
const notice = (page) => page.locator(".notice");
const expectAccessible = async (page) => expect(await axeFaults(page)).toEqual([]);

/** Chromium offers no install in a test's private window, so this sends its event, as early as it might come. */
const allowInstall = (page) =>
  page.addInitScript(() =>
    addEventListener("DOMContentLoaded", () => {
      window.prompts = 0;
      const event = new Event("beforeinstallprompt", { cancelable: true });
      dispatchEvent(Object.assign(event, { prompt: async () => window.prompts++ }));
    }),
  );

async function openInstalledOnIos(device) {
  const page = await device(IPHONE);
  await page.addInitScript(() => Object.assign(navigator, { standalone: true }));
  await setTime(page, "2026-03-09T13:00Z");
  await open(page);
  return page;
}

test("Chromium finds nothing against installing, and the app then offers it", async ({ site }) => {
  test.skip(!WHOLE_BROWSER, "a headless shell installs no apps, and no whole browser was found");
  const options = { ...LAUNCH_OPTIONS, executablePath: WHOLE_BROWSER };
  const context = await chromium.launchPersistentContext("", options);
  const page = await context.newPage();
  await open(page, site.url);
  await becomeOfflineReady(page);
  const session = await context.newCDPSession(page);
  expect(await session.send("Page.getInstallabilityErrors")).toEqual({ installabilityErrors: [] });
  expect((await session.send("Page.getAppManifest")).errors).toEqual([]);
  await giveUp(page);
  await expect(offer(page)).toBeVisible();
  await context.close();
});

test("the manifest's pictures are the size it says, and a mask cuts nothing from its icons", async ({
  page,
  request,
}) => {
  const { icons, screenshots, shortcuts } = await (await request.get("/manifest.webmanifest")).json();
  expect(shortcuts.map(({ url }) => url)).toEqual(DEALT_GAMES.map((game) => `/${game}`));
  expect(new Set(icons.map(({ purpose }) => purpose))).toEqual(new Set(["any", "maskable"]));
  expect(new Set(screenshots.map(({ form_factor }) => form_factor))).toEqual(new Set(["narrow", "wide"]));
  await open(page);
  const apple = { src: await page.locator("[rel=apple-touch-icon]").getAttribute("href"), sizes: "180x180" };
  for (const { src, sizes, purpose } of [...icons, ...screenshots, apple]) {
    const picture = await page.evaluate(async (url) => {
      const image = await createImageBitmap(await (await fetch(url)).blob());
      const { width, height } = image;
      const canvas = new OffscreenCanvas(width, height).getContext("2d");
      canvas.drawImage(image, 0, 0);
      const { data } = canvas.getImageData(0, 0, width, height);
      const isUnsafe = (pixel) =>
        Math.hypot((pixel % width) / width - 0.5, pixel / width / height - 0.5) > 0.4;
      // Drawn means unlike the corner, by more than rounding.
      const cut = data.some((channel, at) => isUnsafe(at >> 2) && Math.abs(channel - data[at % 4]) > 4);
      return { sizes: `${width}x${height}`, cut };
    }, src);
    expect(picture, src).toMatchObject({ sizes, ...(purpose === "maskable" && { cut: false }) });
  }
});

test("the service worker knows the page, every asset but the encoding detector, Hunspell and the embed's, the notices, and no picture", async () => {
  const worker = await readFile("dist/web/sw.js", "utf8");
  const listed = [...worker.matchAll(/"url":"([^"]+)"/g)].map(([, url]) => url);
  const assets = (await readdir("dist/web/assets", { recursive: true }))
    .filter((name) => name.includes(".") && !/^(decode-|hunspell|embed\/)/.test(name))
    .map((name) => `assets/${name}`);
  expect(listed.sort()).toEqual(
    [...assets, "icon.svg", "index.html", "manifest.webmanifest", "notices.txt"].sort(),
  );
});

test("installing is offered after a game, stays dismissed, and remains in the menu", async ({ page }) => {
  await allowInstall(page);
  await open(page);
  await expect(offer(page)).toHaveCount(0);
  await giveUp(page);
  await button(page, "Not now").tap();
  await expect(page.locator(".ending")).toBeFocused();
  await open(page, "/jumble");
  await giveUp(page);
  await expect(button(page, "On to Riddle")).toBeVisible();
  await expect(offer(page)).toHaveCount(0);
  await openFromMenu(page, "Install");
  await expect.poll(() => page.evaluate(() => window.prompts)).toBe(1);
});

for (const viewport of [
  { width: 320, height: 568 },
  { width: 740, height: 360 },
])
  test(`at ${viewport.width}x${viewport.height} the offer takes no room from the board`, async ({
    device,
  }) => {
    const page = await device({ viewport, serviceWorkers: "block" });
    await allowInstall(page);
    const expectFit = async () => {
      await giveUp(page);
      await expect(offer(page)).toBeInViewport({ ratio: 1 });
      // Both are measured at once, since the ending grows when the word's meaning arrives.
      const [without, withOffer] = await page.locator(".install-offer").evaluate(({ style }) =>
        ["none", ""].map((display) => {
          style.display = display;
          return document.querySelector(".ending").offsetHeight;
        }),
      );
      expect(withOffer).toBe(without);
    };
    for (const puzzle of [inAndOut("enterprise"), jumble("enterprise")]) {
      await open(page, `/${puzzle.game}/2026-03-09`);
      await expectFit();
      await play(page, puzzle);
      await expectFit();
    }
    await open(page, "/riddle/2026-03-09");
    await expectFit();
    await expectAccessible(page);
    await offer(page).tap();
    await expect.poll(() => page.evaluate(() => window.prompts)).toBe(1);
  });

test("a week of play in Safari reaches the installed iOS app by a code", async ({ device }) => {
  const safari = await device(IPHONE);
  await setTime(safari, "2026-03-09T12:00Z");
  await open(safari);
  await importGames(
    safari,
    [3, 4, 5, 6, 7, 8].map((day) => playedDaily(`2026-03-0${day}`, WIN)),
  );
  await winByTyping(safari);
  await offer(safari).tap();
  await expect(sheet(safari)).toContainText("Add to Home Screen");
  await sheet(safari).getByRole("link", { name: "Show a code" }).tap();
  const code = await shownCode(safari);
  await expectBackedUp(safari);
  // iOS stops Safari while the app is open.
  await safari.close();

  const app = await openInstalledOnIos(device);
  await notice(app).getByRole("link", { name: "Enter a code" }).tap();
  await enterCode(app, code);
  await button(app, "Link").tap();
  await app.getByRole("link", { name: "Play", exact: true }).tap();
  await expect(result(app)).toContainText("You won");
  await expect(app.locator(".tally")).toContainText("7-day streak");
  await expect(offer(app)).toHaveCount(0);
  await expectStats(app, [7, 7, 7, 7]);
});

test("over plain HTTP the app warns once, and its settings and games still work after the server stops", async ({
  page,
  ownSite,
}) => {
  const origin = ownSite.url.replace("127.0.0.1", "phone.test");
  await open(page, origin);
  expect(await page.evaluate(() => [isSecureContext, "serviceWorker" in navigator])).toEqual([false, false]);
  await expect(notice(page)).toHaveText("Offline play needs HTTPS.");
  await button(page, "Dismiss").tap();
  await page.reload();
  await tapKeys(page, "e");
  await expectSynced(page);
  await expect(notice(page)).toHaveCount(0);

  // The riddles' pack and the meanings are the last parts that are fetched ahead.
  const fetched = () => page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  for (const part of [/\/riddle-(?!dailies)/, /\/meanings-/])
    await expect.poll(fetched).toContainEqual(expect.stringMatching(part));
  await ownSite.stop();

  await openFromMenu(page, "Settings");
  await expect(sheet(page).getByRole("group", { name: "Theme" })).toBeVisible();
  await closeSheet(page);
  for (const title of ["Jumble", "Riddle", "In And Out"]) {
    await page.getByRole("link", { name: title }).tap();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(title);
    await giveUp(page);
    const before = await gameId(page);
    await startNewGame(page);
    await nextGame(page, before);
  }
  await winByTyping(page);
  await button(page, "Share").tap();
  await expect(sheet(page).getByRole("textbox")).toHaveValue(/phone\.test/);
});
