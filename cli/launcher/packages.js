import { hasLockedPackages } from "./lockfile.js";
import { ensureNode } from "./node.js";
import { runAside } from "./programs.js";
import { ROOT } from "./root.js";

/**
 * `--ignore-scripts` keeps `prepare` from calling this again. The last two flags undo settings that an outer npm
 * passes down.
 */
const INSTALL = "npm ci --include=dev --ignore-scripts --no-audit --no-fund --global=false --dry-run=false";

/** Installs the checkout's tools, and a Node that runs them. */
export async function ensurePackages() {
  // Node comes first: under an old one, npm leaves out native packages that ask for a newer one.
  await ensureNode();
  if (hasLockedPackages(ROOT)) return;
  console.error("Installing packages");
  // On Windows npm is a `.cmd` file. The line is fixed, so the shell has nothing to misread.
  await (process.platform === "win32" ? runAside([INSTALL], { shell: true }) : runAside(INSTALL.split(" ")));
}
