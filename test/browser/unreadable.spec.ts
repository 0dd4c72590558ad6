import { makeExport, played, WIN } from "../web/records.ts";
import { closeConnections, FOR_GOOD, failReads, failuresLeft, watchStorage } from "./faulty-storage.ts";
import { expect, test } from "./fixtures.ts";
import {
  button,
  caption,
  comeBack,
  currentGame,
  expectStats,
  expectSynced,
  exportFile,
  figures,
  fileReport,
  gameId,
  hideWord,
  importFile,
  leaveProgress,
  listed,
  open,
  openDataScreen,
  openFromMenu,
  openProgress,
  result,
  setTime,
  sheet,
  shownWord,
  untimedGames,
  winByTyping,
} from "./player.ts";
import { hostRace, joinRace } from "./racer.ts";
import { inAndOut, play } from "./screens.ts";

const UNREADABLE = "Your games could not be read";
const ONE_MORE = makeExport([played("one-more", WIN)], new Date());

/** What Progress shows of a device that has won today's daily. */
async function expectProgress(page) {
  await expect(figures(page)).toHaveText(["1", "1", "1", "1"]);
  await expect(listed(page)).toHaveText([/Won.*Daily · Mar 9/]);
  await expect(page.getByRole("link", { name: "Mar 9, won" })).toBeVisible();
}

async function winTheDaily(page) {
  await winByTyping(page);
  await expectSynced(page);
  return untimedGames(page);
}

async function beginTheDaily(page) {
  await page.keyboard.type((await currentGame(page)).puzzle.word[0]);
  await expectSynced(page);
  return shownWord(page);
}

test.beforeEach(async ({ page }) => {
  await watchStorage(page);
  await setTime(page, "2026-03-09T12:00Z");
  await open(page);
});

test("one failed read is made again, so Progress, an export and an import are whole", async ({ page }) => {
  const [{ id }] = await winTheDaily(page);
  const despiteOneFailure = async (action) => {
    await failReads(page, 1);
    await action();
    expect(await failuresLeft(page)).toBe(0);
  };
  await despiteOneFailure(() => openProgress(page).then(() => expectProgress(page)));
  await leaveProgress(page);
  await despiteOneFailure(async () =>
    expect(JSON.parse(await exportFile(page)).games).toMatchObject([{ id }]),
  );
  await despiteOneFailure(async () => {
    await importFile(page, ONE_MORE);
    await expect(fileReport(page)).toHaveText("Imported 1 game.");
  });
  await expect(page.locator(".notice")).toHaveCount(0);
});

test("one failed read at launch is made again, and the game in progress returns", async ({ page }) => {
  const word = await beginTheDaily(page);
  await watchStorage(page, 1);
  await open(page);
  expect(await failuresLeft(page)).toBe(0);
  expect(await shownWord(page)).toBe(word);
});

test("Progress says once that games are unreadable, and shows them on a retry", async ({ page }) => {
  const before = await winTheDaily(page);
  await failReads(page, FOR_GOOD);
  await openFromMenu(page, "Progress");
  await expect(page.getByRole("alert")).toHaveText([new RegExp(UNREADABLE)]);
  await expect(page.locator("dd, .item, .day")).toHaveCount(0);
  await failReads(page, 0);
  await button(page, "Try again").tap();
  await expectProgress(page);
  expect(await untimedGames(page)).toEqual(before);
});

test("with games unreadable, an export makes no file and an import changes nothing", async ({ page }) => {
  const before = await winTheDaily(page);
  const files = [];
  page.on("download", (file) => files.push(file));
  await openDataScreen(page);
  await failReads(page, FOR_GOOD);
  await button(page, "Export").tap();
  await expect(fileReport(page)).toContainText(`${UNREADABLE}, so nothing was exported`);
  await importFile(page, ONE_MORE);
  await expect(fileReport(page)).toContainText(/could not be read.*Nothing was changed/);
  await failReads(page, 0);
  expect(await untimedGames(page)).toEqual(before);
  expect(files).toEqual([]);
});

test("with games unreadable, Delete deletes nothing, and one failed read does not stop it", async ({
  page,
  site,
}) => {
  const before = await winTheDaily(page);
  const onServer = () => site.api("GET", `/games/${before[0].id}`);
  await openDataScreen(page);
  await button(page, "Delete my data").tap();
  await failReads(page, FOR_GOOD);
  await button(page, "Delete everything").tap();
  await expect(page.getByText(`${UNREADABLE}, so nothing was deleted`)).toBeVisible();
  await failReads(page, 0);
  expect(await untimedGames(page)).toEqual(before);
  expect(await onServer()).toMatchObject({ status: "won" });

  await failReads(page, 1);
  await button(page, "Try again").tap();
  await expect(page.getByText("Your data has been deleted")).toBeVisible();
  expect(await onServer()).toMatchObject({ code: "not-found" });
});

