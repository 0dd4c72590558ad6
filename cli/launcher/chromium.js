import { Exit } from "./exit.js";
import { findPrograms, runAside } from "./programs.js";

export async function ensureChromium() {
  if (findPrograms("chromium").length > 0) return;
  if (process.getuid?.() !== 0 || findPrograms("apt-get").length === 0) {
    throw new Exit(
      1,
      "The browser tests need `chromium` on the PATH. On Debian: sudo apt-get install chromium",
    );
  }
  console.error("Installing Chromium");
  await runAside(["apt-get", "update", "-qq"]);
  await runAside(["apt-get", "install", "-qq", "--yes", "--no-install-recommends", "chromium"]);
}
