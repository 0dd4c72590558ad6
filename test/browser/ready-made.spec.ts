import { expect, test } from "./fixtures.ts";
import { changeScreen, follow } from "./screens.ts";

test("a ready-made list in another language has translations for clues, on the shelf and in a party", async ({
  page,
}) => {
  await page.goto("/shelf");
  await page.getByLabel("Language of the words").selectOption("de");
  await changeScreen(page, () => page.getByRole("button", { name: "Animals" }).tap());
  await changeScreen(page, () => page.goBack());
  await expect(page.getByLabel("Language of the words")).toHaveValue("de");
  await changeScreen(page, () => page.getByRole("button", { name: "Animals" }).tap());
  await changeScreen(page, () => page.locator("main .primary").first().tap());
  await expect(page.locator("main")).toContainText("🐈");

  await follow(page, "/races");
  await page.getByRole("radio", { name: "I only host" }).check();
  await page.getByLabel("Words", { exact: true }).selectOption("At home");
  await page.getByLabel("Language", { exact: true }).selectOption("fr");
  const request = page.waitForRequest((each) => each.method() === "POST" && each.url().endsWith("/races"));
  await page.locator("main .primary").tap();
  const { list } = (await request).postDataJSON();
  expect([list.title, list.language, list.entries[0]]).toEqual([
    "At home",
    "fr",
    { word: "maison", clue: "🏠 house" },
  ]);
});
