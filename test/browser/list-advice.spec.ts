import { axeFaults } from "./axe.ts";
import { stored } from "./database.ts";
import { expect, test } from "./fixtures.ts";
import { button } from "./player.ts";
import { changeScreen } from "./screens.ts";

test("the editor queries words and fills in clues, and saves whatever is left as it is", async ({ page }) => {
  const clues = () => page.getByLabel(/^Clue \d/).evaluateAll((all) => all.map(({ value }) => value));
  const queries = page.locator(".list-query");
  await page.goto("/lists");
  await page.locator("#typed").fill("freind\nnight\nbridge\tA card game\nxqzt");
  await button(page, "Add these words").tap();
  await expect(queries).toContainText(["“freind” is not in", "also spell THING", "“xqzt” is not in"]);
  // Axe counts a field that is half scrolled under the page's buttons as too small.
  await page.evaluate(() => scrollTo(0, document.documentElement.scrollHeight));
  expect(await axeFaults(page)).toEqual([]);
  await button(page, "friend?").tap();
  await expect(page.getByLabel("Word 1", { exact: true })).toHaveValue("friend");

  await button(page, "Fill in 2 clues").tap();
  await expect(queries).toHaveCount(1);
  expect(await clues()).toEqual([
    expect.stringMatching(/\w/),
    expect.stringMatching(/\w/),
    "A card game",
    "",
  ]);
  await page.getByLabel("Clue 1", { exact: true }).fill("A pal");
  await button(page, "Take them out").tap();
  await expect.poll(clues).toEqual(["A pal", "", "A card game", ""]);

  await expect(page.getByText("Spelling is checked only")).toBeHidden();
  await page.getByLabel("Language", { exact: true }).selectOption("de");
  await expect(page.getByText("Spelling is checked only")).toBeVisible();
  await expect(queries).toHaveCount(0);
  await page.getByLabel("Language", { exact: true }).selectOption("en");
  await expect(queries).toHaveCount(2);
  await changeScreen(page, () => page.locator(".in-reach .primary").tap());
  const [{ list }] = await stored(page, "lists");
  expect(list.entries.map(({ word }) => word)).toEqual(["friend", "night", "bridge", "xqzt"]);
});
