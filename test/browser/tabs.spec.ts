// Two tabs of one device.
import { listPath } from "../../web/navigation/links.ts";
import { listOf } from "../web/simulation/fixtures.ts";
import { stored } from "./database.ts";
import { expect, test } from "./fixtures.ts";
import { button, expectTried, figures, open, openFromMenu, openProgress, winByTyping } from "./player.ts";
import { changeScreen } from "./screens.ts";

const item = (page, name) => page.getByRole("main").getByRole("button", { name });

test("lists that two tabs save at once are both kept, and each tab follows the other's changes", async ({
  page,
  context,
}) => {
  const tabs = [page, await context.newPage()];
  for (const [index, tab] of tabs.entries()) {
    await tab.goto(listPath(listOf(`Week ${index}`)).replace("/list#", "/lists/copy#"));
    await button(tab, "Save the list").evaluate((save) => {
      new BroadcastChannel("test").onmessage = () => [save.click(), save.click()];
    });
  }
  await page.evaluate(() => new BroadcastChannel("test").postMessage("Save"));
  for (const tab of tabs) {
    await item(tab, "Make a copy").waitFor();
    await openFromMenu(tab, "Word lists");
    await expect(item(tab, /^Week \d 1 word/)).toHaveCount(2);
  }
  expect(await stored(page, "lists")).toHaveLength(2);

  await item(page, /^Week 0/).tap();
  await item(page, "Share with a class").tap();
  await expect(item(tabs[1], /^Week 0 Shared/)).toBeVisible();
  await changeScreen(page, () => page.goBack());
  await button(page, "Delete the list").tap();
  await button(page, "Delete").tap();
  await expect(item(tabs[1], /^Week \d 1 word/)).toHaveText([/^Week 1/]);
});

test("a tab's board and stats follow a game that is played in another", async ({ page, context }) => {
  await page.clock.setFixedTime(new Date("2026-01-02T12:00Z"));
  await open(page);
  const other = await context.newPage();
  await open(other);
  await page.keyboard.type("s");
  await expectTried(other, "s");
  await openProgress(other);
  await winByTyping(page, 1);
  await expect(figures(other)).toHaveText(["1", "1", "1", "1"]);
});
