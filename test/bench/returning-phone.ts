import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { putGame } from "../../web/storage/games.ts";
import { LAUNCH_OPTIONS, PHONE } from "../browser/chromium.ts";
import { seed } from "../browser/database.ts";
import { becomeOfflineReady, open } from "../browser/player.ts";
import { makeHistory } from "./history.ts";

async function moveIn(context, url, history) {
  // A long history may be slow, which is for the figures to say.
  context.setDefaultTimeout(180_000);
  const page = await context.newPage();
  await open(page, url);
  await becomeOfflineReady(page);
  await page.goto(`${url}/notices.txt`);
  await seed(page, async (transaction) => {
    for (const game of history) await putGame(transaction, game);
  });
  await page.close();
}

/**
 * Gives `work` a phone for each of `counts`, with that many finished games and the service worker installed. Each has
 * a profile on disk: an incognito context keeps IndexedDB in memory.
 */
export async function onReturningPhones(url, counts, work) {
  const profiles = mkdtempSync(join(tmpdir(), "pocketword-phones-"));
  const phones = [];
  try {
    for (const count of counts) {
      const history = await makeHistory(count);
      const profile = join(profiles, `${phones.length}`);
      const context = await chromium.launchPersistentContext(profile, { ...LAUNCH_OPTIONS, ...PHONE });
      phones.push({ context, history });
      await moveIn(context, url, history);
    }
    return await work(phones);
  } finally {
    for (const { context } of phones) await context.close();
    rmSync(profiles, { recursive: true });
  }
}

/** Waits for half a second with no long task, so that one phone's work does not fall into the other's time. */
export const untilIdle = (page) =>
  page.evaluate(async () => {
    for (let calm = 0; calm < 5; ) {
      const before = performance.now();
      await new Promise((resolve) => setTimeout(resolve, 100));
      calm = performance.now() - before < 150 ? calm + 1 : 0;
    }
  });
