import { played, playedDaily, WIN } from "../web/records.ts";
import { breakStorage } from "./faulty-storage.ts";
import { expect, test } from "./fixtures.ts";
import { crowding, resize, setTextSize } from "./geometry.ts";
import {
  backgroundWorkBegun,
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
  giveUp,
  importFile,
  importGames,
  listed,
  open,
  openDataScreen,
  openProgress,
  playedMany,
  result,
  setTime,
  showCategory,
  shownWord,
  storedGames,
  tapKeys,
  winByTyping,
} from "./player.ts";
import { inAndOut, play, tapLink } from "./screens.ts";

test("history reopens any game, and looking at a finished one keeps the game in progress", async ({
  page,
}) => {
  await play(page, inAndOut("car"));
  await winByTyping(page);
  await play(page, inAndOut("planet"));
  await tapKeys(page, "pl");
  const reopen = async (name) => {
    await openProgress(page, "Other games");
    await page.getByText("Left unfinished").tap();
    await expect(listed(page).locator("b")).toHaveText(["CAR", "In progress"]);
    await page.getByRole("button", { name }).tap();
  };
  await reopen("CAR");
  await expect(result(page)).toHaveText("You wonCAR");
  await page.getByRole("link", { name: "In And Out" }).tap();
  await expect.poll(() => shownWord(page)).toBe("PL----");
  await tapLink(page, "Jumble");
  await reopen("In progress");
  await expect.poll(() => shownWord(page)).toBe("PL----");
});

test("the calendar, the stats and the dates follow the clock into a new year", async ({ page }) => {
  const passMidnight = async (date) => {
    await setTime(page, `${date}T12:00Z`);
    await comeBack(page);
  };
  await setTime(page, "2026-12-31T12:00Z");
  await open(page);
  await importGames(page, [playedDaily("2026-12-31", WIN), played("quit", [{ action: "give-up" }])]);
  await openProgress(page);
  await expect(page.locator(".day.today")).toHaveAccessibleName("Dec 31, won");
  await passMidnight("2027-01-01");
  await expect(page.locator(".day.today")).toHaveAccessibleName("Jan 1, not played");
  await expect(listed(page)).toHaveText([/Won.*Daily · Dec 31, 2026$/]);

  await button(page, "Previous month").tap();
  await tapLink(page, "Dec 5, 2026, not played");
  await expect(caption(page)).toHaveText("Daily · Dec 5, 2026");
  await page.goBack();
  await expect(page.locator(".month h3")).toHaveText("December 2026");
  await expect(page.locator(".month h3")).toBeInViewport();

  await expect(figures(page)).toHaveText(["1", "1", "1", "1"]);
  await passMidnight("2027-01-02");
  await expect(figures(page)).toHaveText(["1", "1", "0", "1"]);
  await showCategory(page, "Other games");
  await expect(listed(page)).toHaveText([/Gave up.*Mar 1, 2026$/]);
});

test("at 200% text a long address in a clue, a word of 45 letters and a figure of 360 all fit", async ({
  page,
}) => {
  const puzzle = inAndOut("pneumonoultramicroscopicsilicovolcanoconiosis");
  await play(page, { ...inAndOut("car"), clue: `https://example.com/${"wide".repeat(20)}` });
  const long = played("long", [{ action: "give-up" }], { puzzle, from: "2026-03-02T12:00" });
  await importGames(page, [long, ...playedMany(359)]);
  await button(page, "Clue").tap();
  await expect(page.locator(".note")).toContainText("example.com");
  await setTextSize(page, "200%");
  await resize(page, 320, 568);
  // A clue this long makes the board scroll, so only its width is in question.
  expect((await crowding(page)).filter((fault) => !fault.includes("overlaps"))).toEqual([]);

  await openProgress(page, "Other games");
  await page.getByText("PNEUMONO").waitFor();
  const numbers = page.locator("dd, .bars b").filter({ hasText: /^3\d\d$/ });
  await expect(numbers).toHaveText(["360", "359", "359"]);
  const lines = await numbers.evaluateAll((cells) =>
    cells.map(({ lastChild }) => {
      const range = document.createRange();
      range.selectNode(lastChild);
      return range.getClientRects().length;
    }),
  );
  expect(lines).toEqual([1, 1, 1]);
  expect(await crowding(page)).toEqual([]);
});

