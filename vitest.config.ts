import { cloudflareTest } from "@cloudflare/vitest-plugin";
import { defineConfig } from "vitest/config";
import { keepWranglerOffline } from "./cli/launcher/wrangler.js";

keepWranglerOffline();

// No test measures time. The limits only end a hang, so they leave room for a busy machine.
const limits = { testTimeout: 120_000, hookTimeout: 120_000 };

export default defineConfig({
  test: {
    // Vitest would leave a core free, which on two cores is half the machine.
    maxWorkers: "100%",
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
        test: { name: "worker", include: ["test/worker/**/*.test.ts"], ...limits },
      },
    ],
  },
});
