import { chromium } from "@playwright/test";
import { findSecrets } from "../cli/file-search.ts";
import { LAUNCH_OPTIONS, PHONE, WHOLE_BROWSER } from "./chromium.ts";
import { stored } from "./database.ts";
import { expect, test } from "./fixtures.ts";
import { button, deleteEverything } from "./player.ts";

test("deleting leaves no name, clue or token in the browser's profile folder", async ({ site }, info) => {
  const profile = info.outputPath("profile");
  async function browse(work) {
    const context = await chromium.launchPersistentContext(profile, {
      ...LAUNCH_OPTIONS,
      ...PHONE,
      // A headless shell has no autofill.
      executablePath: WHOLE_BROWSER ?? LAUNCH_OPTIONS.executablePath,
    });
    try {
      return await work(await context.newPage());
    } finally {
      await context.close();
    }
  }
  const list = { title: "Zqxtitle", game: "jumble", entries: [{ word: "stone", clue: "Zqxclue" }] };
  const group = await site.api("POST", "/groups", { title: "Zqxgroup", name: "Zqxother" });
  const school = await site.api("POST", "/groups", { title: list.title, list });
  const tokens = await browse(async (page) => {
    await page.goto(`${site.url}/groups/${group.id}`);
    await page.getByLabel("Your name").fill("Zqxname");
    await button(page, "Join the group").tap();
    await expect(button(page, "Leave the group")).toBeVisible();
    await page.goto(`${site.url}/join/${school.code}`);
    await expect(page.getByRole("heading", { name: list.title })).toBeVisible();
    return (await stored(page, "memberships")).map(({ token }) => token);
  });
  const secrets = ["Zqxtitle", "Zqxclue", "Zqxgroup", "Zqxother", "Zqxname", ...tokens];
  for (const secret of secrets) expect(findSecrets(profile, [secret]), secret).not.toEqual([]);

  await browse(async (page) => {
    await page.goto(`${site.url}/in-and-out`);
    await deleteEverything(page);
    await expect(page.getByText("Your data has been deleted")).toBeVisible();
  });
  // The browser's own history has the titles of the pages that it has shown, and no site can change that.
  const isPageTitle = (found) => /^Default.(History|Sessions).*: Zqx(title|group)$/.test(found);
  expect(findSecrets(profile, secrets).filter((found) => !isPageTitle(found))).toEqual([]);
});
