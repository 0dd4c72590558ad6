import { setTimeout as sleep } from "node:timers/promises";
import { test as base, expect } from "@playwright/test";
import { DAY_MS } from "../../shared/dates.ts";
import { countWrites } from "./database.ts";
import { startSite } from "./site.ts";

export { expect };

export const test = base.extend({
  /** A test that leaves the page's clock alone plays today's daily, which changes at midnight. So no test runs across it. */
  clearOfMidnight: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use, { timeout }) => {
      const untilMidnight = DAY_MS - (Date.now() % DAY_MS);
      if (untilMidnight < timeout) await sleep(untilMidnight);
      await use();
    },
    { auto: true, timeout: 0 },
  ],

  /** Shared by a worker's tests, which must leave it running. */
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: as above.
    async ({}, use) => {
      const site = await startSite();
      await use(site);
      await site.remove();
    },
    { scope: "worker" },
  ],

  // biome-ignore lint/correctness/noEmptyPattern: as above.
  ownSite: async ({}, use) => {
    const site = await startSite();
    await use(site);
    await site.remove();
  },

  baseURL: ({ site }, use) => use(site.url),

  /** Opens a page on another device, with its own storage. */
  device: async ({ browser, serviceWorkers }, use) => {
    const contexts = [];
    const errors = [];
    await use(async (options = {}) => {
      const context = await browser.newContext(options);
      contexts.push(context);
      collectErrors(context, errors);
      await countWrites(context);
      await holdRegistration(context, options.serviceWorkers ?? serviceWorkers);
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(errors).toEqual([]);
  },

  context: async ({ context, serviceWorkers }, use) => {
    await countWrites(context);
    await holdRegistration(context, serviceWorkers);
    const errors = [];
    collectErrors(context, errors);
    await use(context);
    expect(errors).toEqual([]);
  },
});

/** An app whose service worker is refused downloads every game itself, which would be a third of each test's work. */
async function holdRegistration(context, serviceWorkers) {
  if (serviceWorkers !== "block") return;
  await context.addInitScript(() => {
    if (navigator.serviceWorker) navigator.serviceWorker.register = () => new Promise(() => {});
  });
}

/** An uncaught error or a breach of the Content-Security-Policy fails whichever test it happens in. */
function collectErrors(context, errors) {
  context.on("weberror", (event) => errors.push(event.error().stack || `${event.error()}`));
  context.on("console", (message) => {
    if (/Content.Security.Policy/i.test(message.text())) errors.push(message.text());
  });
}
