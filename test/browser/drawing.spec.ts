// What keeps a tap quick, counted and never timed. `npm run bench:web` has the times.
import { expect, test } from "./fixtures.ts";
import { finishMotion } from "./geometry.ts";
import { key, open, slot, tile } from "./player.ts";
import { inAndOut, jumble, play, RIDDLE } from "./screens.ts";

/** Clicks, and gives the most boxes that one layout covered before anything could be painted. */
async function boxesLaidOut(page, target) {
  const session = await page.context().newCDPSession(page);
  const events = [];
  session.on("Tracing.dataCollected", ({ value }) => events.push(...value));
  await session.send("Tracing.start", { traceConfig: { includedCategories: ["devtools.timeline"] } });
  await target.evaluate(async (button) => {
    const layOutAndMark = () => console.timeStamp(`width ${document.body.offsetWidth}`);
    layOutAndMark();
    button.click();
    // If Preact were to draw, it would in a microtask.
    await Promise.resolve();
    layOutAndMark();
  });
  const ended = new Promise((resolve) => session.once("Tracing.tracingComplete", resolve));
  await Promise.all([session.send("Tracing.end"), ended]);
  const [from, to] = events.filter(({ name }) => name === "TimeStamp");
  const layouts = events.filter(({ name, ts }) => name === "Layout" && ts >= from.ts && ts <= to.ts);
  expect(layouts.length).toBeGreaterThan(0);
  return Math.max(...layouts.map(({ args }) => args.beginData.totalObjects));
}

const placing = (letter, index) => async (page) => {
  await tile(page, letter).tap();
  return slot(page, index);
};

for (const [name, puzzle, typed, lastStep] of [
  ["a hit", inAndOut("planet"), "", (page) => key(page, "p")],
  ["a placement", jumble("yeast"), "", placing("y", 0)],
  ["a circled letter that ends a riddle's row", RIDDLE, "outru", placing("n", 5)],
]) {
  test(`the verdict on ${name} lays out one tile, and not the page`, async ({ page }) => {
    await play(page, puzzle, typed);
    const target = await lastStep(page);
    await finishMotion(page);
    expect(await boxesLaidOut(page, target)).toBeLessThan(10);
    const containers = await page
      .locator(".app *")
      .evaluateAll((all) => all.filter((each) => getComputedStyle(each).containerType !== "normal").length);
    expect(containers, "a container query restyles all that is inside it, at every layout").toBe(0);
  });
}

test("a placed letter is seen once in its first frame, and keys that come before the next all play", async ({
  page,
}) => {
  await play(page, RIDDLE, "outru");
  await finishMotion(page);
  const seen = await page.evaluate(() => {
    const shown = (selector) =>
      [...document.querySelectorAll(selector)]
        .filter((each) => each.checkVisibility({ opacityProperty: true }))
        .map((each) => each.textContent)
        .join("");
    return [..."nbe"].map((key) => {
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
      return `${shown(".rows .tile")} ${shown(".tray .tile")}`;
    });
  });
  expect(seen).toEqual(["OUTRUN ", "OUTRUNB LOGEN", "OUTRUNBE LOGN"]);
  await expect(page.locator(".tray .tile")).toHaveText([..."LOGN"]);
  await expect(page.locator(".rows [data-landed]")).toHaveText([..."OUTRUNBE"]);
});

test("a touch ends the motion that is under way, unless it catches the moving tile", async ({ page }) => {
  await play(page, jumble("yeast"));
  const stillMoving = await page.evaluate(async () => {
    const outcomes = [];
    const wrong = document.querySelector('.tray [aria-label="t"]');
    for (const touched of [document.body, wrong]) {
      await dispatchEvent(new KeyboardEvent("keydown", { key: "t" }));
      touched.dispatchEvent(new PointerEvent("pointerdown", { bubbles: true, button: 1 }));
      outcomes.push(wrong.getAnimations().length);
    }
    return outcomes;
  });
  expect(stillMoving).toEqual([0, 1]);
});

test("a sealed game bounces the tile that the server refused, and not one tried while it waited", async ({
  page,
  site,
}) => {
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
  await page.keyboard.type("at");
  answer.resolve();
  await expect(page.locator(".score")).toHaveText("1 guess · 1 mistake");
  expect(await page.evaluate(() => window.moved)).toEqual(["A"]);
});
