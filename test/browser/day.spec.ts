import { wordOfRow } from "../../shared/games/riddle/rules.ts";
import { playedDaily, WIN } from "../web/records.ts";
import { expect, test } from "./fixtures.ts";
import { crowding, outOfSight, resize } from "./geometry.ts";
import {
  button,
  caption,
  comeBack,
  currentGame,
  expectStats,
  expectSynced,
  gameId,
  giveUp,
  hide,
  importGames,
  leaveProgress,
  nextGame,
  open,
  openDataScreen,
  openProgress,
  pauseClock,
  result,
  setTime,
  sheet,
  todayPatch,
  winByTyping,
} from "./player.ts";
import { follow, inAndOut, offerInstall, play } from "./screens.ts";

const tab = (page, name) => page.getByRole("navigation").getByRole("link", { name });
const threeWins = ["06", "07", "08"].map((day) => playedDaily(`2026-03-${day}`, WIN));

/** On the smallest phone, upright and on its side. */
async function expectInReach(page, selector) {
  // It covers the spot of the last tap for a moment.
  await expect(page.locator(".shield")).toHaveCount(0);
  for (const [width, height] of [
    [568, 320],
    [320, 568],
  ]) {
    await resize(page, width, height);
    const faults = (await outOfSight(page, selector)).filter((fault) => !fault.includes("page scrolls"));
    expect.soft(faults, `${selector} at ${width}x${height}`).toEqual([]);
  }
}

async function expectNoSheet(page) {
  await page.waitForFunction(() => !history.state?.sheets);
  await expect(sheet(page)).toBeHidden();
}

/** Goes forward into a sheet's entry, and waits until the app has stepped back out of it. */
async function expectForwardToBounce(page) {
  await page.evaluate(
    () =>
      new Promise((resolve) => {
        addEventListener("popstate", resolve, { once: true });
        history.forward();
      }),
  );
  await expectNoSheet(page);
}

