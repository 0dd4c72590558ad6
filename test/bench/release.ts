import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";

function checkOut(revision, folder) {
  const git = (...args) =>
    execFileSync("git", args, { encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });
  let commit: string;
  try {
    commit = git("rev-parse", "--verify", "--quiet", "--end-of-options", `${revision}^{commit}`).trim();
  } catch {
    throw new Error(`${revision} is neither a folder nor a git revision`);
  }
  git("clone", "--quiet", "--shared", "--no-checkout", ".", folder);
  git("-C", folder, "checkout", "--quiet", "--detach", commit);
  // Its launcher installs its own packages first.
  execFileSync(process.execPath, ["cli/launcher/tasks.js", "build"], {
    cwd: folder,
    stdio: ["ignore", "ignore", "inherit"],
  });
}

/** Gives `work` an earlier release on its own server. `release` is a built checkout, or a git revision to build. */
export async function withRelease(release, work) {
  const temporary = existsSync(release) ? undefined : mkdtempSync(join(tmpdir(), "pocketword-release-"));
  try {
    if (temporary) checkOut(release, temporary);
    const folder = temporary ?? resolve(release);
    if (!existsSync(join(folder, "dist/web")))
      throw new Error(`${folder} is not a built checkout: it has no dist/web`);
    const { startSite } = await import(pathToFileURL(join(folder, "test/browser/site.ts")).href);
    const site = await startSite();
    await work(site).finally(site.remove);
  } finally {
    if (temporary) rmSync(temporary, { recursive: true });
  }
}
