import type { ChildProcess } from "node:child_process";
import { subscribe } from "node:diagnostics_channel";
import { networkInterfaces } from "node:os";
import { basename, join, resolve } from "node:path";
import { quote } from "../../shared/api/quote.ts";
import { parseArguments, usageError } from "../arguments.ts";
import { buildIfStale } from "../launcher/build.js";
import { ensureNode, isSupported } from "../launcher/node.js";
import { ensurePackages } from "../launcher/packages.js";
import { run } from "../launcher/programs.js";
import { IS_CHECKOUT, ROOT } from "../launcher/root.js";
import { tether } from "../launcher/tether.js";
import { defaultDataDir } from "./default-data-dir.ts";
import { greeting } from "./greeting.ts";
import { warnOfFileLimit } from "./open-files.ts";

export const DEFAULT_PORT = 8787;
export const DEFAULT_HOST = "127.0.0.1";

function parsePort(input: string): number {
  if (/^\d+$/.test(input) && Number(input) <= 65535) return Number(input);
  throw usageError(`--port must be a number from 0 to 65535, not ${quote(input)}`);
}

/**
 * Makes the runtime end with this process even after SIGKILL, which Miniflare cannot handle. Miniflare does not expose
 * its child process, so it is found through Node's diagnostics channel.
 */
function tetherRuntimes(): void {
  subscribe("child_process", (message) => {
    const { process: child } = message as { process: ChildProcess };
    child.once("spawn", () => basename(child.spawnfile).startsWith("workerd") && tether(child, "KILL"));
  });
}

/** Older Nodes warn that `node:sqlite` is experimental, which an operator can do nothing about. */
function hideExperimentalWarnings(): void {
  const printers = process.listeners("warning");
  process.removeAllListeners("warning").on("warning", (warning) => {
    if (warning.name !== "ExperimentalWarning") for (const print of printers) print(warning);
  });
}

export async function serve(args: string[]): Promise<void> {
  const { options, positionals } = parseArguments(args, {
    port: "text",
    host: "text",
    data: "text",
    "trust-proxy": "flag",
    "no-rate-limit": "flag",
  });
  const [extra] = positionals;
  if (extra !== undefined)
    throw usageError(
      `serve takes only --port, --host, --data, --trust-proxy and --no-rate-limit, not ${quote(extra)}`,
    );
  const port = options.port ? parsePort(options.port) : DEFAULT_PORT;
  const host = options.host ?? DEFAULT_HOST;
  const dataDir = resolve(options.data ?? defaultDataDir());

  if (!isSupported(process.version)) {
    const again = [await ensureNode(), join(ROOT, "cli/launcher/pocketword.js"), "serve", ...args];
    return run(again, { cwd: process.cwd() });
  }
  if (IS_CHECKOUT) await ensurePackages();
  await buildIfStale(["web", "worker"]);
  tetherRuntimes();
  hideExperimentalWarnings();
  const { startServer } = await import("./server.ts");
  // Miniflare itself ends its runtime, and then this process, on Ctrl-C and the other stop signals.
  const { url } = await startServer({
    port,
    host,
    dataDir,
    trustProxy: options["trust-proxy"] === true,
    rateLimit: !options["no-rate-limit"],
  });
  console.log(greeting({ url, host, dataDir }, networkInterfaces));
  warnOfFileLimit();
}
