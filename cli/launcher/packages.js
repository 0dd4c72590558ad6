import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ensureNode } from "./node.js";
import { putFirstOnPath, runAside } from "./programs.js";
import { ROOT } from "./root.js";

/** `--ignore-scripts` keeps `prepare` from coming back here. The last two undo what an outer npm passes down. */
const INSTALL = "npm ci --include=dev --ignore-scripts --no-audit --no-fund --global=false --dry-run=false";

/**
 * @param {string} path
 * @returns {Record<string, { version?: string, optional?: boolean, os?: string[], cpu?: string[] }>}
 */
function readLock(path) {
  return existsSync(path) ? JSON.parse(readFileSync(path, "utf8")).packages : {};
}

/**
 * A native package may come once for each C library, and a computer needs only one of them.
 * @param {string} path
 */
function withoutLibc(path) {
  return path.replace(/-?(gnu|musl)/, "");
}

/**
 * Compares the lock file with npm's own record of what it installed, so an `npm install` by hand counts too.
 * This computer's native packages must be there, although they are optional: an old Node's npm skips them.
 * @param {string} root
 */
export function hasLockedPackages(root) {
  const installed = readLock(join(root, "node_modules/.package-lock.json"));
  const present = new Set(Object.keys(installed).map(withoutLibc));
  return Object.entries(readLock(join(root, "package-lock.json"))).every(([path, locked]) => {
    if (path === "") return true;
    if (installed[path]) return installed[path].version === locked.version;
    const isNative = locked.os?.includes(process.platform) && locked.cpu?.includes(process.arch);
    return isNative ? present.has(withoutLibc(path)) : locked.optional;
  });
}

/** Puts the checkout's tools on the PATH, with a Node that runs them. */
export async function ensurePackages() {
  // Node comes first: under an old one, npm leaves out native packages that ask for a newer one.
  await ensureNode();
  if (!hasLockedPackages(ROOT)) {
    console.error("Installing packages");
    await runAside(INSTALL.split(" "));
  }
  putFirstOnPath(join(ROOT, "node_modules/.bin"));
}
