import { defineConfig } from "@playwright/test";
import { LAUNCH_OPTIONS, PHONE } from "./test/browser/chromium.ts";

export default defineConfig({
  testDir: "test/browser",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "dot",
  use: { ...PHONE, launchOptions: LAUNCH_OPTIONS, actionTimeout: 15_000 },
});
