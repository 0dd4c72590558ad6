import { centre, finger } from "./fingers.ts";
import { expect, test } from "./fixtures.ts";
import { crowding, finishMotion, outOfSight, resize, useWideFonts } from "./geometry.ts";
import { linkDevices } from "./linking.ts";
import {
  becomeOfflineReady,
  button,
  currentGame,
  expectTried,
  giveUp,
  key,
  open,
  playTiles,
  reloadAfter,
  result,
  setTime,
  tapKeys,
  tile,
  winByTyping,
} from "./player.ts";
import { CLIMB, follow, play } from "./screens.ts";

const DATE = "2027-01-05";

const rest = (page) => page.locator(".rest");
const expectLives = (page, left) => expect(page.locator(".lives")).toHaveAccessibleName(`${left} lives left`);
const expectAltitude = (page, text) => expect(page.locator(".altitude")).toHaveText(text);
const climbTab = (page) => page.locator('.tabs a[href$="/climb"]');

/** Leaves a rest without waiting for its guard against double taps. */
async function climbOn(page) {
  await rest(page).getByRole("button").dispatchEvent("click");
  await rest(page).waitFor({ state: "detached" });
}

const solve = (page, { game, word }) =>
  page.keyboard.type(game === "jumble" ? word : [...new Set(word)].join(""));

test("a daily climb, typed and tapped to the top, has a best, a streak and a share with no letters", async ({
  page,
  site,
}) => {
  await setTime(page, `${DATE}T12:00Z`);
  await open(page, "/climb");
  const { steps } = (await currentGame(page)).puzzle;
  const [first, second, ...others] = steps;
  await tapKeys(page, new Set(first.word));
  await expect(page.locator(".ledge .word")).toHaveText(first.word.toUpperCase());
  await expect(page.locator(".sense")).toHaveText(/\w{3}/);
  await button(page, "Climb on").tap();
  await playTiles(page, second.word);
  for (const step of others) {
    await climbOn(page);
    await solve(page, step);
  }
  await expect(result(page)).toContainText("You reached the summit");
  await expect(page.locator(".ending")).toContainText("1-day streak");
  await expect(page.locator(".best-climb")).toHaveCount(0);

  await page.evaluate(() => {
    navigator.share = async ({ text }) => Object.assign(window, { shared: text });
  });
  await button(page, "Share").tap();
  const lines = (await (await page.waitForFunction(() => window.shared)).jsonValue()).split("\n");
  expect(lines).toEqual([
    "Pocketword · Climb · Jan 5, 2027",
    expect.stringMatching(/^16 of 16 words · 5 lives left · No mistakes · [\d minsec]+$/),
    "🟦🟦🟦🟩🟦🟦🟦",
    "🟦🟦🟩🟩🟩🟦🟦",
    "🟦🟩🟩🟩🟩🟩🟦",
    "🟩🟩🟩🟩🟩🟩🟩",
    `${site.url}/climb/${DATE}`,
  ]);

  await follow(page, "/climb/2027-01-04");
  await expect(page.locator(".vista")).toHaveAccessibleName("Word 1 of 16. Best: 16");
});

test("a climb that is given up shows no lives, marks its unsolved word, and is praised only for beating another", async ({
  page,
}) => {
  await setTime(page, `${DATE}T12:00Z`);
  await open(page);
  const giveUpAfter = async (words, date, time) => {
    await setTime(page, `${DATE}T${time}Z`);
    await follow(page, `/climb/${date}`);
    await page.locator(".keyboard").waitFor();
    for (const step of (await currentGame(page)).puzzle.steps.slice(0, words)) {
      await solve(page, step);
      await climbOn(page);
    }
    await giveUp(page);
    await expect(result(page)).toContainText(`You climbed ${words} of 16`);
  };
  await giveUpAfter(1, DATE, "12:10");
  await expect(page.locator(".vista")).toHaveAccessibleName(/Best: 1$/);
  await expect(page.locator(".best-climb, .lives")).toHaveCount(0);
  await expect(page.locator(".climbed [data-unsolved]")).toHaveAccessibleName(/, not solved$/);
  await giveUpAfter(2, "2027-01-04", "12:20");
  await expect(page.locator(".best-climb")).toHaveText("Your best yet");
  await giveUpAfter(1, "2027-01-03", "12:30");
  await expect(page.locator(".best-climb")).toHaveText("Best: 2");
});

test("an address with a language and no date opens today's daily in that language", async ({ page }) => {
  await setTime(page, `${DATE}T12:00Z`);
  for (const [language, game] of [
    ["de", "climb"],
    ["es", "in-and-out"],
  ]) {
    await open(page, `/${language}/${game}`);
    expect(await currentGame(page)).toMatchObject({ date: DATE, puzzle: { game, language } });
    await expect(page).toHaveURL(`/${language}/${game}`);
  }
});

test("a gold letter that is absent wins the life back, and one in the word costs another", async ({
  page,
}) => {
  await play(page, { ...CLIMB, steps: [{ game: "in-and-out", word: "cat" }] }, "z");
  const gold = page.locator(".gold-letters button");
  await expectLives(page, 4);
  await expect(gold).toHaveCount(3);
  await expect(page.locator(".key[data-gold]")).toHaveCount(3);
  await gold.getByText("E").tap();
  await expectLives(page, 5);
  await expect(gold).toHaveCount(0);
  await page.keyboard.type("x");
  await key(page, "a").and(page.locator("[data-gold]")).tap();
  await expectLives(page, 3);
});

