// From the lift of a finger to the whole move, against an earlier release. The two builds take turns.
import assert from "node:assert/strict";
import { addDays } from "../../shared/dates.ts";
import { sourceOf } from "../../shared/games/dealers.ts";
import { GAME_TITLES } from "../../shared/games/registry.ts";
import { FIRST_DAILY } from "../../shared/words/word-source.ts";
import { playTiles } from "../browser/player.ts";
import { ms, percentile } from "./figures.ts";
import { GAMES, key, missesOf, printRow, ROUNDS, tile, wordsOf } from "./plays.ts";
import { centreOf, onNewPhone, slowPage, touch, touchAndClick } from "./slow-phone.ts";

/** A page's first tap is its slowest, so every visit has the same share of them. */
const TAPS_A_VISIT = 16;
/** A move is over when all that it `shows` is there, and the page has then been still for this long. */
const STILL_MS = { move: 150, ending: 1000 };

// A step is a tap, or letters `typed` and then `tiles` played to get further into the game, which are not timed.
const CLUE = { selector: ".action", text: "Clue", sort: "Hints", shows: { ".note": "Clue: " } };
const REVEAL = { selector: ".action", text: "Reveal", sort: "Hints" };
const flips = (letter) => Array(2).fill({ ...key(letter), sort: "Mode flips" });
const placing = (letters) => [...letters].map(tile);
const wrongTile = (word, at) => tile([...word.slice(at)].findLast((letter) => letter !== word[at]));
const slot = (index) => ({ selector: `[data-row="0"][data-slot="${index}"]` });

/** For each game, which daily it takes, and the steps that win it with and without hints. */
const SCRIPTS = {
  "in-and-out": {
    suits: ({ word }) => word.length === 8 && new Set(word).size === 8,
    steps(puzzle, hinted) {
      const [first, second, third, ...rest] = puzzle.word;
      const misses = missesOf(puzzle).slice(0, 4);
      return [
        key(first),
        ...(hinted ? [CLUE, REVEAL, { typed: third }] : [key(second), key(third)]),
        ...rest.flatMap((letter, at) => [...(misses[at] ? flips(misses[at]) : []), key(letter)]),
      ];
    },
  },
  jumble: {
    suits: ({ word }) => word.length === 8 && new Set(word).size === 8,
    steps: ({ word }, hinted) => [
      wrongTile(word, 0),
      ...(hinted ? [CLUE, REVEAL] : [slot(1), slot(0), tile(word[0])]),
      ...[1, 2, 3].flatMap((at) => [wrongTile(word, at), tile(word[at])]),
      ...(hinted ? [slot(6), slot(5), slot(4)] : [slot(5), slot(4)]),
      ...placing(word.slice(4)),
    ],
  },
  riddle: {
    suits: ({ rows }) => rows[0].word.length === 6,
    steps(puzzle, hinted) {
      const [word, ...later] = wordsOf(puzzle);
      return [
        wrongTile(word, 0),
        ...(hinted ? [CLUE, REVEAL] : [wrongTile(word, 0), tile(word[0])]),
        ...placing(word.slice(1)),
        { selector: ".answer-name" },
        { selector: ".rows li:nth-child(2) .row-name" },
        { typed: later.slice(0, -1).join(""), tiles: later.at(-1).slice(0, -6) },
        ...placing(later.at(-1).slice(-6)),
      ];
    },
  },
};

/** A daily on its own day, since that has the fullest ending, and the same one in every run. */
async function playOf(game, hinted) {
  const { dailies, unpack } = sourceOf(game);
  const puzzles = (await dailies()).map((entry) => unpack(entry));
  const day = puzzles.findIndex(SCRIPTS[game].suits);
  const steps = SCRIPTS[game].steps(puzzles[day], hinted);
  const shows = {
    "#result": "You won",
    ".tally": "1-day streak",
    ".countdown": "Next daily",
    ".ending .buttons": "Share",
    ".ending .more": "",
    ...(game !== "riddle" && { ".meaning": "" }),
  };
  return {
    path: `/${game}`,
    date: addDays(FIRST_DAILY, day),
    steps: steps.with(-1, { ...steps.at(-1), sort: "Last moves", shows, still: STILL_MS.ending }),
  };
}

