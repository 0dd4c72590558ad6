import { centre, finger, HELD_MS, touchScreen } from "./fingers.ts";
import { expect, test } from "./fixtures.ts";
import { finishMotion } from "./geometry.ts";
import {
  button,
  caption,
  expectTried,
  giveUp,
  key,
  open,
  openMaker,
  result,
  sheet,
  shownWord,
} from "./player.ts";
import { inAndOut, play } from "./screens.ts";

test.use({ reducedMotion: "no-preference" });

async function expectUntouched(page, title) {
  await expect(caption(page)).toHaveText(title);
  await expect(sheet(page)).toBeHidden();
  await expectTried(page, "");
}

const expectKeyPlayed = (page) => expect(page.locator(".key[data-outlook]")).toHaveCount(1);

/** For each button: the way to it, what one tap does, and what a later tap on that very spot does. */
const BUTTONS = {
  "Play another": {
    reach: (page) => play(page, inAndOut("car"), "car"),
    once: (page) => expectUntouched(page, "Normal"),
    later: expectKeyPlayed,
  },
  "Today's daily": {
    async reach(page) {
      await open(page, "/in-and-out/2026-03-01");
      await giveUp(page);
    },
    once: (page) => expectUntouched(page, "Daily · Mar 9"),
    later: expectKeyPlayed,
  },
  "Keep playing": {
    async reach(page) {
      await play(page, inAndOut("planet"));
      await button(page, "Give up").tap();
    },
    once: (page) => expectUntouched(page, "Challenge"),
    later: expectKeyPlayed,
  },
  "Start and hand over": {
    async reach(page) {
      // At this height the button is where the keys will be.
      await page.setViewportSize({ width: 360, height: 560 });
      await open(page);
      await openMaker(page);
      await page.getByLabel("Word", { exact: true }).fill("planet");
    },
    once: (page) => expectUntouched(page, "Hidden word"),
    later: expectKeyPlayed,
  },
  "Delete my data": {
    reach: (page) => page.goto("/privacy"),
    // Its far end is where "Delete everything" appears.
    across: 0.8,
    once: (page) => expect(page.locator(".apart").getByRole("status")).toContainText("Delete everything?"),
    later: (page) => expect(page.getByText("Your data has been deleted")).toBeVisible(),
  },
  Menu: {
    reach: (page) => open(page),
    once: (page) => expect(sheet(page)).toHaveAccessibleName("Pocketword"),
    later: (page) => expect(sheet(page)).toBeHidden(),
  },
  Reveal: {
    reach: (page) => play(page, inAndOut("planet")),
    once: (page) => expect.poll(() => shownWord(page)).toBe("P-----"),
    later: (page) => expect.poll(() => shownWord(page)).toBe("PL----"),
  },
};

test.beforeEach(({ page }) => page.clock.install({ time: new Date("2026-03-09T12:00Z") }));

for (const [name, { reach, across = 0.5, once, later }] of Object.entries(BUTTONS)) {
  test(`a tap on ${name} is one action, with another 100 or 300 ms after it`, async ({ page }) => {
    await reach(page);
    await button(page, name).scrollIntoViewIfNeeded();
    const tap = await finger(page);
    const { x, y, width, height } = await button(page, name).boundingBox();
    const spot = { x: x + width * across, y: y + height / 2 };
    await page.evaluate(() => {
      window.clicks = 0;
      addEventListener("click", () => window.clicks++, true);
    });
    await tap(spot);
    await once(page);
    const near = { x: spot.x + 4, y: spot.y - 3 };
    await tap(near, 100);
    await tap(near, 300 - 100 - HELD_MS);
    await page.clock.runFor(400);
    await once(page);
    expect(await page.evaluate(() => window.clicks)).toBe(1);
    await tap(spot);
    await later(page);
  });
}

test("a quick tap elsewhere still plays, and so does a quick tap on the next key", async ({ page }) => {
  await play(page, inAndOut("power"));
  await button(page, "Give up").tap();
  await sheet(page).waitFor();
  const tap = await finger(page);
  await tap(await centre(button(page, "Keep playing")));
  await expect(sheet(page)).toBeHidden();
  for (const letter of "wer") await tap(await centre(key(page, letter)), 20);
  await expectTried(page, "wer");
});

test("a double tap that ends a game does not press the ending's buttons", async ({ page }) => {
  await play(page, inAndOut("ban"), "ba");
  const touch = await touchScreen(page);
  const session = await page.context().newCDPSession(page);
  // This guard is timed by an animation, which the page's clock does not stop.
  await session.send("Animation.setPlaybackRate", { playbackRate: 0 });
  await key(page, "n").tap();
  await touch("touchStart", await centre(button(page, "Review")));
  await touch("touchEnd");
  await finishMotion(page);
  await expect(result(page)).toHaveText("You wonBAN");
  await button(page, "Choose level").tap();
  await expect(sheet(page)).toHaveAccessibleName("New game");
  expect(await page.evaluate(() => history.state.sheets)).toEqual(["new-game"]);
});
