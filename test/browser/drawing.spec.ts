// What keeps a tap quick, counted and never timed. `npm run bench:web` has the times.
import { storedNote } from "./database.ts";
import { expect, test } from "./fixtures.ts";
import { finishMotion } from "./geometry.ts";
import { button, expectSynced, key, open, playTiles, setTime, tile } from "./player.ts";
import { jumble, play, RIDDLE } from "./screens.ts";

test.use({ reducedMotion: "no-preference" });

/** Runs in the page. */
function playScreen() {
  return document.querySelector(".play").outerHTML;
}

/** Clicks, and gives the screen as it is before anything could be painted, and how many elements were restyled. */
async function firstDrawing(page, target) {
  const session = await page.context().newCDPSession(page);
  const events = [];
  session.on("Tracing.dataCollected", ({ value }) => events.push(...value));
  await page.evaluate(`window.playScreen = ${playScreen}`);
  await session.send("Tracing.start", { traceConfig: { includedCategories: ["devtools.timeline"] } });
  const screen = await target.evaluate(async (control) => {
    const layOutAndMark = () => console.timeStamp(`width ${document.body.offsetWidth}`);
    layOutAndMark();
    control.click();
    // Preact draws in a microtask.
    await Promise.resolve();
    layOutAndMark();
    return window.playScreen();
  });
  const ended = new Promise((resolve) => session.once("Tracing.tracingComplete", resolve));
  await Promise.all([session.send("Tracing.end"), ended]);
  const [from, to] = events.filter(({ name }) => name === "TimeStamp");
  const restyled = events
    .filter(({ name, ts }) => name === "UpdateLayoutTree" && ts >= from.ts && ts <= to.ts)
    .reduce((sum, { args }) => sum + args.elementCount, 0);
  return { screen, restyled };
}

// The dailies of that day are `stone`, `length` and a riddle whose first word is `medium`.
for (const [name, game, typed, lastStep, mostRestyled] of [
  ["a hit", "in-and-out", "s", (page) => key(page, "t"), 20],
  ["a miss, which recolours the page,", "in-and-out", "s", (page) => key(page, "z"), 170],
  ["a clue", "in-and-out", "s", (page) => button(page, "Clue"), 20],
  ["a win, with its meaning and streak,", "in-and-out", "ston", (page) => key(page, "e"), 70],
  ["a placement", "jumble", "l", (page) => tile(page, "e"), 20],
  ["a circled letter", "riddle", "m", (page) => tile(page, "e"), 20],
]) {
  test(`${name} is whole in its first drawing, and restyles at most ${mostRestyled} elements`, async ({
    page,
  }) => {
    await setTime(page, "2026-01-02T12:00Z");
    await open(page, `/${game}`);
    await (game === "in-and-out" ? page.keyboard.type(typed) : playTiles(page, typed));
    await expectSynced(page);
    // The next puzzle is dealt once the dictionary has been asked for, and the page is idle.
    await expect.poll(() => storedNote(page, "dealt ahead")).toHaveProperty(game);
    await page.waitForLoadState("networkidle");
    const target = await lastStep(page);
    await finishMotion(page);
    const before = await page.evaluate(playScreen);
    const { screen, restyled } = await firstDrawing(page, target);
    expect(screen).not.toBe(before);
    await expectSynced(page);
    expect(await page.evaluate(playScreen)).toBe(screen);
    expect(restyled).toBeGreaterThan(0);
    expect(restyled).toBeLessThanOrEqual(mostRestyled);
    const containers = await page
      .locator(".app *")
      .evaluateAll((all) => all.filter((each) => getComputedStyle(each).containerType !== "normal").length);
    expect(containers, "a container query restyles all that is inside it, at every layout").toBe(0);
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
