import { test as base } from "vitest";
import { startSite } from "../browser/site.ts";
import { startBrowser } from "./browser.ts";
import { playerOf } from "./player.ts";

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Vitest reads a fixture's needs from this pattern.
  site: async ({}, use) => {
    const site = await startSite();
    await use(site);
    await site.remove();
  },

  locale: "en_US",
  zoom: 1,

  /** In a new browser. Its screenshots are named by what comes before the colon in the test's name. */
  player: async ({ task, locale, zoom }, use) => {
    const browser = await startBrowser({ locale, zoom });
    try {
      const player = playerOf(browser, task.name.split(":")[0]);
      await use(player);
      if (task.result.state === "fail") await player.shoot("failed");
      await player.expectNoErrors();
    } finally {
      await browser.stop();
    }
  },
});
