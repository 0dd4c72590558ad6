import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { ensurePackages } from "./packages.js";
import { runAside } from "./programs.js";
import { IS_CHECKOUT, ROOT } from "./root.js";
import { keepWranglerOffline } from "./wrangler.js";

const COMMON_SOURCES = ["shared", "package.json", "package-lock.json"];

/** The targets are in build order, since Wrangler needs the built app. */
const TARGETS = {
  web: { sources: ["web"], output: "dist/web/index.html", command: "vite build web --logLevel warn" },
  worker: {
    sources: ["worker", "wrangler.toml"],
    output: "dist/worker/index.js",
    command: "wrangler deploy --dry-run --outdir dist/worker",
  },
  cli: { sources: ["cli"], output: "dist/cli/main.js", command: "vite build cli --logLevel warn" },
  types: { sources: [], output: "dist/types/index.d.ts", command: "tsc -b shared --force" },
};

/** @typedef {keyof typeof TARGETS} Target */

const EVERY_TARGET = /** @type {Target[]} */ (Object.keys(TARGETS));

/** @param {Target[]} targets */
export async function build(targets = EVERY_TARGET) {
  await ensurePackages();
  keepWranglerOffline();
  for (const target of targets) await runAside(TARGETS[target].command.split(" "));
}

/**
 * When a file, or anything in a folder, last changed. A folder's own time tells of deleted files.
 * @param {string} path
 * @returns {number}
 */
function lastChange(path) {
  const stats = statSync(path, { throwIfNoEntry: false });
  const names = stats?.isDirectory() ? readdirSync(path).filter((name) => name !== "node_modules") : [];
  return Math.max(stats?.mtimeMs ?? 0, ...names.map((name) => lastChange(join(path, name))));
}

/**
 * In a checkout, builds what is missing or older than its sources.
 * @param {Target[]} targets
 */
export async function buildIfStale(targets = EVERY_TARGET) {
  if (!IS_CHECKOUT) return;
  const stale = targets.filter((target) => {
    const { sources, output } = TARGETS[target];
    const built = lastChange(join(ROOT, output));
    return [...sources, ...COMMON_SOURCES].some((source) => lastChange(join(ROOT, source)) > built);
  });
  if (stale.length > 0) await build(stale);
}