/** Runs in the page. Playwright's clock would also replace the timers and frames that are being measured. */
function setDate(date) {
  const { now } = Date;
  const shift = Date.parse(`${date}T12:00Z`) - now();
  Date.now = () => now() + shift;
  window.Date = new Proxy(Date, {
    construct: (Real, parts) => (parts.length > 0 ? new Real(...parts) : new Real(Date.now())),
  });
}

/** Runs in the page. */
function stillAwaited({ shows = {}, still }) {
  for (const [selector, text] of Object.entries(shows))
    if (!document.querySelector(selector)?.textContent.includes(text)) return `${selector} ${text}`;
  const { shown, framesDue } = window.bench.taps.at(-1);
  if (shown === undefined) return "any change";
  return framesDue > 0 || performance.now() - shown < still ? "a still page" : undefined;
}

/** It asks seldom and from outside, since polling in the page would compete with the move. */
async function untilWhole(page, { selector, shows, still = STILL_MS.move }) {
  for (let tries = 0; ; tries++) {
    await page.waitForTimeout(200);
    const awaited = await page.evaluate(stillAwaited, { shows, still });
    if (!awaited) return;
    if (tries > 50)
      assert.fail(
        `The tap on ${selector} never led to ${awaited}. The page says:\n${await page.innerText("body")}`,
      );
  }
}

async function tapThrough(context, url, { path, date, steps }, hanging) {
  const { page, session } = await slowPage(context);
  let held = 0;
  session.on("Fetch.requestPaused", () => held++);
  if (hanging) await session.send("Fetch.enable", { patterns: [{ urlPattern: "*/api/*" }] });
  await page.addInitScript(setDate, date);
  await page.goto(url + path);
  await page.evaluate(() => window.bench.playable);
  // A player looks at the board first.
  await page.waitForTimeout(1000);
  for (const step of steps) {
    if (step.typed) {
      await page.keyboard.type(step.typed, { delay: 30 });
      await playTiles(page, step.tiles ?? "");
      await page.waitForTimeout(700);
    } else {
      const isHint = step.sort === "Hints";
      // The move before must have come to rest.
      if (isHint) await page.waitForTimeout(400);
      await (isHint ? touchAndClick : touch)(session, await page.evaluate(centreOf, step));
      await untilWhole(page, step);
    }
  }
  const taps = await page.evaluate(() => window.bench.taps);
  assert.equal(taps.length, TAPS_A_VISIT);
  assert.equal(held > 0, hanging, "Requests hang only when they are meant to");
  const tapped = steps.filter(({ typed }) => !typed);
  return taps.map(({ lifted, shown }, at) => ({ time: shown - lifted, sort: tapped[at].sort }));
}

function report(taps) {
  const row = (name, wanted) => {
    const matching = taps.filter((tap) =>
      Object.entries(wanted).every(([field, value]) => tap[field] === value),
    );
    if (matching.length === 0) return;
    const sides = [0, 1].map((side) => matching.filter((tap) => tap.side === side).map(({ time }) => time));
    const cells = [0.5, 0.95].flatMap((share) => {
      const [ours, theirs] = sides.map((times) => percentile(times, share));
      return [ms(ours), ms(theirs), (ours / theirs).toFixed(2)];
    });
    printRow(name, sides[0].length, ...cells);
  };
  console.log("Tap to the whole move (targets: a ratio of 0.5 for the median, and at most 1 for p95)");
  printRow("", "taps", "median", "release", "ratio", "p95", "release", "ratio");
  row("All taps", {});
  for (const game of GAMES) row(`  ${GAME_TITLES[game]}`, { game });
  for (const sort of ["Hints", "Mode flips", "Last moves"]) row(`  ${sort}`, { sort });
  row("  Other taps", { sort: undefined });
  row("  Server hanging", { hanging: true });
}

/** `urls` are those of this build and of the release. */
export async function measureTaps(browser, urls) {
  const taps = [];
  for (let round = 0; round < ROUNDS; round++) {
    const hanging = round % 3 === 2;
    for (const [turn, game] of GAMES.entries()) {
      // A hint may load the dictionary, so every other game has none, and its ending gets no such head start.
      const play = await playOf(game, round % 2 === 0);
      for (const side of (round + turn) % 2 ? [1, 0] : [0, 1]) {
        const timed = await onNewPhone(browser, (context) => tapThrough(context, urls[side], play, hanging));
        taps.push(...timed.map((tap) => ({ ...tap, side, game, hanging })));
      }
    }
  }
  report(taps);
}
