import assert from "node:assert/strict";
import { chromium } from "@playwright/test";
import { LAUNCH_OPTIONS, PHONE } from "../browser/chromium.ts";
import { linkDevices, shownCode } from "../browser/linking.ts";
import { button, expectTried, open, storedGames, tapKeys, winByTyping } from "../browser/player.ts";
import { follow, inAndOut, play } from "../browser/screens.ts";
import { median, ms, percentile } from "./figures.ts";
import { printRow } from "./plays.ts";
import { onReturningPhones, untilIdle } from "./returning-phone.ts";

const SIZES = [1000, 10_000];
const DAYS = 9;
const LATENCY_MS = 400;

/** Runs in the page: notes each figure that a progress bar shows. */
function watchProgress() {
  window.progressShown = new Set();
  const note = () => progressShown.add(document.querySelector("progress")?.value);
  new MutationObserver(note).observe(document.body, { subtree: true, childList: true, attributes: true });
}

/** From showing the code until the new device holds everything. The code is used at once. */
async function link(shower, taker, games) {
  await taker.evaluate(watchProgress);
  const started = performance.now();
  await follow(shower, "/link");
  await shownCode(shower);
  await shower.locator("progress").waitFor();
  await shower.locator("progress").waitFor({ state: "detached" });
  await follow(taker, `/link#${await shownCode(shower)}`);
  await button(taker, "Link").tap();
  await taker.getByText("are the same on all of them").waitFor();
  const time = performance.now() - started;
  assert.ok((await storedGames(taker)).length >= games);
  return { time, steps: (await taker.evaluate(() => progressShown.size)) - 1 };
}

/** One device plays three games while the other is closed. This is the other's cost to catch up. */
async function syncADay(player, context, url, day) {
  for (const word of ["planet", "garden", "window"]) {
    await play(player, { ...inAndOut(word), clue: `Day ${day}` });
    await winByTyping(player);
  }
  await untilIdle(player);
  const page = await context.newPage();
  const isSync = (response) => response.url().endsWith("/sync");
  const first = page.waitForResponse(isSync);
  await open(page, url);
  const response = await first;
  const body = await response.body();
  assert.equal(JSON.parse(body).games.length, 3);
  await page.locator(".indicator", { hasText: "Linked" }).waitFor();
  await untilIdle(page);
  await page.close();
  return {
    bytes: response.request().postData().length + body.length,
    time: response.request().timing().responseEnd,
  };
}

/** From a tap on one screen until the other shows the move. */
async function timeMoves(one, other, url) {
  for (const page of [one, other]) {
    await page.route("**/api/**", (route) => setTimeout(() => route.continue(), LATENCY_MS));
    await open(page, `${url}/in-and-out/2026-01-02`);
  }
  await untilIdle(one);
  const times = [];
  for (const [index, letter] of [..."stonxy"].entries()) {
    const [mover, watcher] = index % 2 ? [other, one] : [one, other];
    const started = performance.now();
    await tapKeys(mover, letter);
    await watcher.waitForFunction(
      (count) => document.querySelectorAll(".key[data-outlook]").length === count,
      index + 1,
    );
    times.push(performance.now() - started);
    await expectTried(mover, "stonxy".slice(0, index + 1));
  }
  return times;
}

export async function measureLink(url) {
  const rows = [];
  await onReturningPhones(url, [...SIZES, 0, 0], async (phones) => {
    for (const [index, games] of SIZES.entries()) {
      const { context } = phones[index + SIZES.length];
      const [shower, taker] = [await phones[index].context.newPage(), await context.newPage()];
      for (const page of [shower, taker]) await open(page, url);
      for (const page of [shower, taker]) await untilIdle(page);
      const linking = await link(shower, taker, games);
      await taker.close();
      const days = [];
      for (let day = 0; day < DAYS; day++) days.push(await syncADay(shower, context, url, day));
      await shower.close();
      rows.push({
        ...linking,
        bytes: median(days.map(({ bytes }) => bytes)),
        day: median(days.map(({ time }) => time)),
      });
    }
  });
  const row = (name, field, show) =>
    printRow(
      name,
      "",
      ...rows.map((each) => show(each[field])),
      (rows[1][field] / rows[0][field]).toFixed(2),
    );
  console.log("Linking a new device, at full speed on loopback (targets: a ratio of at most 12, then of 1)");
  printRow("Stored games", "", ...SIZES.map((size) => size.toLocaleString("en")), "ratio");
  row("Linking", "time", ms);
  row("  steps of progress", "steps", String);
  row("A day's sync, bytes", "bytes", String);
  row("A day's sync, request", "day", ms);

  const browser = await chromium.launch(LAUNCH_OPTIONS);
  try {
    const [one, other] = [await browser.newPage(PHONE), await browser.newPage(PHONE)];
    for (const page of [one, other]) await open(page, url);
    await linkDevices(one, other);
    const times = await timeMoves(one, other, url);
    console.log(
      `A move shows on the other screen, with ${LATENCY_MS} ms a request: median ${ms(median(times))}, worst ${ms(percentile(times, 1))}`,
    );
  } finally {
    await browser.close();
  }
}
