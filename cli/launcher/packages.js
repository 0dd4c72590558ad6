import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ensureNode } from "./node.js";
import { putFirstOnPath, runAside } from "./programs.js";
import { ROOT } from "./root.js";

/**
 * @param {string} path
 * @returns {Record<string, { version?: string, optional?: boolean }>}
 */
function readLock(path) {
  return existsSync(path) ? JSON.parse(readFileSync(path, "utf8")).packages : {};
}

/**
 * Compares the lock file with npm's own record of what it installed, so an `npm install` by hand counts too.
 * @param {string} root
 */
export function hasLockedPackages(root) {
  const installed = readLock(join(root, "node_modules/.package-lock.json"));
  return Object.entries(readLock(join(root, "package-lock.json"))).every(
    ([path, { version, optional }]) =>
      path === "" || (installed[path] ? installed[path].version === version : optional),
  );
}

/** Puts the checkout's tools on the PATH, with a Node that runs them. */
export async function ensurePackages() {
  // Node comes first: under an old one, npm leaves out native packages that ask for a newer one.
  await ensureNode();
  if (!hasLockedPackages(ROOT)) {
    console.error("Installing packages");
    await runAside(["npm", "ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund"]);
  }
  putFirstOnPath(join(ROOT, "node_modules/.bin"));
}
