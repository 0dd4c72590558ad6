import { DEALT_GAMES, firstDailyOf, sourceOf } from "../../shared/games/dealers.ts";
import { daily } from "../../shared/words/daily.ts";
import { GIVE_UP } from "../shared/games.ts";
import { LOSS, played, playedDaily, WIN } from "../web/records.ts";
import { storedNote } from "./database.ts";
import { expect, test } from "./fixtures.ts";
import {
  button,
  caption,
  choose,
  closeSheet,
  comeBack,
  currentGame,
  expectStats,
  gameId,
  giveUp,
  importGames,
  nextGame,
  open,
  openProgress,
  result,
  setTime,
  startNewGame,
  storedGames,
  winByTyping,
} from "./player.ts";
import { follow } from "./screens.ts";

for (const [timezoneId, time, date, countdown] of [
  ["Pacific/Pago_Pago", "2026-03-09T10:30Z", "2026-03-08", "00:30:00"],
  ["Pacific/Kiritimati", "2026-03-09T10:30Z", "2026-03-10", "23:30:00"],
  // Daylight saving starts on the 8th, which has 23 hours.
  ["America/New_York", "2026-03-08T05:30Z", "2026-03-08", "22:30:00"],
  ["America/New_York", "2026-03-09T04:30Z", "2026-03-09", "23:30:00"],
]) {
  test(`at ${time} in ${timezoneId} the daily is of ${date}, with ${countdown} to go`, async ({ device }) => {
    const page = await device({ timezoneId });
    await setTime(page, time);
    await open(page, "/jumble");
    const { puzzle } = await daily("jumble", date, Date.now());
    expect(await currentGame(page)).toMatchObject({ date, puzzle });
    await giveUp(page);
    await expect(page.locator(".countdown")).toHaveText(`Next daily in ${countdown}`);
  });
}

test("each game's daily is the API's", async ({ page, site }) => {
  for (const game of DEALT_GAMES) {
    const date = firstDailyOf(game);
    await open(page, `/${game}/${date}`);
    const { id } = await site.api("POST", "/games", { game, date });
    const { puzzle } = await site.api("POST", `/games/${id}/moves`, { moves: [GIVE_UP] });
    expect((await currentGame(page)).puzzle).toEqual(puzzle);
  }
});

test("a date that has not begun, or is no date, is refused with the cause", async ({ page }) => {
  await setTime(page, "2026-03-09T09:00Z");
  await open(page);
  for (const [date, cause] of [
    ["2026-03-10", "has not begun anywhere yet"],
    ["2026-02-30", "no such day"],
    ["2025-12-31", "before the first daily"],
    ["today", "is not a date"],
  ]) {
    await follow(page, `/jumble/${date}`);
    await expect(page.getByRole("main")).toContainText(cause);
  }
  await page.getByRole("link", { name: "Play a game" }).tap();
  await expect(caption(page)).toHaveText("Daily · Mar 9");
});

test("a daily started at 23:58 and won at 00:03 counts for its day, and the new one follows", async ({
  page,
}) => {
  await setTime(page, "2026-03-09T23:58Z");
  await open(page);
  const { id, puzzle } = await currentGame(page);
  await page.keyboard.type(puzzle.word[0]);
  await setTime(page, "2026-03-10T00:03Z");
  await winByTyping(page, 1);
  await expect(page.locator(".tally")).toContainText("1-day streak");
  await button(page, "Today's daily").tap();
  await nextGame(page, id);
  await expect(caption(page)).toHaveText("Daily · Mar 10");
  await winByTyping(page);
  await expect(page.locator(".tally")).toContainText("2-day streakNext daily in 23:57:00");

  await setTime(page, "2026-03-11T08:00Z");
  await comeBack(page);
  await expect(button(page, "Today's daily")).toBeVisible();
});

test("a reload the next day keeps a started daily, but not one that was only looked at", async ({ page }) => {
  await setTime(page, "2026-03-09T12:00Z");
  await open(page);
  await setTime(page, "2026-03-10T12:00Z");
  await page.reload();
  await expect(caption(page)).toHaveText("Daily · Mar 10");
  await page.keyboard.type("e");
  await expect.poll(async () => (await currentGame(page)).moves).toHaveLength(1);
  await setTime(page, "2026-03-11T12:00Z");
  await page.reload();
  await expect(caption(page)).toHaveText("Daily · Mar 10");
});