test("the dailies lead from one to the next, and to a summary that lasts the day", async ({ page, site }) => {
  await page.addInitScript(() => {
    navigator.share = async ({ text }) => void Object.assign(window, { shared: text });
  });
  await page.setViewportSize({ width: 320, height: 568 });
  await setTime(page, "2026-03-09T12:00Z");
  await open(page);
  await importGames(page, threeWins);
  const places = () =>
    page.locator(".tabs a").evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
  const unmarked = await places();

  await winByTyping(page);
  await expect(tab(page, "In And Out")).toHaveAccessibleName(/today's daily won/);
  await expect(tab(page, "Jumble")).toHaveAccessibleName("Jumble");
  await page.reload();
  await expect(page.locator(".tally")).toContainText(/^\d+ sec · 4-day streak/);
  await button(page, "On to Jumble").tap();
  await page.locator(".tray").waitFor();
  await giveUp(page);
  await expect(tab(page, "Jumble")).toHaveAccessibleName(/today's daily done/);
  await offerInstall(page);
  await expectInReach(page, ".ending button");
  await tab(page, "In And Out").tap();
  await expect(result(page)).toContainText("You won");

  await button(page, "On to Riddle").tap();
  await page.locator(".riddle").waitFor();
  const { puzzle } = await currentGame(page);
  for (let row = 0; row <= puzzle.rows.length; row++) await page.keyboard.type(wordOfRow(puzzle, row));
  await expectInReach(page, ".ending button");
  await expect(page.locator(".tab-mark")).toHaveCount(3);
  expect(await places()).toEqual(unmarked);

  await button(page, "See your day").tap();
  await expect(todayPatch(page).getByRole("listitem")).toHaveText([
    /^In And Out 4-day streak Won · No mistakes · \d+ sec$/,
    /^Jumble +Gave up · \d+ sec$/,
    /^Riddle 1-day streak Won/,
  ]);
  await expect(todayPatch(page)).toContainText("New dailies in 12:00:00");
  await expectInReach(page, ".today-patch .button");
  expect(await crowding(page)).toEqual([]);
  await button(page, "Share all").tap();
  const shared = await (await page.waitForFunction(() => window.shared)).jsonValue();
  expect(shared).toMatch(/^Pocketword · Mar 9, 2026\n\nIn And Out.*Jumble.*Riddle/s);
  expect(shared.split("\n").at(-1)).toBe(`${site.url}/in-and-out/2026-03-09`);

  await button(page, "Play another").tap();
  await expect(caption(page)).toHaveText("Normal");
  await openProgress(page);
  await expect(button(page, "Share all")).toBeVisible();
  await setTime(page, "2026-03-10T00:01Z");
  await comeBack(page);
  await expect(todayPatch(page)).toContainText("A fresh day");
  await leaveProgress(page);
  await expect(page.locator(".tab-mark")).toHaveCount(0);
  await button(page, "Today's daily").tap();
  await expect(caption(page)).toHaveText("Daily · Mar 10");

  await follow(page, "/privacy");
  await button(page, "Delete my data").waitFor();
  await setTime(page, "2026-03-11T00:01Z");
  await comeBack(page);
  await button(page, "Today's daily").tap();
  await expect(caption(page)).toHaveText("Daily · Mar 11");
});

test("whatever is in progress is one tap away, and the streak stands while yesterday's daily can still count", async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await setTime(page, "2026-03-09T23:58Z");
  await open(page);
  await importGames(page, threeWins);
  const stage = await page.locator(".stage").boundingBox();
  await setTime(page, "2026-03-10T00:02Z");
  await comeBack(page);
  await expect(button(page, "Today's daily")).toBeVisible();
  expect(await page.locator(".stage").boundingBox()).toEqual(stage);
  await expectStats(page, [3, 3, 3, 3]);

  await button(page, "Today's daily").tap();
  await expect(caption(page)).toHaveText("Daily · Mar 10");
  const daily = await currentGame(page);
  await page.keyboard.type(daily.puzzle.word[0]);
  await button(page, "New game").tap();
  await button(page, "Start In And Out").tap();
  await nextGame(page, daily.id);
  const endless = await gameId(page);
  await page.keyboard.type("e");
  await expect(page.locator(".ways button")).toHaveCount(2);
  expect(await crowding(page)).toEqual([]);
  await button(page, "Today's daily").tap();
  await nextGame(page, endless);
  await winByTyping(page, 1);
  await expect(page.locator(".tally")).toContainText("4-day streak");
  await button(page, "Finish yesterday's").tap();
  await expect(caption(page)).toHaveText("Daily · Mar 9");
  await winByTyping(page);
  await expect(page.locator(".tally")).toContainText("5-day streak");

  await button(page, "Resume: Normal").tap();
  await expect(caption(page)).toHaveText("Normal");
  for (const wayBack of [button(page, "Resume: Normal"), tab(page, "In And Out")]) {
    await follow(page, "/in-and-out/2026-03-01");
    await expect(caption(page)).toHaveText("Daily · Mar 1");
    await wayBack.tap();
    await expect.poll(() => gameId(page)).toBe(endless);
  }

  await play(page, inAndOut("planet"));
  await currentGame(page);
  await setTime(page, "2026-03-11T12:00Z");
  await page.reload();
  await expect(caption(page)).toHaveText("Challenge");
  await expect(button(page, "Resume: Normal")).toBeVisible();
});

test("a game's time leaves out a hidden tab, outlasts a reload, and costs no write or request", async ({
  page,
}) => {
  await page.clock.install({ time: new Date("2026-03-09T12:00Z") });
  await play(page, inAndOut("car"), "c");
  await expectSynced(page);
  await pauseClock(page);
  const requests = [];
  page.on("request", (request) => request.url().includes("/api/") && requests.push(request.url()));
  const before = await currentGame(page);
  await page.clock.fastForward("11:00");
  expect(await currentGame(page)).toEqual(before);
  await hide(page);
  await expect.poll(async () => (await currentGame(page)).seconds).toBeGreaterThanOrEqual(660);
  expect(requests).toEqual([]);
  await page.clock.fastForward("05:00:00");
  await hide(page, false);
  await page.clock.fastForward("50:00");
  await page.clock.resume();
  await page.reload();
  await expectSynced(page);
  await page.locator("dialog").waitFor({ state: "attached" });
  await expect.poll(async () => (await currentGame(page)).seconds).toBeGreaterThan(3600);
  await page.keyboard.type("ar");
  await expect(page.locator(".tally")).toHaveText("1 hr 1 min");
});

test("Back, Forward and a reload bring back no sheet or message that no longer applies", async ({ page }) => {
  await setTime(page, "2026-03-09T12:00Z");
  await play(page, inAndOut("pneumonoultramicroscopicsilicovolcanoconiosis"), "z");
  await giveUp(page);
  await offerInstall(page);
  await expectInReach(page, ".ending button");
  await expectForwardToBounce(page);
  await button(page, "Play another").tap();
  await expect(caption(page)).toHaveText("Normal");
  await expectForwardToBounce(page);
  await expect(caption(page)).toHaveText("Normal");

  await winByTyping(page);
  await button(page, "Review").tap();
  await page.reload();
  await expect(sheet(page)).toHaveAccessibleName("Review");
  await expect(result(page)).toContainText("You won");
  await setTime(page, "2026-03-10T12:00Z");
  await page.reload();
  await expect(caption(page)).toHaveText("Daily · Mar 10");
  await expectNoSheet(page);

  await openDataScreen(page);
  await button(page, "Delete my data").tap();
  await button(page, "Delete everything").tap();
  await page.getByText("Your data has been deleted").waitFor();
  await expect(page).toHaveURL("/privacy");
  await tab(page, "Jumble").tap();
  await page.locator(".tray").waitFor();
  await page.goBack();
  await button(page, "Delete my data").waitFor();
  await expect(page.getByText("Your data has been deleted")).toHaveCount(0);
});
