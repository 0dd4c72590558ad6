import { test as base, expect } from "@playwright/test";
import { countWrites } from "./database.ts";
import { startSite } from "./site.ts";

export { expect };

export const test = base.extend({
  /** Shared by a worker's tests, which must leave it running. */
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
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
