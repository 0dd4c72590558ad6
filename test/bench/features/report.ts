// Times every feature through each interface that has it, on a usual input and on one ten times as large.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { LAUNCH_OPTIONS } from "../../browser/chromium.ts";
import { median } from "../figures.ts";
import { startPocketword } from "../servers.ts";
import { appCases } from "./app.ts";
import { SEED } from "./inputs.ts";
import { programCases } from "./programs.ts";

const ROUNDS = 3;

/**
 * A case is a feature, an interface and `prepare(scale)`, which is not timed. It gives the function to time, and that
 * may have an `after` that cleans up. A feature that has no size takes no scale.
 */
async function measure([feature, through, prepare]) {
  const times = prepare.length > 0 ? { 1: [], 10: [] } : { 1: [] };
  for (let round = 0; round < ROUNDS; round++) {
    for (const [scale, samples] of Object.entries(times)) {
      const run = await prepare(Number(scale));
      const started = performance.now();
      await run();
      samples.push(performance.now() - started);
      await run.after?.();
    }
  }
  const [usual, large] = Object.values(times).map(median);
  const rounded = (value) => Number(value.toFixed(1));
  return {
    feature,
    through,
    "usual, ms": rounded(usual),
    ...(large && { "ten times, ms": rounded(large), ratio: rounded(large / usual) }),
  };
}

export async function reportFeatures() {
  console.log(`Every feature: medians of ${ROUNDS}, with POCKETWORD_SEED=${SEED}`);
  await using server = await startPocketword();
  await using browser = await chromium.launch(LAUNCH_OPTIONS);
  const folder = mkdtempSync(join(tmpdir(), "pocketword-bench-"));
  const rows = [];
  try {
    const cases = [...(await programCases(server, folder)), ...(await appCases(server, browser))];
    for (const each of cases) rows.push(await measure(each));
  } finally {
    rmSync(folder, { recursive: true });
  }
  console.table(rows.sort((one, other) => one.feature.localeCompare(other.feature)));
}
