import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { chromium } from "@playwright/test";
import { LAUNCH_OPTIONS } from "../browser/chromium.ts";
import { measureFirstLoad, totalBytes } from "../browser/first-load.ts";
import { gameId, giveUp, nextGame, open, startNewGame } from "../browser/player.ts";
import { startSite } from "../browser/site.ts";
import { machine, median, ms } from "./figures.ts";
import { measureLink } from "./link.ts";
import { measureNext } from "./next.ts";
import { withRelease } from "./release.ts";
import { onReturningPhones, untilIdle } from "./returning-phone.ts";
import { onNewPhone, slowPage } from "./slow-phone.ts";
import { measureStart } from "./start.ts";
import { writeStaticPage } from "./static-page.ts";
import { measureTaps } from "./taps.ts";

const LOADS = 7;
/** Chromium caches compiled code only after a few. */
const UNTIMED_LAUNCHES = 2;

async function load(context, url) {
  const { page } = await slowPage(context);
  await page.goto(url, { waitUntil: "commit" });
  const time = await page.evaluate(() => window.bench.playable);
  await page.waitForTimeout(1000);
  const shift = await page.evaluate(() => window.bench.shift);
  await page.close();
  return { time, shift };
}

/** So that the next launch finds a new board, after a game has ended. */
async function finishCurrentGame(context) {
  const page = await context.newPage();
  await open(page, site.url);
  await giveUp(page);
  const ended = await gameId(page);
  await startNewGame(page);
  await nextGame(page, ended);
  await untilIdle(page);
  await page.close();
}

const times = (loads) => loads.map(({ time }) => time);
const spread = (loads) =>
  `${ms(median(times(loads)))} (${ms(Math.min(...times(loads)))} to ${ms(Math.max(...times(loads)))})`;
const ratio = (loads, base) => (median(times(loads)) / median(times(base))).toFixed(2);

const worstShift = (loads) => Math.max(...loads.map(({ shift }) => shift));

async function measureCold() {
  const cold = { app: [], bare: [] };
  for (let run = 0; run < LOADS; run++) {
    cold.app.push(await onNewPhone(browser, (context) => load(context, site.url)));
    cold.bare.push(await onNewPhone(browser, (context) => load(context, `${site.url}/bare/index.html`)));
  }
  console.log(`Cold, to playable: app ${spread(cold.app)}, static page ${spread(cold.bare)}`);
  console.log(`  ratio ${ratio(cold.app, cold.bare)} (target: at most 1.3)`);

  console.log(`  worst layout shift ${worstShift(cold.app)}`);
}

async function measureWarm() {
  const warm = { none: [], many: [] };
  await onReturningPhones(site.url, [0, 5000], async ([none, many]) => {
    await site.stop();
    for (let run = -UNTIMED_LAUNCHES; run < LOADS; run++) {
      for (const [kind, { context }] of Object.entries({ none, many })) {
        await finishCurrentGame(context);
        const loaded = await load(context, site.url);
        if (run >= 0) warm[kind].push(loaded);
      }
    }
  });
  console.log(`Warm, server stopped: ${spread(warm.none)}`);
  console.log(`  with 5,000 stored games ${spread(warm.many)}, ratio ${ratio(warm.many, warm.none)}`);
  console.log(`  worst layout shift ${worstShift([...warm.none, ...warm.many])}`);
}

const {
  values: { against },
  positionals: asked,
} = parseArgs({ options: { against: { type: "string" } }, allowPositionals: true });
for (const part of ["start", "taps"])
  if (asked.includes(part) && !against)
    throw new Error(`${part} needs --against, with a built checkout or a git revision`);

const assetsDir = mkdtempSync(join(tmpdir(), "pocketword-bench-"));
cpSync("dist/web", assetsDir, { recursive: true });
const site = await startSite(assetsDir);
const browser = await chromium.launch(LAUNCH_OPTIONS);
try {
  console.log(`${machine()}, Chromium ${browser.version()}; 1.6 Mbit/s, 150 ms, 4x CPU slowdown`);
  const trips = await onNewPhone(browser, async (context) =>
    measureFirstLoad(await context.newPage(), site.url),
  );
  writeStaticPage(assetsDir, trips);
  await site.restart();
  console.log(`First load: ${totalBytes(trips)} gzip bytes in ${trips.length} round trips`);

  const parts = {
    start: () => against && withRelease(against, ({ url }) => measureStart(browser, [site.url, url])),
    cold: measureCold,
    taps: () => against && withRelease(against, ({ url }) => measureTaps(browser, [site.url, url])),
    next: () => measureNext(site.url),
    link: () => measureLink(site.url),
    // Last, since it stops the server.
    warm: measureWarm,
  };
  for (const [name, measure] of Object.entries(parts)) {
    if (asked.length === 0 || asked.includes(name)) await measure();
  }
} finally {
  await browser.close();
  await site.remove();
  rmSync(assetsDir, { recursive: true });
}
