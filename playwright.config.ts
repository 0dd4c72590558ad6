import { defineConfig } from "@playwright/test";
import { LAUNCH_OPTIONS, PHONE } from "./test/browser/chromium.ts";

export default defineConfig({
  testDir: "test/browser",
  fullyParallel: true,
  forbidOnly: true,
  workers: 3,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "dot",
  // Filling the precache is slow, so only the files that test offline play allow the service worker.
  use: { ...PHONE, serviceWorkers: "block", launchOptions: LAUNCH_OPTIONS, actionTimeout: 15_000 },
});