for (const isSealed of [false, true]) {
  test(`a double tap that ends a word does not play in the next, in ${isSealed ? "a sealed climb at 200 ms" : "an open climb"}`, async ({
    page,
    site,
  }) => {
    await page.clock.install();
    const sealed = isSealed && (await site.api("POST", "/games", CLIMB));
    if (sealed) {
      await page.route("**/api/**", (route) => setTimeout(() => route.continue().catch(() => {}), 200));
      await open(page, `/games/${sealed.id}`);
    } else await play(page, CLIMB);
    const tap = await finger(page);
    const tapTwice = async (target) => {
      await page.clock.runFor(1000);
      await finishMotion(page);
      const spot = await centre(target);
      await tap(spot);
      await tap(spot, 60);
    };
    const restAndGoOn = async (words) => {
      await expectAltitude(page, `${words} of 3 words`);
      // A stray tap may land on the way on, too.
      await tap(await centre(button(page, "Climb on")));
      await expect(rest(page)).toBeVisible();
      await tapTwice(button(page, "Climb on"));
      await expectAltitude(page, `Word ${words + 1} of 3`);
    };
    for (const tried of ["c", "cu"]) {
      await tapTwice(key(page, tried.at(-1)));
      // If the page's clock ran on before the reply, the board would lock.
      await expectTried(page, tried);
    }
    await tapTwice(key(page, "p"));
    await restAndGoOn(1);
    await playTiles(page, "plane");
    await expect(page.locator(".stage .tile")).toHaveCount(5);
    await tapTwice(tile(page, "t"));
    await restAndGoOn(2);
    await page.clock.resume();
    await giveUp(page);
    const moves = async () =>
      (await (sealed ? site.api("GET", `/games/${sealed.id}`) : currentGame(page))).moves.map(
        (move) => move.letter ?? move.to ?? move.action,
      );
    await expect.poll(moves).toEqual([..."cup", 0, 1, 2, 3, 4, 5, "give-up"]);
  });
}

test("a climb is taken up after a reload, in a word and at a rest, and on a linked device", async ({
  page,
  device,
}) => {
  await setTime(page, `${DATE}T12:00Z`);
  await open(page, "/climb");
  const [first, second] = (await currentGame(page)).puzzle.steps;
  const letters = [...new Set(first.word)];
  await page.keyboard.type(letters[0]);
  await reloadAfter(page, 1);
  await expectTried(page, letters[0]);
  await page.keyboard.type(letters.slice(1).join(""));
  await reloadAfter(page, letters.length);
  await expect(rest(page)).toContainText(`Next: Jumble, ${second.word.length} letters`);

  const other = await device();
  await setTime(other, `${DATE}T12:00Z`);
  await open(other, "/climb");
  await linkDevices(page, other);
  await climbOn(other);
  await solve(other, second);
  for (const each of [other, page]) await expectAltitude(each, "2 of 16 words");
});

test("a first climb plays offline, with its meanings", async ({ device, ownSite }) => {
  const page = await device({ serviceWorkers: "allow" });
  await setTime(page, `${DATE}T12:00Z`);
  await open(page, ownSite.url);
  await becomeOfflineReady(page);
  await ownSite.stop();
  await open(page, `${ownSite.url}/climb`);
  for (const step of (await currentGame(page)).puzzle.steps.slice(0, 2)) {
    await solve(page, step);
    await expect(page.locator(".sense")).toHaveText(/\w{3}/);
    await climbOn(page);
  }
  await giveUp(page);
  await expect(result(page)).toContainText("You climbed 2 of 16");
});

test("a first visit opens on today's word, and the other dailies lead to the climb", async ({ page }) => {
  await setTime(page, `${DATE}T12:00Z`);
  await open(page);
  await winByTyping(page);
  for (const game of ["Jumble", "Riddle"]) {
    await button(page, `On to ${game}`).tap();
    await page.locator(".tray").waitFor();
    await giveUp(page);
  }
  await button(page, "On to Climb").tap();
  await expectAltitude(page, "Word 1 of 16");
  expect(await currentGame(page)).toMatchObject({ source: "daily", date: DATE });
});

test("in German, Climb is one tap from each board at 320 px, and each state fits small and large screens", async ({
  device,
}) => {
  const page = await device({ locale: "de", viewport: { width: 320, height: 568 } });
  await useWideFonts(page);
  await open(page);
  for (const game of ["jumble", "riddle", "in-and-out"]) {
    await follow(page, `/${game}`);
    await page.locator(`.play[data-game="${game}"] .stage`).waitFor();
    await expect.poll(() => outOfSight(page, ".tabs a")).toEqual([]);
    await climbTab(page).tap();
    await page.locator(".vista").waitFor();
  }

  const expectToFit = async (selector) => {
    await page.locator(selector).waitFor();
    await expect(page.locator(".shield")).toHaveCount(0);
    for (const [width, height] of [
      [320, 568],
      [568, 320],
      [1920, 1080],
    ]) {
      await resize(page, width, height);
      const faults = [
        ...(await outOfSight(page, ".tile, .blank, main button:visible, header a")),
        ...(await crowding(page)),
      ];
      expect.soft(faults, `${selector} at ${width}x${height}`).toEqual([]);
    }
  };
  await play(page, { ...CLIMB, language: "de" });
  await expectToFit(".keyboard");
  await page.keyboard.type("z");
  await expectToFit(".gold-letters");
  await page.keyboard.type("ecup");
  await expectToFit(".rest");
  await climbOn(page);
  await expectToFit(".tray");
  await page.keyboard.type("planet");
  await climbOn(page);
  await page.keyboard.type("iceram");
  await expectToFit(".climbed");
  const [header, board] = await Promise.all(
    ["header", ".play"].map((part) => page.locator(part).boundingBox()),
  );
  expect(header.width).toBe(board.width);
});
