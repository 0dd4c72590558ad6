import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { addDays, localDate } from "../../shared/dates.ts";
import { normal } from "../../shared/packs/in-and-out.ts";
import { LAUNCH_OPTIONS, PHONE } from "../browser/chromium.ts";
import { measureFirstLoad, totalBytes } from "../browser/first-load.ts";
import { becomeOfflineReady, giveUp, open } from "../browser/player.ts";
import { startSite } from "../browser/site.ts";
import { machine, median, ms } from "./figures.ts";
import { onNewPhone, slowPage } from "./slow-phone.ts";
import { writeStaticPage } from "./static-page.ts";
import { measureTaps } from "./taps.ts";

const LOADS = 7;

async function load(context, url) {
  const { page } = await slowPage(context);
  await page.goto(url, { waitUntil: "commit" });
  const time = await page.evaluate(() => window.bench.playable);
  await page.waitForTimeout(1000);
  const shift = await page.evaluate(() => window.bench.shift);
  await page.close();
  return { time, shift };
}

/** A device that has finished today's daily and `count` earlier games, so that `/` has to deal. */
async function returningDevice(count) {
  const context = await browser.newContext(PHONE);
  const page = await context.newPage();
  await open(page, site.url);
  await becomeOfflineReady(page);
  const records = Array.from({ length: count }, (_, index) => {
    const date = addDays(localDate(new Date()), -1 - Math.floor(index / 15));
    const moment = { date, at: `${date}T12:00:00.000Z` };
    const word = normal[index % (normal.length - 100)];
    const moves = [...new Set(word)].map((letter) => ({ letter }));
    const puzzle = { game: "in-and-out", language: "en", word };
    return {
      format: 1,
      id: `${index}`.padStart(32, "0"),
      puzzle,
      moves,
      source: "dealt",
      level: "normal",
      started: moment,
      finished: moment,
      sync: "local",
    };
  });
  await page.evaluate(async (games) => {
    const opening = indexedDB.open("pocketword");
    await new Promise((resolve) => opening.addEventListener("success", resolve));
    const transaction = opening.result.transaction("games", "readwrite");
    for (const game of games) transaction.objectStore("games").put(game);
    await new Promise((resolve) => transaction.addEventListener("complete", resolve));
  }, records);
  await page.close();
  return context;
}

async function finishCurrentGame(context) {
  const page = await context.newPage();
  await open(page, site.url);
  await giveUp(page);
  await page.waitForFunction(() => JSON.parse(localStorage.pocketword).upcoming["in-and-out"]);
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
    cold.bare.push(await onNewPhone(browser, (context) => load(context, `${site.url}/bare/`)));
  }
  console.log(`Cold, to playable: app ${spread(cold.app)}, static page ${spread(cold.bare)}`);
  console.log(`  ratio ${ratio(cold.app, cold.bare)} (target: at most 1.3)`);

  console.log(`  worst layout shift ${worstShift(cold.app)}`);
}

async function measureWarm() {
  const devices = { none: await returningDevice(0), many: await returningDevice(5000) };
  await site.stop();
  const warm = { none: [], many: [] };
  for (let run = 0; run < LOADS; run++) {
    for (const [kind, context] of Object.entries(devices)) {
      await finishCurrentGame(context);
      warm[kind].push(await load(context, site.url));
    }
  }
  console.log(`Warm, server stopped: ${spread(warm.none)}`);
  console.log(`  with 5,000 stored games ${spread(warm.many)}, ratio ${ratio(warm.many, warm.none)}`);
  console.log(`  worst layout shift ${worstShift([...warm.none, ...warm.many])}`);
}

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

  const asked = process.argv.slice(2);
  const parts = { cold: measureCold, taps: () => measureTaps(browser, site.url), warm: measureWarm };
  for (const [name, measure] of Object.entries(parts)) {
    if (asked.length === 0 || asked.includes(name)) await measure();
  }
} finally {
  await browser.close();
  await site.remove();
  rmSync(assetsDir, { recursive: true });
}
