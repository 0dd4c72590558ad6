import { listPath, printPath } from "../../web/navigation/links.ts";
import { expect, test } from "./fixtures.ts";
import { outOfSight } from "./geometry.ts";
import { button, choose, giveUp, result } from "./player.ts";

const LIST = {
  title: "Week 4",
  game: "in-and-out",
  language: "en",
  showClues: true,
  entries: [
    { word: "misunderstandings" },
    { word: "wednesday", written: "Wednesday", clue: "📅 After Tuesday" },
    { word: "der hund", written: "der Hund", clue: "🐕 The dog" },
  ],
};

test("a list plays as Jumble, and a word that is too long for it as In And Out", async ({ page }) => {
  await page.goto(listPath(LIST));
  await choose(page, "Jumble");
  await expect(page.getByRole("main")).toContainText("1 word is too long for Jumble");
  await button(page, "Play").tap();
  await expect(page.locator(".play")).toHaveAttribute("data-game", "in-and-out");
  await giveUp(page);
  await button(page, "Next word").tap();
  await expect(page.locator(".play")).toHaveAttribute("data-game", "jumble");
  await page.keyboard.type("wednesday");
  await expect(page.locator(".solution")).toHaveText("Wednesday");
  await button(page, "Next word").tap();
  await button(page, "Pause").tap();
  await expect(button(page, "Continue · 3 of 3")).toBeVisible();
  await choose(page, "In And Out");
  await expect(button(page, "Play")).toBeVisible();

  await page.goto(printPath(LIST));
  await expect(page.locator(".paper-key li").last()).toContainText("der Hund");
});

for (const [width, height] of [
  [1920, 1080],
  [1024, 768],
]) {
  test(`a link opens a list as a Climb that reads from afar at ${width}x${height}`, async ({
    device,
    site,
  }) => {
    const page = await device({
      viewport: { width, height },
      isMobile: false,
      hasTouch: true,
      deviceScaleFactor: 1,
    });
    await page.goto(site.url + listPath(LIST).replace("#", "/climb#"));
    await button(page, "Play").click();
    await expect(page.locator(".note .clue-picture")).toHaveText("🐕");
    const sizeOf = (selector) =>
      page
        .locator(selector)
        .first()
        .evaluate((element) => Number.parseFloat(getComputedStyle(element).fontSize));
    expect(await sizeOf(".note b")).toBeGreaterThan(height / 30);
    expect(await sizeOf(".word .blank")).toBeGreaterThan(height / 20);
    expect(await outOfSight(page)).toEqual([]);
    await page.keyboard.type("derhun");
    await expect(page.locator(".as-written")).toHaveText("der Hund");
    await button(page, "Climb on").click();
    await button(page, "Pause").click();
    await button(page, "Continue · 2 of 3").click();
    await giveUp(page);
    await expect(result(page)).toContainText("1 of 3");
    await button(page, "Climb again").click();
    await expect(page.locator(".altitude")).toContainText("1 of 3");
    await expect(page.locator(".vista .best")).toHaveCount(0);
  });
}
