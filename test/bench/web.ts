import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { addDays, localDate } from "../../shared/dates.ts";
import { normal } from "../../shared/packs/in-and-out.ts";
import { challengePath } from "../../web/sharing/links.ts";
import { LAUNCH_OPTIONS, PHONE } from "../browser/chromium.ts";
import { measureFirstLoad, totalBytes } from "../browser/first-load.ts";
import { becomeOfflineReady, giveUp, key, open, slot, tile } from "../browser/player.ts";
import { startSite } from "../browser/site.ts";
import { machine, median, percentile } from "./figures.ts";
import { writeStaticPage } from "./static-page.ts";

const LOADS = 7;
const TAP_GAMES = 4;
const NETWORK = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 93_750 };

/** Runs in the page. Each time is taken after the frame that shows the change has been painted. */
function watchPage() {
  // Ahead of timers, or the page's later work would count as part of this frame.
  const afterThisFrame = (then) =>
    scheduler.postTask(() => then(performance.now()), { priority: "user-blocking" });
  const afterPaint = (then) => requestAnimationFrame(() => afterThisFrame(then));
  window.bench = { taps: [], settled: [], shift: 0 };
  window.bench.playable = new Promise((resolve) => {
    new MutationObserver((_, observer) => {
      if (!document.querySelector(".key, .tray .tile")) return;
      observer.disconnect();
      afterPaint(resolve);
    }).observe(document, { childList: true, subtree: true });
  });
  let changed = false;
  new MutationObserver((changes) => {
    changed ||= changes.some(({ target }) =>
      (target.closest ? target : target.parentElement)?.closest(".stage, .tray, .key"),
    );
  }).observe(document, { childList: true, subtree: true, attributes: true, characterData: true });
  const onTap = ({ timeStamp }) => {
    changed = false;
    // A frame counts only when the board has changed in it.
    const check = () => {
      const answered = changed;
      return (now) => (answered ? window.bench.taps.push(now - timeStamp) : requestAnimationFrame(frame));
    };
    const frame = () => afterThisFrame(check());
    requestAnimationFrame(frame);
    const settling = () => afterThisFrame((now) => window.bench.settled.push(now - timeStamp));
    afterPaint(() => setTimeout(() => requestAnimationFrame(settling)));
  };
  addEventListener("touchend", onTap, true);
  new PerformanceObserver((list) => {
    for (const { value, hadRecentInput } of list.getEntries())
      if (!hadRecentInput) window.bench.shift += value;
  }).observe({ type: "layout-shift", buffered: true });
}

async function slowPage(context) {
  const page = await context.newPage();
  await page.addInitScript(watchPage);
  const session = await context.newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", NETWORK);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  return page;
}

async function load(context, url) {
  const page = await slowPage(context);
  await page.goto(url, { waitUntil: "commit" });
  const time = await page.evaluate(() => window.bench.playable);
  await page.waitForTimeout(1000);
  const shift = await page.evaluate(() => window.bench.shift);
  await page.close();
  return { time, shift };
}

async function inNewContext(work) {
  const context = await browser.newContext(PHONE);
  const outcome = await work(context);
  await context.close();
  return outcome;
}

async function tapThrough(page, targets) {
  // A player looks at the board first.
  await page.waitForTimeout(1000);
  for (const target of targets) {
    const { x, y, width, height } = await target.boundingBox();
    await page.waitForTimeout(200);
    await page.touchscreen.tap(x + width / 2, y + height / 2);
    await page.waitForTimeout(130);
  }
  return page.evaluate(() =>
    window.bench.taps.map((time, index) => ({ time, settled: window.bench.settled[index] })),
  );
}

/** A whole game of In And Out with six changes of mode, and a whole Jumble with a mistake. */
async function tapGames(page) {
  await open(page, site.url + challengePath({ game: "in-and-out", language: "en", word: "background" }));
  const inAndOut = await tapThrough(
    page,
    [..."baeeckttgrssound"].map((letter) => key(page, letter)),
  );
  await open(
    page,
    site.url + challengePath({ game: "jumble", language: "en", word: "yeast", scramble: "tsyea" }),
  );
  const placements = [["t", 0], ...[..."yeast"].map((letter, index) => [letter, index])];
  return [
    ...inAndOut,
    ...(await tapThrough(
      page,
      placements.flatMap(([letter, index]) => [tile(page, letter), slot(page, index)]),
    )),
  ];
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

const ms = (value) => `${value.toFixed(0)} ms`;
const times = (loads) => loads.map(({ time }) => time);
const spread = (loads) =>
  `${ms(median(times(loads)))} (${ms(Math.min(...times(loads)))} to ${ms(Math.max(...times(loads)))})`;
const ratio = (loads, base) => (median(times(loads)) / median(times(base))).toFixed(2);

const worstShift = (loads) => Math.max(...loads.map(({ shift }) => shift));

async function measureCold() {
  const cold = { app: [], bare: [] };
  for (let run = 0; run < LOADS; run++) {
    cold.app.push(await inNewContext((context) => load(context, site.url)));
    cold.bare.push(await inNewContext((context) => load(context, `${site.url}/bare/`)));
  }
  console.log(`Cold, to playable: app ${spread(cold.app)}, static page ${spread(cold.bare)}`);
  console.log(`  ratio ${ratio(cold.app, cold.bare)} (target: at most 1.3)`);

  console.log(`  worst layout shift ${worstShift(cold.app)}`);
}

async function measureTaps() {
  const taps = { bare: [], app: [], hanging: [] };
  for (let run = 0; run < TAP_GAMES; run++) {
    for (const kind of Object.keys(taps)) {
      await inNewContext(async (context) => {
        const page = await slowPage(context);
        // A request that never ends, made in the page, so that no interception slows the other requests.
        if (kind === "hanging") await page.addInitScript("window.fetch = () => new Promise(() => {})");
        if (kind === "bare") await page.goto(`${site.url}/bare/`);
        taps[kind].push(
          ...(await (kind === "bare"
            ? tapThrough(page, Array(28).fill(page.locator(".key")))
            : tapGames(page))),
        );
      });
    }
  }
  const p95 = (kind) => percentile(times(taps[kind]), 0.95);
  const more = (kind) => `${ms(p95(kind))} (${(p95(kind) - p95("bare")).toFixed(1)} ms more)`;
  console.log(`Tap to paint, p95 of ${taps.app.length}: bare button ${ms(p95("bare"))}, app ${more("app")}`);
  console.log(
    `  the frame after it, which finishes the board: ${ms(
      percentile(
        taps.app.map(({ settled }) => settled),
        0.95,
      ),
    )}`,
  );
  console.log(`  while the server hangs ${more("hanging")} (target: at most 16.7 ms more)`);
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
  const trips = await inNewContext(async (context) => measureFirstLoad(await context.newPage(), site.url));
  writeStaticPage(assetsDir, trips);
  await site.restart();
  console.log(`First load: ${totalBytes(trips)} gzip bytes in ${trips.length} round trips`);

  const asked = process.argv.slice(2);
  for (const [name, measure] of Object.entries({ cold: measureCold, taps: measureTaps, warm: measureWarm })) {
    if (asked.length === 0 || asked.includes(name)) await measure();
  }
} finally {
  await browser.close();
  await site.remove();
  rmSync(assetsDir, { recursive: true });
}
