import { setTimeout as sleep } from "node:timers/promises";
import { sourceOf } from "../../shared/games/dealers.ts";
import { sortedLetters } from "../../shared/games/row/parse.ts";
import { isVowel } from "../../shared/words/alphabets.ts";
import { dumpDatabase } from "../formats/indexed-db.ts";
import { stored } from "./database.ts";
import { expect, test } from "./fixtures.ts";
import {
  button,
  comeBack,
  indicator,
  key,
  open,
  pauseClock,
  result,
  sheet,
  shownWord,
  slot,
  tapKeys,
  tile,
} from "./player.ts";
import { hostRace, joinRace } from "./racer.ts";

const MOVES = "**/api/**/moves";

const lock = (page) => page.getByRole("alert").filter({ hasText: "Waiting for the server" });
const waiting = (page) => lock(page).getByRole("listitem");

const addLatency = (page, ms) => page.route(MOVES, (route) => sleep(ms).then(() => route.continue()));

/** No move reaches the server until the function that this gives is called. */
async function stallMoves(page) {
  const { promise, resolve } = Promise.withResolvers();
  await page.route(MOVES, (route) => promise.then(() => route.continue()));
  return resolve;
}

async function openSealed(page, site, game, word) {
  const { id } = await site.api("POST", "/games", { game, word });
  await open(page, `/games/${id}`);
  return async () =>
    (await site.api("GET", `/games/${id}`)).moves.map((move) => move.letter ?? move.action ?? move.result);
}

async function startRace(page, site, game) {
  const race = await hostRace(site, game);
  await joinRace(page, race.url, "Bo");
  await race.start();
  await page.locator(".stage").waitFor();
  return race;
}

/** Words of the pack may share their letters, as BARE and BEAR do, but never their vowel slots too. */
async function unscramble(page) {
  const tray = sortedLetters((await page.locator(".tray .tile").allTextContents()).join("").toLowerCase());
  const vowels = await page
    .locator(".slot > span")
    .evaluateAll((slots) => slots.map((slot) => slot.hasAttribute("data-vowel")));
  const { pack, unpack } = sourceOf("jumble");
  const words = Object.values(await pack())
    .flat()
    .map((line) => unpack(line).word);
  const fitting = words.filter(
    (word) => sortedLetters(word) === tray && vowels.every((vowel, at) => isVowel(word[at], "en") === vowel),
  );
  expect(new Set(fitting).size).toBe(1);
  return fitting[0];
}

test("in a race at 400 ms, the right word typed at 4 keys a second, across a reload, makes no mistake", async ({
  page,
  site,
}) => {
  await addLatency(page, 400);
  const race = await startRace(page, site, "jumble");
  const word = await unscramble(page);
  await page.keyboard.type(word.slice(0, 2), { delay: 250 });
  await expect.poll(async () => (await stored(page, "sealed"))[0]?.queue.hand.draft.typed).toHaveLength(2);
  await page.reload();
  await expect(page.locator("[data-pencilled]")).toHaveCount(2);
  await page.keyboard.type(word.slice(2), { delay: 250 });
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Solved");
  expect((await race.snapshot()).players[1]).toMatchObject({ filled: word.length, mistakes: 0 });
});

test("in a sealed game at 400 ms, the right word tapped in makes no mistake", async ({ page, site }) => {
  await addLatency(page, 400);
  const log = await openSealed(page, site, "jumble", "planet");
  for (const [index, letter] of [..."planet"].entries()) {
    // With and without a tap on the slot, by turns.
    if (index % 2) await slot(page, index).tap();
    await tile(page, letter).tap();
  }
  await expect(result(page)).toHaveText("You wonPLANET");
  expect(await log()).toEqual(Array(6).fill("correct"));
});

test("offline, two letters and giving up are kept behind a locked board, across a reload", async ({
  page,
  site,
}) => {
  await page.clock.install();
  const log = await openSealed(page, site, "in-and-out", "stone");
  await page.route("**/api/**", (route) => route.abort());
  await pauseClock(page);
  await tapKeys(page, "on");
  await page.clock.runFor(1999);
  await expect(lock(page)).toHaveCount(0);
  await page.clock.resume();
  await expect(waiting(page)).toHaveText(["O", "N"]);
  await expect(key(page, "e")).toBeHidden();
  await page.keyboard.type("e");
  await button(page, "Give up").tap();
  await button(sheet(page), "Give up").tap();
  await expect(waiting(page)).toHaveText(["O", "N", "giving up"]);

  const waits = async () => JSON.stringify((await page.evaluate(dumpDatabase, "pocketword")).stores.sealed);
  await expect.poll(waits).toContain("give-up");
  await page.reload();
  await expect(waiting(page)).toHaveText(["O", "N", "giving up"]);
  await expect(indicator(page)).toHaveText("Paused");
  expect(await log()).toEqual([]);

  await page.unrouteAll();
  await comeBack(page);
  await expect(result(page)).toHaveText("You gave upSTONE");
  expect(await log()).toEqual(["o", "n", "give-up"]);
});

test("a race whose move has stalled does not say Live, and opens again with the answer", async ({
  page,
  site,
}) => {
  const release = await stallMoves(page);
  await startRace(page, site, "in-and-out");
  await expect(indicator(page)).toHaveText("Live");
  await tapKeys(page, "e");
  await expect(waiting(page)).toHaveText(["E"]);
  await expect(indicator(page)).toHaveText("Waiting");
  release();
  await expect(indicator(page)).toHaveText("Live");
  await expect(key(page, "e")).toHaveAccessibleName(/^e, .*in the word/);
});

test("input that waits for a game that then ends is dropped with a notice", async ({ page, site }) => {
  await page.clock.install();
  const release = await stallMoves(page);
  const log = await openSealed(page, site, "in-and-out", "car");
  await pauseClock(page);
  await page.keyboard.type("carts");
  expect(await shownWord(page)).toBe("---");
  release();
  await expect(result(page)).toHaveText("You wonCAR");
  await expect(page.locator(".note")).toHaveText("The game had ended. Not played: T and S.");
  expect(await log()).toEqual([..."car"]);
});

test("a second tab that only looks does not erase the input that waits in the first", async ({
  page,
  context,
  site,
}) => {
  const log = await openSealed(page, site, "in-and-out", "stone");
  await page.route(MOVES, (route) => route.abort());
  const other = await context.newPage();
  await open(other, page.url());
  await page.keyboard.type("on");
  await expect(waiting(page)).toHaveText(["O", "N"]);
  await Promise.all([other.waitForResponse("**/api/v1/games/*"), comeBack(other)]);
  // This read queues behind any write that the answer has led to.
  await other.waitForTimeout(200);
  await other.evaluate(dumpDatabase, "pocketword");
  await page.close();
  await other.reload();
  await expect.poll(log).toEqual(["o", "n"]);
});
