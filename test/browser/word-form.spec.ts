import { expect, test } from "./fixtures.ts";
import { button, caption, open, openFromMenu, sheet, shownWord } from "./player.ts";
import { follow } from "./screens.ts";

test("the form asks for the language, shows each error at its field, and the board names the language", async ({
  page,
  site,
}) => {
  const [word, language, clue] = ["Word", "Language", "Clue (optional)"].map((name) =>
    sheet(page).getByLabel(name, { exact: true }),
  );
  await open(page);
  await openFromMenu(page, "Hide a word");
  await word.fill("FRÜHLING");
  await expect(language).toHaveValue("en");
  await clue.fill("x".repeat(201));
  await clue.press("Enter");
  await expect(word).toHaveAccessibleDescription(/a letter that English lacks/);
  await expect(clue).toHaveAccessibleDescription(/this one has 201/);
  await expect(sheet(page)).not.toContainText(/fr.hl/i);

  const offered = sheet(page).getByRole("group", { name: "Play it in" }).getByRole("button");
  await expect(offered).toHaveText(["Turkish", "Spanish", "German", "French", "English, without accents"]);
  await word.press("Enter");
  await expect(language).toHaveValue("en");

  await button(page, "German").tap();
  await expect(language).toHaveValue("de");
  await expect(clue).toBeFocused();
  await expect(word).toHaveAttribute("aria-invalid", "false");
  await clue.fill("");
  await clue.press("Enter");
  await expect(caption(page)).toHaveText("Hidden word · German");
  await page.keyboard.type("i");
  await expect.poll(() => shownWord(page)).toBe("-----I--");

  const { id } = await site.api("POST", "/games", { game: "in-and-out", word: "şeker" });
  await follow(page, `/games/${id}`);
  await expect(caption(page)).toHaveText("Sealed game · Turkish");
});
