import { availableParallelism } from "node:os";
import { cloudflareTest } from "@cloudflare/vitest-plugin";
import { defineConfig } from "vitest/config";
import { keepWranglerOffline } from "./cli/launcher/wrangler.js";

keepWranglerOffline();

// No test measures time. The limits only end a hang, so they leave room for a busy machine.
const limits = { testTimeout: 120_000, hookTimeout: 120_000 };

export default defineConfig({
  test: {
    // The tests of `serve` mostly wait, so one worker more than there are cores keeps them all busy.
    maxWorkers: availableParallelism() + 1,
    projects: [
      {
        test: {
          name: "node",
          include: ["test/{shared,cli,web}/**/*.test.ts"],
          setupFiles: "test/web/load-text.ts",
          ...limits,
        },
      },
      {
        plugins: [cloudflareTest({ wrangler: { configPath: "./wrangler.toml" } })],
        // Loading the Worker costs more than most files' tests. So files share a runtime, and its storage.
        test: { name: "worker", include: ["test/worker/**/*.test.ts"], isolate: false, ...limits },
      },
    ],
  },
});
