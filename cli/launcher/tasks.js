import { build, buildIfStale } from "./build.js";
import { ensureChromium } from "./chromium.js";
import { Exit, reportExit } from "./exit.js";
import { ensurePackages } from "./packages.js";
import { run } from "./programs.js";
import { requireWebKit } from "./webkit.js";
import { deployCommand, keepWranglerOffline } from "./wrangler.js";

/**
 * What `npm run NAME` does once Node and the packages are in place. A step is a function or a command, and
 * the arguments after `--` go to the last step.
 * @type {Record<string, (string | (() => Promise<void>))[]>}
 */
const TASKS = {
  build: [build],
  bench: [ensureChromium, build, "node test/bench/api.ts"],
  "bench:climb": ["node test/bench/climb.ts"],
  "bench:coach": ["node test/bench/coach.ts"],
  "bench:rows": [ensureChromium, "node test/bench/rows.ts"],
  "bench:web": [ensureChromium, build, "node test/bench/web.ts"],
  "check:install": ["node test/install/check.ts"],
  deploy: [() => build(["web"]), deployCommand(process.env)],
  dev: [build, "node cli/dev.ts"],
  packs: ["node cli/packs/generate.ts"],
  // npm runs this after a bare `npm install` or `npm ci`, before packing, and twice for a git URL.
  prepare: [buildIfStale],
  screenshots: [ensureChromium, build, "node test/screenshots/make.ts"],
  test: [
    "biome check --error-on-warnings .",
    "tsc -b",
    build,
    "vitest run",
    ensureChromium,
    "playwright test",
  ],
  "test:webkit": [requireWebKit, build, "vitest run --config test/webkit/vitest.config.ts"],
};

try {
  const [name = "", ...args] = process.argv.slice(2);
  const steps = TASKS[name];
  if (!steps) throw new Exit(2, `The task must be one of ${Object.keys(TASKS).join(", ")}`);
  keepWranglerOffline();
  await ensurePackages();
  for (const step of steps) {
    if (typeof step === "function") await step();
    else await run([...step.split(" "), ...(step === steps.at(-1) ? args : [])]);
  }
} catch (error) {
  reportExit(error);
}
