import { centre, touchScreen } from "./fingers.ts";
import { expect, test } from "./fixtures.ts";
import { finishMotion } from "./geometry.ts";
import {
  button,
  expectTried,
  gameId,
  nextGame,
  open,
  openFromMenu,
  playTiles,
  sheet,
  shownWord,
  slot,
  tile,
} from "./player.ts";
import { inAndOut, jumble, play, RIDDLE } from "./screens.ts";

test.use({ reducedMotion: "no-preference" });

const score = (page) => page.locator(".score");
const tray = (page) => page.locator(".tray .tile").allTextContents();

/** Holds every animation at its first frame, so that a test can see where things set out from. */
async function holdMotion(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Animation.enable");
  await session.send("Animation.setPlaybackRate", { playbackRate: 0 });
}

async function expectAt(locator, place) {
  const { x, y } = await centre(locator);
  expect(Math.hypot(x - place.x, y - place.y)).toBeLessThan(3);
}

const DRAGS = {
  async mouse(page, from, to) {
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y, { steps: 3 });
    await page.mouse.up();
  },
  async touch(page, from, to) {
    const touch = await touchScreen(page);
    await touch("touchStart", from);
    await touch("touchMove", { x: from.x, y: from.y - 30 });
    await touch("touchMove", to);
    await touch("touchEnd");
  },
};

for (const [by, drag] of Object.entries(DRAGS)) {
  test(`a tile dragged by ${by} fits, bounces back, or goes home when it is dropped nowhere`, async ({
    page,
  }) => {
    await play(page, jumble("yeast"));
    const home = await centre(tile(page, "t"));
    for (const [to, line] of [
      [{ x: 180, y: 100 }, "No mistakes"],
      [await centre(slot(page, 0)), "1 mistake"],
    ]) {
      await drag(page, home, to);
      await expect(score(page)).toHaveText(line);
      await finishMotion(page);
      await expectAt(tile(page, "t"), home);
    }
    await drag(page, home, await centre(slot(page, 4)));
    await expect(score(page)).toHaveText("1 mistake");
    expect(await shownWord(page)).toBe("----T");
  });
}

test("a wrong tile bounces from the slot, and the next move does not wait for it", async ({ page }) => {
  await play(page, jumble("yeast"));
  await holdMotion(page);
  await playTiles(page, "t");
  await expectAt(tile(page, "t"), await centre(slot(page, 0)));
  await playTiles(page, "ye");
  expect(await shownWord(page)).toBe("YE---");
});

test("shuffling changes the tray and is no move", async ({ page }) => {
  await play(page, jumble("yeast"));
  const before = await tray(page);
  await button(page, "Shuffle").tap();
  await expect.poll(() => tray(page)).not.toEqual(before);
  expect((await tray(page)).sort()).toEqual(before.sort());
  await expect(score(page)).toHaveText("No mistakes");
  await page.keyboard.type("yeast");
  await expect(page.locator(".rosette")).toHaveText("Perfect");
});

test("a circled letter travels from its slot to the answer", async ({ page }) => {
  const [{ word, circled }] = RIDDLE.rows;
  await play(page, RIDDLE);
  await playTiles(page, word.slice(0, circled[0]));
  const letter = page.locator(".collected b");
  await expect(letter).toHaveCount(0);
  await holdMotion(page);
  await playTiles(page, word[circled[0]]);
  await expect(letter).toHaveText(word[circled[0]].toUpperCase());
  await expectAt(letter, await centre(slot(page, circled[0])));
  await finishMotion(page);
  expect((await centre(letter)).y).toBeGreaterThan((await page.locator(".answer").boundingBox()).y);
});

test("no dialog stands before the first move, and a tip shows once", async ({ page }) => {
  const tip = page.locator(".note b");
  await play(page, inAndOut("planet"));
  await expect(sheet(page)).toBeHidden();
  await expect(tip).toContainText("It is Hangman");
  for (const [letter, text] of [
    ["z", "A gamble can pay"],
    ["q", "would cost a guess"],
  ]) {
    await page.keyboard.type(letter);
    await expect(tip).toContainText(text);
  }
  await page.keyboard.type("x");
  await expect(page.locator(".note")).toHaveText("No X. You are OUT.");
  await page.waitForFunction(() => JSON.parse(localStorage.pocketword).seenTips.length === 3);
  await open(page, "/in-and-out/2026-03-09");
  await expect(tip).toHaveCount(0);
});

test("with reduced motion nothing moves, and a stray tap still cannot leave the ending", async ({ page }) => {
  // An animation moves nothing if all that it does is to turn taps away.
  const animated = () =>
    page.evaluate(() =>
      document
        .getAnimations()
        .flatMap(({ effect }) => effect.getKeyframes().flatMap(Object.keys))
        .filter((key) => !["offset", "computedOffset", "easing", "composite", "pointerEvents"].includes(key)),
    );
  await page.emulateMedia({ reducedMotion: "reduce" });
  for (const [puzzle, move] of [
    [RIDDLE, () => playTiles(page, "noutr")],
    [inAndOut("car"), () => page.keyboard.type("cz")],
  ]) {
    await play(page, puzzle);
    await holdMotion(page);
    await move();
    expect(await animated()).toEqual([]);
  }
  await page.keyboard.type("qar");
  await expect(button(page, "Play another")).toHaveCSS("pointer-events", "none");
  await expect(button(page, "Choose level")).toHaveCSS("pointer-events", "none");
  expect(await animated()).toEqual([]);
});

test("Back steps out of sheets, then to the game before, then out of the app", async ({ page }) => {
  await open(page, "/jumble");
  const first = await gameId(page);
  await page.getByRole("link", { name: "In And Out" }).tap();
  await nextGame(page, first);
  await page.keyboard.type("e");
  await openFromMenu(page, "Settings");
  await expect(sheet(page)).toHaveAccessibleName("Settings");
  await page.goBack();
  await expect(sheet(page)).toHaveAccessibleName("Pocketword");
  await page.goBack();
  await expect(sheet(page)).toBeHidden();
  await expectTried(page, "e");
  await page.goBack();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Jumble");
  expect(await gameId(page)).toBe(first);
  await page.goBack();
  expect(page.url()).toBe("about:blank");
});
