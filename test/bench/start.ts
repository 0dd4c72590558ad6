// Start-up, against an earlier release. The two take turns, so whatever else loads the machine falls on both.
import { measureFirstLoad, totalBytes } from "../browser/first-load.ts";
import { median, ms, percentile } from "./figures.ts";
import { onReturningPhones, untilIdle } from "./returning-phone.ts";
import { onNewPhone, slowPage } from "./slow-phone.ts";

const PAIRS = Number(process.env.POCKETWORD_ROUNDS ?? 30);
/** Chromium caches compiled code only after a few launches. */
const UNTIMED_PAIRS = 3;

async function timeToPlayable(context, url) {
  const { page, session } = await slowPage(context);
  // An app that has been closed for a while has no worker running.
  await session.send("ServiceWorker.enable");
  await session.send("ServiceWorker.stopAllWorkers");
  await page.goto(url, { waitUntil: "commit" });
  const time = await page.evaluate(() => window.bench.playable);
  await untilIdle(page);
  await page.close();
  return time;
}

/** `measure` is given 0 for this build and 1 for the release. */
async function compare(name, target, measure) {
  const pairs = [];
  for (let run = -UNTIMED_PAIRS; run < PAIRS; run++) {
    const pair = [];
    for (const side of run % 2 ? [1, 0] : [0, 1]) pair[side] = await measure(side);
    if (run >= 0) pairs.push(pair);
  }
  const [now, before] = [0, 1].map((side) => ms(median(pairs.map((pair) => pair[side]))));
  const ratios = pairs.map(([ours, theirs]) => ours / theirs);
  const [low, middle, high] = [0.25, 0.5, 0.75].map((share) => percentile(ratios, share).toFixed(2));
  console.log(`${name}: ${now} against ${before}`);
  console.log(
    `  median ratio of ${PAIRS} pairs ${middle}, quartiles ${low} and ${high} (target: at most ${target})`,
  );
}

/** `urls` are those of this build and of the release. */
export async function measureStart(browser, urls) {
  const trips = await onNewPhone(browser, async (context) =>
    measureFirstLoad(await context.newPage(), urls[1]),
  );
  console.log(`The release's first load: ${totalBytes(trips)} gzip bytes in ${trips.length} round trips`);
  await compare("First visit", 1, (side) =>
    onNewPhone(browser, (context) => timeToPlayable(context, urls[side])),
  );
  await onReturningPhones(urls[0], [0], ([ours]) =>
    onReturningPhones(urls[1], [0], async ([theirs]) => {
      for (const game of ["in-and-out", "jumble"])
        await compare(`Launch of the installed app on ${game}`, 0.5, (side) =>
          timeToPlayable([ours, theirs][side].context, `${urls[side]}/${game}`),
        );
    }),
  );
}
