import { expect, test } from "./fixtures.ts";
import { finishMotion } from "./geometry.ts";
import { button, expectSynced, key, meaningsLoaded, open, playTiles, setTime, tile } from "./player.ts";
import { jumble, play, RIDDLE } from "./screens.ts";

test.use({ reducedMotion: "no-preference" });

/** Runs in the page. */
function playScreen() {
  return document.querySelector(".play").outerHTML;
}

/** Clicks, and gives the screen as it is before anything could be painted. */
function firstDrawing(target) {
  return target.evaluate(async (control) => {
    control.click();
    // Preact draws in a microtask.
    await Promise.resolve();
    return document.querySelector(".play").outerHTML;
  });
}

// The dailies of that day are `stone`, `length` and a riddle whose first word is `medium`.
for (const [name, game, typed, lastStep] of [
  ["a hit", "in-and-out", "s", (page) => key(page, "t")],
  ["a miss", "in-and-out", "s", (page) => key(page, "z")],
  ["a clue", "in-and-out", "s", (page) => button(page, "Clue")],
  ["a win, with its meaning and streak,", "in-and-out", "ston", (page) => key(page, "e")],
  ["a placement", "jumble", "l", (page) => tile(page, "e")],
  ["a circled letter", "riddle", "m", (page) => tile(page, "e")],
]) {
  test(`${name} is complete in its first render`, async ({ page }) => {
    await setTime(page, "2026-01-02T12:00Z");
    await open(page, `/${game}`);
    await (game === "in-and-out" ? page.keyboard.type(typed) : playTiles(page, typed));
    await expectSynced(page);
    await meaningsLoaded(page);
    const target = await lastStep(page);
    await finishMotion(page);
    const before = await page.evaluate(playScreen);
    const screen = await firstDrawing(target);
    expect(screen).not.toBe(before);
    await expectSynced(page);
    expect(await page.evaluate(playScreen)).toBe(screen);
  });
}

test("keys that come faster than the page is drawn all play, also across the end of a row", async ({
  page,
}) => {
  await play(page, RIDDLE, "outru");
  await page.evaluate(() => {
    for (const key of "nbe")
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  });
  await expect(page.locator(".rows .tile")).toHaveText([..."OUTRUN"]);
  await expect(page.locator(".rows [data-pencilled]")).toHaveText([..."BE"]);
});

test("a touch ends the motion that is under way, unless it catches the moving tile", async ({ page }) => {
  await play(page, jumble("yeast"));
  const stillMoving = await page.evaluate(async () => {
    const outcomes = [];
    const wrong = document.querySelector('.tray [aria-label="t"]');
    for (const touched of [document.body, wrong]) {
      // Each click comes long after the last, or it would be half of a double tap.
      performance.now = () => 1000 * outcomes.length;
      await wrong.click();
      touched.dispatchEvent(new PointerEvent("pointerdown", { bubbles: true, button: 1 }));
      outcomes.push(wrong.getAnimations().length);
    }
    return outcomes;
  });
  expect(stillMoving).toEqual([0, 1]);
});

test("a sealed game bounces each tile that the server refused, in its turn", async ({ page, site }) => {
  const { id } = await site.api("POST", "/games", jumble("yeast"));
  await open(page, `/games/${id}`);
  await finishMotion(page);
  await page.evaluate(() => {
    const { animate } = Element.prototype;
    window.moved = [];
    Element.prototype.animate = function (...args) {
      if (args[1].duration > 100) window.moved.push(this.textContent);
      return animate.apply(this, args);
    };
  });
  const answer = Promise.withResolvers();
  await page.route("**/moves", (route) => answer.promise.then(() => route.continue()));
  await playTiles(page, "ayt");
  answer.resolve();
  await expect(page.locator(".score")).toHaveText("2 mistakes");
  expect(await page.evaluate(() => window.moved)).toEqual(["A", "T"]);
});
