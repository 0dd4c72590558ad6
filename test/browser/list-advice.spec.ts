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

  await expect(queries).toHaveCount(2);
  await changeScreen(page, () => page.locator(".in-reach .primary").tap());
  const [{ list }] = await stored(page, "lists");
  expect(list.entries.map(({ word }) => word)).toEqual(["friend", "night", "bridge", "xqzt"]);
});

test("a German list says when its dictionary cannot be had, and is checked once it can", async ({
  page,
  context,
}) => {
  const unchecked = page.getByText("Spelling is not checked: the dictionary");
  await context.route("**/assets/hunspell-*.txt", (route) => route.abort());
  await page.goto("/lists");
  await page.locator("#typed").fill("die Häuser\ndas Fahrad");
  await button(page, "Add these words").tap();
  await page.getByLabel("Language", { exact: true }).selectOption("de");
  await expect(unchecked).toBeVisible();

  await context.unroute("**/assets/hunspell-*.txt");
  await context.setOffline(true);
  await context.setOffline(false);
  await expect(page.locator(".list-query", { hasText: "dictionary" })).toContainText(["“Fahrad” is not in"]);
  await expect(unchecked).toBeHidden();
  await button(page, "das Fahrrad?").tap();
  await expect(page.getByLabel("Word 2", { exact: true })).toHaveValue("das Fahrrad");
  await page.getByLabel("Word 1", { exact: true }).fill("die Häusser");
  await expect(button(page, "die Häuser?")).toBeVisible();
});