test("a launch with games unreadable says so, starts no other game, and returns on a retry", async ({
  page,
}) => {
  const word = await beginTheDaily(page);
  const before = await untimedGames(page);
  await watchStorage(page, FOR_GOOD);
  await page.goto("/");
  await expect(page.getByRole("heading", { name: UNREADABLE })).toBeVisible();
  await failReads(page, 0);
  expect(await untimedGames(page)).toEqual(before);
  await button(page, "Try again").tap();
  await expect.poll(() => shownWord(page)).toBe(word);
  expect(await gameId(page)).toBe(before[0].id);
});

test("with games unreadable the daily can be played anyway, and the first result still counts", async ({
  page,
}) => {
  await winTheDaily(page);
  await watchStorage(page, FOR_GOOD);
  await setTime(page, "2026-03-09T13:00Z");
  await page.goto("/");
  await button(page, "Play today's daily anyway").tap();
  await expect(caption(page)).toHaveText("Daily · Mar 9");
  await button(page, "Give up").tap();
  await button(sheet(page), "Give up").tap();
  await expect(page.locator(".tally")).toContainText("Your streak could not be read");
  await failReads(page, 0);
  await expectStats(page, [1, 1, 1, 1]);
});

test("a game plays on while the database is unreadable, and is stored and sent once it is back", async ({
  page,
  site,
}) => {
  await play(page, inAndOut("car"), "c");
  await expectSynced(page);
  await failReads(page, FOR_GOOD);
  await page.keyboard.type("ar");
  await expect(result(page)).toHaveText("You wonCAR");
  await expect(page.locator(".notice")).toContainText("progress is not saved");
  await failReads(page, 0);
  await comeBack(page);
  const id = await gameId(page);
  await expect.poll(() => site.api("GET", `/games/${id}`)).toMatchObject({ status: "won" });
  await page.reload();
  await expect(result(page)).toHaveText("You wonCAR");
});

test("a race says that the database is unreadable, and gives the seat back on a retry", async ({
  page,
  site,
}) => {
  await joinRace(page, (await hostRace(site)).url, "Bo");
  await watchStorage(page, FOR_GOOD);
  await page.reload();
  await expect(page.getByRole("heading", { name: UNREADABLE })).toBeVisible();
  await failReads(page, 0);
  await button(page, "Try again").tap();
  await expect(button(page, "Leave")).toBeVisible();
});

test("after the connection has closed, a game won offline is stored, with no notice", async ({ page }) => {
  await page.route("**/api/**", (route) => route.abort());
  await hideWord(page, "car");
  await currentGame(page);
  expect(await closeConnections(page)).toBeGreaterThan(0);
  await page.keyboard.type("car");
  await expect(result(page)).toHaveText("You wonCAR");
  await expect.poll(async () => (await currentGame(page)).finished).toBeDefined();
  await expect(page.locator(".notice")).toHaveCount(0);
  await page.reload();
  await expectStats(page, [1, 1, 0, 0]);
});

test("preferences that cannot be read do not pass for a first visit", async ({ page }) => {
  await play(page, inAndOut("planet"));
  await page.keyboard.type("p");
  await expectSynced(page);
  const before = await untimedGames(page);
  await page.addInitScript(() => {
    const { getItem } = Storage.prototype;
    Storage.prototype.getItem = function (key) {
      if (!window.isMended) throw new DOMException("Not now", "UnknownError");
      return getItem.call(this, key);
    };
  });
  await page.goto("/");
  await expect(page.getByRole("heading", { name: "Your games could not be read" })).toBeVisible();
  expect(await untimedGames(page)).toEqual(before);
  await page.evaluate(() => Object.assign(window, { isMended: true }) && undefined);
  await button(page, "Try again").tap();
  await expect.poll(() => shownWord(page)).toBe("P-----");
});

test("a sealed game's link opens from the server, with a notice, when the device cannot be read", async ({
  page,
  site,
}) => {
  const { id } = await site.api("POST", "/games", { game: "in-and-out", word: "car" });
  await watchStorage(page, FOR_GOOD);
  await open(page, `/games/${id}`);
  await expect(page.locator(".note")).toContainText("could not be read");
  await page.keyboard.type("car");
  await expect(result(page)).toHaveText("You wonCAR");
});
