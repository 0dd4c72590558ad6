import { LANGUAGES } from "../../shared/words/alphabets.ts";
import { daily } from "../../shared/words/daily.ts";
import { dailyGames } from "../../web/storage/day.ts";
import { axeFaults } from "./axe.ts";
import { keptLanguages } from "./caches.ts";
import { expect, test } from "./fixtures.ts";
import { crowding, finishMotion, outOfSight, resize, setTextSize, useWideFonts } from "./geometry.ts";
import { tour } from "./language-tour.ts";
import {
  becomeOfflineReady,
  button,
  caption,
  currentGame,
  expectStats,
  giveUp,
  open,
  openFromMenu,
  openProgress,
  setTime,
  spanishKeys,
  tapKeys,
  todayPatch,
} from "./player.ts";

for (const language of LANGUAGES.filter((each) => each !== "en")) {
  test(`in ${language}, each screen fits 320x568`, async ({ device, site }) => {
    test.slow();
    const page = await device({ locale: language, viewport: { width: 320, height: 568 } });
    await useWideFonts(page);
    for await (const screen of tour(page, site, language)) {
      await finishMotion(page);
      expect.soft(await crowding(page), screen).toEqual([]);
      if (screen.startsWith("board")) expect.soft(await outOfSight(page), screen).toEqual([]);
      // The markup is the same in all, so axe checks one language.
      if (language === "de") expect.soft(await axeFaults(page), screen).toEqual([]);
    }
  });
}

for (const language of LANGUAGES) {
  test(`in ${language}, the tabs and the actions fit one line on any phone`, async ({ device }) => {
    const page = await device({ locale: language });
    await useWideFonts(page);
    await page.goto("/");
    await page.locator(".actions").waitFor();
    for (const width of [320, 344, 360, 375, 390, 412, 440, 480]) {
      await resize(page, width, 568);
      expect.soft(await crowding(page), `at ${width}`).toEqual([]);
      for (const row of [".tabs", ".actions"])
        expect.soft((await page.locator(row).boundingBox()).height, `${row} at ${width}`).toBeLessThan(50);
    }
    await setTextSize(page, "200%");
    await resize(page, 690, 900);
    expect(await crowding(page), "large text, in a column narrower than the screen").toEqual([]);
  });
}

test("a Turkish browser gets Turkish throughout, precaches nothing else, and plays offline", async ({
  device,
  ownSite,
}) => {
  const page = await device({ locale: "tr-TR", serviceWorkers: "allow" });
  await page.goto(ownSite.url);
  await expect(page.locator(".key")).toHaveCount(29);
  await becomeOfflineReady(page);
  expect(await keptLanguages(page)).toEqual(["tr"]);
  await ownSite.stop();
  await page.goto(`${ownSite.url}/jumble`);
  await page.locator(".actions .action").first().tap();
  await expect(page.locator(".note b")).toHaveText(/^İpucu: \p{Lu}/u);
  expect((await currentGame(page)).puzzle).toMatchObject({ game: "jumble", language: "tr" });
});

const dailiesIn = (language) => dailyGames(language, "2026-03-09").length;

test("a device that has played keeps English, and each language then has its own daily, stats and day", async ({
  device,
}) => {
  const page = await device({ locale: "es-MX" });
  await page.addInitScript(() => {
    localStorage.pocketword ??= JSON.stringify({ format: 1 });
  });
  await setTime(page, "2026-03-09T12:00Z");
  await open(page);
  await giveUp(page);
  await openFromMenu(page, "Settings");
  await page.getByLabel("Language of the words").selectOption("Spanish");
  await expect(caption(page)).toHaveText("Daily · Mar 9 · Spanish");
  await expect(page.locator(".key")).toHaveCount(27);
  const { puzzle } = await daily("in-and-out", "2026-03-09", Date.now(), "es");
  await tapKeys(page, spanishKeys(puzzle.word));
  await expect(page.locator(".tally")).toContainText("1-day streak");
  await expectStats(page, [1, 1, 1, 1]);
  await openProgress(page);
  await expect(todayPatch(page)).toContainText(new RegExp(`1 of ${dailiesIn("es")} done.*· Spanish`));
  await expect(page.locator(".legend")).toContainText("Spanish");
  await expect(page.locator(".day.won")).toHaveAttribute("href", "/es/in-and-out/2026-03-09");

  await page.goto("/fr/jumble/2026-03-09");
  await giveUp(page);
  await expect(page.locator(".countdown")).toHaveText("Today's daily is ready · Spanish");
  await expectStats(page, [1, 0, 0, 0]);
  await openProgress(page);
  await expect(todayPatch(page)).toContainText(new RegExp(`1 of ${dailiesIn("fr")} done.*· French`));
  await button(todayPatch(page), "On to In And Out").tap();
  await expect(page).toHaveURL("/fr/in-and-out/2026-03-09");

  await page.goto("/in-and-out/2026-03-09");
  await expect(page.getByRole("heading", { name: "You gave up" })).toBeVisible();
  await openFromMenu(page, "Settings");
  await page.getByLabel("Language", { exact: true }).selectOption("Deutsch");
  await expect(page.locator("html")).toHaveAttribute("lang", "de");
  await expect(caption(page)).toContainText("Englisch");
});

test("a game left by changing the words' language is offered under its language's name", async ({ page }) => {
  await open(page);
  await button(page, "Reveal").tap();
  await openFromMenu(page, "Settings");
  await page.getByLabel("Language of the words").selectOption("Turkish");
  await button(page, "Resume: English").tap();
  await expect(page.locator(".key")).toHaveCount(26);
});