test("persistent storage is asked for once, after the first finished game", async ({ page }) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => {
      localStorage.asked = Number(localStorage.asked ?? 0) + 1;
      return true;
    };
  });
  const asked = () => page.evaluate(() => localStorage.asked);
  await play(page, inAndOut("car"));
  await backgroundWorkBegun(page);
  await tapKeys(page, "c");
  await expectSynced(page);
  expect(await asked()).toBeUndefined();
  await winByTyping(page, 1);
  await expect.poll(asked).toBe("1");
  await open(page, "/jumble");
  await giveUp(page);
  await expectSynced(page);
  expect(await asked()).toBe("1");
});

test("an export gives a new phone the same stats, doubles nothing and uploads nothing", async ({
  page,
  device,
}) => {
  for (const day of ["01", "02"]) {
    await setTime(page, `2026-03-${day}T12:00Z`);
    await open(page, `/in-and-out/2026-03-${day}`);
    await winByTyping(page);
  }
  await expectStats(page, [2, 2, 2, 2]);
  const file = await exportFile(page);

  const phone = await device();
  const requests = [];
  phone.on("request", (request) => request.url().includes("/api/") && requests.push(request.url()));
  await setTime(phone, "2026-03-03T12:00Z");
  await open(phone);
  const before = await currentGame(phone);
  await openDataScreen(phone);
  const report = fileReport(phone);
  await importFile(phone, file.slice(0, -20));
  await expect(report).toContainText(/cut short.*Nothing was changed/);
  expect(await storedGames(phone)).toMatchObject([{ id: before.id, moves: [] }]);
  await importFile(phone, `\ufeff${file.replaceAll("\n", "\r\n")}`);
  await expect(report).toHaveText("Imported 2 games.");
  await importFile(phone, file);
  await expect(report).toContainText("already has every game");
  await open(phone);
  await expectStats(phone, [2, 2, 2, 2]);
  expect(requests).toEqual([]);
});

test("two tabs that take turns both show every move, with no server", async ({ page, context }) => {
  await context.route("**/api/**", (route) => route.abort());
  await play(page, inAndOut("planet"));
  const other = await context.newPage();
  await open(other);
  for (const [turn, letter] of [..."plan"].entries()) {
    await [page, other][turn % 2].keyboard.type(letter);
    const word = "PLAN".slice(0, turn + 1).padEnd(6, "-");
    for (const tab of [page, other]) await expect.poll(() => shownWord(tab)).toBe(word);
  }
  expect(await gameId(other)).toBe(await gameId(page));
});

for (const how of [
  "the database is blocked",
  "the database is full",
  "there is no room for a database",
] as const) {
  test(`when ${how}, a game is played, counted and exported, under a notice`, async ({ page }) => {
    await breakStorage(page, how);
    await play(page, inAndOut("car"));
    await page.keyboard.type("car");
    await expect(result(page)).toHaveText("You wonCAR");
    await expect(page.locator(".notice")).toContainText("progress is not saved");
    await expectStats(page, [1, 1, 0, 0]);
    expect(JSON.parse(await exportFile(page)).games).toMatchObject([{ puzzle: { word: "car" } }]);
  });
}

test("a sealed game that is won here is in Progress, and one that was only watched is not", async ({
  page,
  site,
}) => {
  const create = async (word) => (await site.api("POST", "/games", { game: "in-and-out", word })).id;
  const watched = await create("bus");
  await site.api("POST", `/games/${watched}/moves`, { moves: [{ action: "give-up" }] });
  await page.goto(`/games/${watched}`);
  await expect(result(page)).toContainText("BUS");
  await open(page, `/games/${await create("car")}`);
  await page.keyboard.type("car");
  await expect(result(page)).toContainText("You won");
  await expect.poll(() => storedGames(page)).toMatchObject([{ source: "sealed" }]);
  await page.reload();
  await openProgress(page, "Other games");
  await expect(listed(page)).toHaveText([/^CAR.*Sealed game/]);
});
