import { defineConfig } from "@playwright/test";
import { LAUNCH_OPTIONS, PHONE } from "./test/browser/chromium.ts";

export default defineConfig({
  testDir: "test/browser",
  fullyParallel: true,
  forbidOnly: true,
  // Tests often wait for a countdown or a slow link, so two cores have room for four.
  workers: 4,
  // The tests of updates run one after another. Begun first, they do not keep one worker going after the others have ended.
  projects: [
    { name: "updates", testMatch: "update.spec.ts" },
    { name: "app", testIgnore: "update.spec.ts" },
  ],
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "dot",
  use: {
    ...PHONE,
    // Filling the precache is slow, so only the tests of offline play allow the service worker.
    serviceWorkers: "block",
    // So is drawing an animation's frames with no graphics card. The files on motion and input turn it back on.
    reducedMotion: "reduce",
    launchOptions: LAUNCH_OPTIONS,
    actionTimeout: 15_000,
  },
});
