#!/usr/bin/env node
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { buildIfStale } from "./build.js";
import { reportExit } from "./exit.js";
import { ROOT } from "./root.js";

try {
  await buildIfStale(["cli"]);
  /** @type {typeof import("../main.ts")} */
  const { main } = await import(pathToFileURL(join(ROOT, "dist/cli/main.js")).href);
  await main(process.argv.slice(2));
} catch (error) {
  reportExit(error);
}