test("stats and the calendar show how each daily went, and the calendar opens a past one", async ({
  page,
}) => {
  await setTime(page, "2026-03-10T12:00Z");
  await open(page);
  await importGames(page, [
    ...["01", "02", "03"].map((day) => playedDaily(`2026-03-${day}`, WIN)),
    playedDaily("2026-03-04", WIN, { from: "2026-03-08T12:00" }),
    playedDaily("2026-03-05", LOSS),
    playedDaily("2026-03-06", "c"),
  ]);
  await winByTyping(page);
  await expectStats(page, [6, 5, 1, 3]);

  await openProgress(page);
  const day = (name) => page.getByRole("link", { name, exact: true });
  for (const name of ["3, won", "4, won late", "5, lost", "6, started", "7, not played", "10, won"])
    await expect(day(`Mar ${name}`)).toBeVisible();
  await expect(page.locator(".days a")).toHaveCount(10);
  await day("Mar 5, lost").tap();
  await expect(result(page)).toHaveText("You lostCAR");

  await openProgress(page);
  await choose(page, "Riddle");
  await button(page, "Previous month").tap();
  await button(page, "Previous month").tap();
  await expect(button(page, "Previous month")).toBeDisabled();
  await day("Jan 1, not played").tap();
  await expect(caption(page)).toHaveText("Daily · Jan 1");
  await expect(page).toHaveURL("/riddle/2026-01-01");
});

test("endless play avoids a word that the device has had, in either game", async ({ page }) => {
  // The same draw every time, so only the device's history can change what is dealt.
  await page.addInitScript(() => {
    Math.random = () => 0;
  });
  const rules = sourceOf("in-and-out");
  const [first, second, third] = (await rules.pack()).normal.map(rules.unpack);
  await setTime(page, "2026-03-09T12:00Z");
  await open(page);
  const scramble = first.word.slice(1) + first.word[0];
  await importGames(page, [played("had", [GIVE_UP], { puzzle: { ...first, game: "jumble", scramble } })]);
  for (const puzzle of [second, third]) {
    const before = await gameId(page);
    await giveUp(page);
    await startNewGame(page);
    await nextGame(page, before);
    expect(await currentGame(page)).toMatchObject({ source: "dealt", level: "normal", puzzle });
  }
});

test("endless riddles deal past dailies first", async ({ page }) => {
  await setTime(page, "2026-01-02T12:00Z");
  await open(page, "/riddle");
  const before = await gameId(page);
  await giveUp(page);
  await startNewGame(page);
  await nextGame(page, before);
  expect((await currentGame(page)).puzzle).toEqual((await daily("riddle", "2026-01-01", Date.now())).puzzle);
});

test("a riddle that was dealt ahead is not dealt once it has been opened as a daily", async ({ page }) => {
  await setTime(page, "2026-01-02T12:00Z");
  await open(page, "/riddle");
  await giveUp(page);
  await expect.poll(() => storedNote(page, "dealt ahead")).toHaveProperty("riddle");
  // The daily is stored before the rest of the app has loaded.
  const stored = Promise.withResolvers();
  await page.route("**/extras-*.js", (route) => stored.promise.then(() => route.continue()));
  await open(page, "/riddle/2026-01-01");
  const past = await currentGame(page);
  stored.resolve();
  await button(page, "New game").tap();
  await button(page, "Start Riddle").tap();
  await nextGame(page, past.id);
  expect((await currentGame(page)).puzzle).not.toEqual(past.puzzle);
});

for (const [what, pack, ask, arrival] of [
  [
    "the next daily",
    /\/en\/jumble-dailies-/,
    (page) => giveUp(page).then(() => button(page, "On to Jumble").tap()),
    { source: "daily", puzzle: expect.objectContaining({ game: "jumble" }) },
  ],
  [
    "a new game",
    /\/en\/in-and-out-(?!dailies)/,
    (page) => startNewGame(page).then(() => closeSheet(page)),
    { source: "dealt" },
  ],
]) {
  test(`${what}, whose words are slow to download, leaves a player on the board that they have moved on to`, async ({
    page,
  }) => {
    const download = Promise.withResolvers();
    await page.route(pack, (route) => download.promise.then(() => route.continue()));
    await open(page);
    await ask(page);
    await page.getByRole("link", { name: "Riddle" }).tap();
    await page.locator(".riddle").waitFor();
    download.resolve();
    await expect.poll(() => storedGames(page)).toContainEqual(expect.objectContaining(arrival));
    await expect(page).toHaveURL(/\/riddle$/);
  });
}
