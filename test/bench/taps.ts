import assert from "node:assert/strict";
import { challengePath } from "../../web/sharing/links.ts";
import { inAndOut, jumble, RIDDLE } from "../browser/screens.ts";
import { median, ms, percentile } from "./figures.ts";
import { onNewPhone, slowPage } from "./slow-phone.ts";

const ROUNDS = Number(process.env.POCKETWORD_ROUNDS ?? 6);
/** Chromium stamps the lift at this time but sends it at its next 60 Hz tick, so it lies just short of one. */
const FINGER_DOWN_MS = 95;

const placement = (letter, slot, row = 0) => [
  `.tray .tile[aria-label="${letter}"]`,
  `[data-row="${row}"][data-slot="${slot}"]`,
];
/** One wrong tile, and then the word. */
const solving = (word) => [
  ...placement(word[1], 0),
  ...[...word].flatMap((letter, at) => placement(letter, at)),
];

// Each is 16 taps on a first visit. A page's first tap is its slowest, so all must have the same share of them.
const BARE = { path: "/bare/", targets: Array(16).fill(".key") };
const GAMES = {
  // A whole game, with six changes of mode.
  "In And Out": {
    path: challengePath(inAndOut("background")),
    targets: [..."baeeckttgrssound"].map((letter) => `.key[aria-label^="${letter}"]`),
  },
  Jumble: { path: challengePath(jumble("kitchen")), targets: solving("kitchen") },
  // A word with its two circled letters, and two changes of row.
  Riddle: {
    path: challengePath(RIDDLE),
    targets: [...solving(RIDDLE.rows[0].word), ".rows li:last-child .row-name", ".answer-name"],
  },
};

function centreOf(selector) {
  const { x, y, width, height } = document.querySelector(selector).getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

async function tapThrough(context, url, { path, targets }, hanging) {
  const { page, session } = await slowPage(context);
  let held = 0;
  session.on("Fetch.requestPaused", () => held++);
  if (hanging) await session.send("Fetch.enable", { patterns: [{ urlPattern: "*/api/*" }] });
  await page.goto(url + path);
  await page.evaluate(() => window.bench.playable);
  // A player looks at the board first.
  await page.waitForTimeout(1000);
  for (const target of targets) {
    const place = await page.evaluate(centreOf, target);
    // Not Playwright's tap, which stamps its events and then waits for a frame before it sends them.
    await session.send("Input.synthesizeTapGesture", {
      ...place,
      duration: FINGER_DOWN_MS,
      gestureSourceType: "touch",
    });
    await page.waitForTimeout(200);
  }
  const taps = await page.evaluate(() => window.bench.taps);
  assert.equal(
    taps.filter(({ frames }) => frames.length > 0).length,
    targets.length,
    "Each tap changes the board",
  );
  assert.equal(held > 0, hanging, "Requests hang only when they are meant to");
  return taps;
}

export async function measureTaps(browser, url) {
  // The bare page comes before each game, so that a slow spell of the machine is as likely to fall on either.
  const visits = Object.entries(GAMES).flatMap(([game, play]) => [
    { game, kind: "bare", play: BARE, taps: [] },
    { game, kind: "app", play, taps: [] },
    { game, kind: "hanging", play, taps: [] },
  ]);
  for (let round = 0; round < ROUNDS; round++) {
    for (const { kind, play, taps } of visits)
      taps.push(
        ...(await onNewPhone(browser, (context) => tapThrough(context, url, play, kind === "hanging"))),
      );
  }
  const times = (kind, game?, frame = 0) =>
    visits
      .filter((visit) => visit.kind === kind && visit.game === (game ?? visit.game))
      .flatMap(({ taps }) => taps.map(({ frames }) => frames[frame] ?? frames[0]));
  const p95 = (samples) => percentile(samples, 0.95);
  const line = (name, ...cells) =>
    console.log(name.padEnd(18) + cells.map((cell) => `${cell}`.padStart(11)).join(""));
  const report = (name, kind, game?) => {
    const own = times(kind, game);
    const over = `${(p95(own) - p95(times("bare"))).toFixed(1)} ms`;
    line(name, own.length, ms(median(own)), ms(p95(own)), over, ms(p95(times(kind, game, 1))));
  };
  console.log("Tap to paint (target: p95 at most 16.7 ms over bare)");
  line("", "taps", "median", "p95", "over bare", "2nd frame");
  for (const [name, kind] of Object.entries({
    "Bare button": "bare",
    App: "app",
    "Server hanging": "hanging",
  })) {
    report(name, kind);
    if (kind !== "bare") for (const game of Object.keys(GAMES)) report(`  ${game}`, kind, game);
  }
}
