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
    // Preact draws in a microtask.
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

test("a placed letter is seen once in its first frame, and input goes to the next row before that is drawn", async ({
  page,
}) => {
  await play(page, RIDDLE, "outru");
  await finishMotion(page);
  const seen = await page.evaluate(async () => {
    const type = async (key) => dispatchEvent(new KeyboardEvent("keydown", { key }));
    const shown = (selector) =>
      [...document.querySelectorAll(selector)]
        .filter((each) => each.checkVisibility({ opacityProperty: true }))
        .map((each) => each.textContent)
        .join("");
    await type("n");
    const first = { slots: shown(".rows .tile"), tray: shown(".tray .tile") };
    await type("b");
    return [first, { slots: shown(".rows .tile"), tray: shown(".tray .tile") }];
  });
  expect(seen).toEqual([
    { slots: "OUTRUN", tray: "" },
    { slots: "OUTRUNB", tray: "" },
  ]);
  await expect(page.locator(".tray .tile")).toHaveText([..."LOGEN"]);
  await expect(page.locator(".tray .tile").first()).toHaveCSS("opacity", "1");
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

test("a tile tried while a sealed game waits for the server stays in sight", async ({ page, site }) => {
  const { id } = await site.api("POST", "/games", jumble("yeast"));
  await open(page, `/games/${id}`);
  const answer = Promise.withResolvers();
  await page.route("**/moves", (route) => answer.promise.then(() => route.continue()));
  await page.keyboard.type("yt");
  answer.resolve();
  await expect(page.locator(".tray .tile")).toHaveText([..."EAST"]);
  await expect(tile(page, "t")).toHaveCSS("opacity", "1", { timeout: 1000 });
});
