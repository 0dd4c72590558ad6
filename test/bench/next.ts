import { GAME_TITLES } from "../../shared/games/registry.ts";
import { finishMotion } from "../browser/geometry.ts";
import {
  currentGame,
  gameId,
  leaveProgress,
  nextGame,
  open,
  playTiles,
  startNewGame,
} from "../browser/player.ts";
import { median, ms } from "./figures.ts";
import { GAMES, key, printRow, ROUNDS, tile, wordsOf } from "./plays.ts";
import { onReturningPhones, untilIdle } from "./returning-phone.ts";
import { centreOf, slowPage, touch } from "./slow-phone.ts";

const SIZES = [1000, 50_000];
const PATIENCE_MS = 120_000;
const NEXT_BOARD = "body:not(:has(#result)) :is(.key, .tray .tile)";

/** Plays all but the last move, and taps that. */
async function win({ page, session }) {
  await untilIdle(page);
  const { puzzle } = await currentGame(page);
  const words = wordsOf(puzzle);
  const isGuessed = puzzle.game === "in-and-out";
  const letters = isGuessed ? [...new Set(puzzle.word)] : [...words.pop()];
  const last = letters.pop();
  await page.keyboard.type((isGuessed ? letters : words).join(""), { delay: 30 });
  if (!isGuessed) await playTiles(page, letters);
  await untilIdle(page);
  await touch(session, await page.evaluate(centreOf, isGuessed ? key(last) : tile(last)));
}

/** Runs in the page. Once a tap would reach that button of the ending or the menu, it starts to watch for the outcome. */
function placeIfTappable({ label, outcome }) {
  const button = [...document.querySelectorAll(".ending button, dialog .item")].find((each) =>
    each.textContent.trim().startsWith(label),
  );
  if (!button || button.disabled || button.ariaDisabled === "true") return undefined;
  const { x, y, width, height } = button.getBoundingClientRect();
  const place = { x: x + width / 2, y: y + height / 2 };
  if (!button.contains(document.elementFromPoint(place.x, place.y))) return undefined;
  window.bench.outcome = undefined;
  window.bench.shown(...outcome).then((time) => (window.bench.outcome = time));
  return place;
}

/** Taps a button as soon as it takes taps. `wait` runs from the tap before to this one, and `after` to the outcome. */
async function tapAtOnce({ page }, label, ...outcome) {
  const place = await page.waitForFunction(placeIfTappable, { label, outcome });
  const { x, y } = await place.jsonValue();
  // The finger lifts at once, since any time that it rested would be in both sides of the ratio.
  await page.touchscreen.tap(x, y);
  await page.waitForFunction(() => window.bench.outcome, undefined, { polling: 200, timeout: PATIENCE_MS });
  return page.evaluate(() => {
    const [before, { lifted }] = window.bench.taps.slice(-2);
    const { outcome } = window.bench;
    return { whole: outcome - before.lifted, wait: lifted - before.lifted, after: outcome - lifted };
  });
}

async function playToNext(phone) {
  await win(phone);
  return tapAtOnce(phone, "Play another", NEXT_BOARD);
}

/** The words to practise are the last part to be read. */
async function playToProgress(phone) {
  await win(phone);
  await phone.page.getByRole("button", { name: "Menu" }).tap();
  // While the menu slides in, a tap would land on the item below.
  await finishMotion(phone.page);
  const times = await tapAtOnce(phone, "Progress", ".practice-card .fine span");
  await untilIdle(phone.page);
  await leaveProgress(phone.page);
  await tapAtOnce(phone, "Play another", NEXT_BOARD);
  return times;
}

function report(samples) {
  const row = (name, wanted, part) => {
    const sides = SIZES.map((size) => samples.filter((each) => each.size === size && wanted(each)));
    const [few, many] = sides.map((side) => median(side.map((each) => each[part])));
    printRow(name, sides[0].length, ms(few), ms(many), (many / few).toFixed(2));
  };
  const parts = (name, wanted) => {
    row(name, wanted, "whole");
    row("  until the tap", wanted, "wait");
    row("  after the tap", wanted, "after");
  };
  const of = (kind, game?) => (each) => each.kind === kind && each.game === (game ?? each.game);
  console.log("From a game's last tap, in medians (target for the next board: a ratio of at most 1.5)");
  printRow("Stored games", "games", ...SIZES.map((size) => size.toLocaleString("en")), "ratio");
  parts("To the next board", of("next"));
  for (const game of GAMES) row(`  ${GAME_TITLES[game]}`, of("next", game), "whole");
  parts("To all of Progress", of("progress"));
  parts("First game, left out", of("first"));
}

export async function measureNext(url) {
  const samples = [];
  // Of each game: dealt ones, each followed by the next board, and a few more followed by Progress.
  const kinds = [...Array(ROUNDS + 1).fill("next"), ...Array(Math.ceil(ROUNDS / 3)).fill("progress")];
  await onReturningPhones(url, SIZES, async (returning) => {
    const phones = [];
    for (const { context, history } of returning) phones.push({ history, ...(await slowPage(context)) });
    for (const game of GAMES) {
      for (const { page } of phones) {
        await open(page, `${url}/${game}`);
        // A daily would lead to the next daily, which is not dealt.
        const daily = await gameId(page);
        await startNewGame(page);
        await nextGame(page, daily);
      }
      for (const kind of kinds) {
        const isFirst = samples.length === 0;
        for (const phone of phones) {
          const times = await (kind === "progress" ? playToProgress(phone) : playToNext(phone));
          samples.push({ ...times, size: phone.history.length, game, kind: isFirst ? "first" : kind });
          await untilIdle(phone.page);
        }
      }
    }
  });
  report(samples);
}
