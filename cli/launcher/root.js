import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

/** The package's folder. This file lies two folders below it, both here and when bundled into dist/cli. */
export const ROOT = resolve(fileURLToPath(import.meta.url), "../../..");

/** npm never packs the lock file, so an installed package lacks it, and comes already built. */
export const IS_CHECKOUT = existsSync(join(ROOT, "package-lock.json"));
