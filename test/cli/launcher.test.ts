import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { isNewEnough } from "../../cli/launcher/node.js";
import { hasLockedPackages } from "../../cli/launcher/packages.js";
import { ROOT } from "../../cli/launcher/root.js";
import { node20 } from "./command.ts";

const folder = mkdtempSync(join(tmpdir(), "pocketword-"));
afterAll(() => rmSync(folder, { recursive: true }));

test.each([
  ["v20.20.2", false],
  ["v22.18.0", false],
  ["v22.19.0", true],
  ["v23.1.0", false],
  ["v24.0.0", true],
  ["", false],
])("that Node %j is new enough is %s", (version, expected) => {
  expect(isNewEnough(version)).toBe(expected);
});

test.each([
  ["nothing is installed", undefined, false],
  ["the version differs", { "node_modules/a": { version: "1.0.0" } }, false],
  ["only an optional package is absent", { "node_modules/a": { version: "2.0.0" } }, true],
])("packages are compared with the lock file when %s", (_case, installed, expected) => {
  const root = mkdtempSync(join(folder, "checkout-"));
  const write = (path, packages) => writeFileSync(join(root, path), JSON.stringify({ packages }));
  write("package-lock.json", {
    "": { version: "1.0.0" },
    "node_modules/a": { version: "2.0.0" },
    "node_modules/b": { version: "1.0.0", optional: true },
  });
  mkdirSync(join(root, "node_modules"));
  if (installed) write("node_modules/.package-lock.json", installed);
  expect(hasLockedPackages(root)).toBe(expected);
});

test("on Node 20 with nothing to install a newer one, a task says what to install", async (context) => {
  const { status, stderr } = spawnSync(
    await node20(context),
    [join(ROOT, "cli/launcher/tasks.js"), "build"],
    {
      env: { PATH: folder, XDG_CACHE_HOME: folder },
      encoding: "utf8",
    },
  );
  expect([status, stderr]).toEqual([
    1,
    expect.stringMatching(/^pocketword: This needs Node 24.*nodejs\.org.*\n$/),
  ]);
});
