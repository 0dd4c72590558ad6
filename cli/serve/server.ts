import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { ROOT } from "../launcher/root.js";
import { copyApp } from "./app-copy.ts";
import { Disk } from "./disk.ts";
import { startFront } from "./front.ts";
import { lockDataDir } from "./lock.ts";
import { tellOperator } from "./log.ts";
import { startRuntime } from "./runtime.ts";
import { sweepRunning, sweepStopped } from "./sweep.ts";
import { Traffic } from "./traffic.ts";

const SWEEP_EVERY_MS = 60 * 60_000;

export interface ServerOptions {
  /** 0 picks a free one. */
  port: number;
  host: string;
  dataDir: string;
  assetsDir?: string;
  /** On unless this is false. */
  rateLimit?: boolean;
  /** Whether `X-Forwarded-For` and `X-Forwarded-Proto` count. */
  trustProxy?: boolean;
}

export interface Server {
  /** An origin, with no slash at the end. */
  url: string;
  stop(): Promise<void>;
}

function reportSweep(error: Error): void {
  tellOperator(`Deleted data could not be swept away: ${error.message}`);
}

async function keepSweeping(dataDir: string, traffic: Traffic, signal: AbortSignal): Promise<void> {
  const report = (error: Error): void => {
    if (!signal.aborted) reportSweep(error);
  };
  while (!signal.aborted) {
    await sweepRunning(dataDir, (step) => traffic.betweenRequests(step), signal).catch(report);
    await setTimeout(SWEEP_EVERY_MS, undefined, { signal }).catch(report);
  }
}

export async function startServer({
  port,
  host,
  dataDir,
  assetsDir = join(ROOT, "dist/web"),
  rateLimit = true,
  trustProxy = false,
}: ServerOptions): Promise<Server> {
  const undo: (() => void | Promise<void>)[] = [await lockDataDir(dataDir)];
  async function stop(): Promise<void> {
    for (const step of undo.splice(0).reverse()) await step();
  }
  try {
    await sweepStopped(dataDir).catch(reportSweep);
    const disk = new Disk(dataDir);
    await disk.isWritable();
    const runtime = await startRuntime(dataDir, await copyApp(assetsDir, dataDir), rateLimit);
    undo.push(runtime.stop);
    const traffic = new Traffic();
    const front = await startFront({ port, host, trustProxy, runtime, disk, traffic });
    undo.push(front.stop);
    const sweeps = new AbortController();
    void keepSweeping(dataDir, traffic, sweeps.signal);
    undo.push(() => sweeps.abort());
    return { url: front.url, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
