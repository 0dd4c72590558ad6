import { DAY_MS, dateAt } from "../../shared/dates.ts";
import { putGame } from "../../web/storage/games.ts";
import { membershipOf, putMembership } from "../../web/storage/memberships.ts";
import { listOf } from "../web/simulation/fixtures.ts";
import { seed, stored } from "./database.ts";
import { expect, test } from "./fixtures.ts";
import { linkDevices } from "./linking.ts";
import {
  button,
  comeBack,
  deleteEverything,
  expectSynced,
  exportFile,
  fileReport,
  gameId,
  importFile,
  leaveDataScreen,
  listedGames,
  open,
  openDataScreen,
  playedMany,
  setTime,
  tapKeys,
  untimedGames,
  winByTyping,
} from "./player.ts";
import { hostRace, joinRace } from "./racer.ts";

async function playSyncedGame(page) {
  await open(page, "/in-and-out");
  await tapKeys(page, "e");
  await expectSynced(page);
  return gameId(page);
}

async function expectEmptyDevice(page) {
  await expect(page.getByText("Your data has been deleted")).toBeVisible();
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
  expect(await listedGames(page)).toEqual([]);
}

test("deleting clears the device, its games on the server and its name in races, with another tab open", async ({
  page,
  context,
  site,
}) => {
  const race = await hostRace(site);
  await joinRace(page, race.url, "Bo");
  await race.start();
  const id = await playSyncedGame(page);
  const other = await context.newPage();
  await open(other, "/in-and-out");

  await page.bringToFront();
  await deleteEverything(page);
  await expect(other.getByText("Your data has been deleted")).toBeVisible();
  await expectEmptyDevice(page);
  expect(await site.api("GET", `/games/${id}`)).toMatchObject({ code: "not-found" });
  expect((await race.snapshot()).players.map(({ name }) => name)).toEqual(["Ada", "Former player"]);
});

test("lists and classes reach a linked device, which exports only the lists, and deletes both", async ({
  page: phone,
  device,
  site,
}) => {
  const lists = [listOf("Week 11"), listOf("Week 12")];
  const newClass = () => site.api("POST", "/groups", { title: "Class", list: lists[0] });
  const [taught, attended] = [await newClass(), await newClass()];
  const join = (name) => site.api("POST", `/groups/${attended.id}/members`, { name });
  const { token, seat } = await join("Here");
  await join("Elsewhere");
  const places = [
    { group: taught.id, token: taught.token },
    { group: attended.id, token, pupil: { seat, name: "Here" } },
  ].map((place) => ({ ...place, title: "Class", since: "2026-03-09" }));
  const laptop = await device();
  for (const page of [phone, laptop]) await open(page);
  await seed(phone, (transaction) =>
    Promise.all(places.map((place) => putMembership(transaction, membershipOf(place)))),
  );
  await linkDevices(phone, laptop);

  await openDataScreen(phone);
  for (const report of ["Imported 2 lists.", "already has every game and list"]) {
    await importFile(phone, JSON.stringify({ app: "pocketword", format: 1, games: [], lists }));
    await expect(fileReport(phone)).toContainText(report);
  }
  await expect.poll(() => stored(laptop, "lists")).toHaveLength(2);
  const { exportedAt: _, ...exported } = JSON.parse(await exportFile(laptop));
  const opened = expect.objectContaining({ source: "daily", moves: [] });
  expect(exported).toEqual({ app: "pocketword", format: 1, games: [opened, opened], lists });
  await leaveDataScreen(laptop);

  await deleteEverything(laptop);
  await expectEmptyDevice(laptop);
  expect(await site.api("GET", `/groups/${taught.id}`)).toMatchObject({ code: "not-found" });
  const { members } = await site.api("GET", `/groups/${attended.id}`, undefined, attended.token);
  expect(members.map(({ name }) => name)).toEqual(["Elsewhere"]);
});

test("a clock that is 40 days ahead leaves no game on the server", async ({ page, site }) => {
  await open(page, "/in-and-out");
  await winByTyping(page);
  await expectSynced(page);
  const id = await gameId(page);
  await setTime(page, Date.now() + 40 * DAY_MS);
  await deleteEverything(page);
  await expectEmptyDevice(page);
  expect(await site.api("GET", `/games/${id}`)).toMatchObject({ code: "not-found" });
});

test("with the server away nothing is deleted, until the player settles for the device alone", async ({
  page,
  site,
}) => {
  const id = await playSyncedGame(page);
  await page.route("**/api/**", (route) => route.abort());
  await deleteEverything(page);
  await expect(page.getByText("This device still has everything")).toBeVisible();
  expect(await page.evaluate(() => localStorage.pocketword)).toContain(id);
  await button(page, "Delete from this device only").tap();
  await expectEmptyDevice(page);
  expect(await site.api("GET", `/games/${id}`)).toMatchObject({ id });
});

test("a refusal in JSON is reported, and nothing leaves the device", async ({ page, site }) => {
  const id = await playSyncedGame(page);
  const before = await untimedGames(page);
  await page.route("**/api/**", (route) => route.fulfill({ status: 403, json: { error: "Blocked" } }));
  await deleteEverything(page);
  await expect(page.getByText("The server refused to delete")).toBeVisible();
  expect(await untimedGames(page)).toEqual(before);
  await page.unrouteAll();
  await button(page, "Try again").tap();
  await expectEmptyDevice(page);
  expect(await site.api("GET", `/games/${id}`)).toMatchObject({ code: "not-found" });
});

/** Gives the device 20 games that no server can still hold and 10 that one may. Deletions wait to be let through. */
async function withLongHistory(page) {
  await open(page);
  const games = [
    ...playedMany(20, "old", { onServer: true, heardOn: dateAt(Date.now() - 40 * DAY_MS, 0) }),
    ...playedMany(10, "recent", { onServer: true, heardOn: dateAt(Date.now() - 9 * DAY_MS, 0) }),
  ];
  await seed(page, (transaction) => Promise.all(games.map((game) => putGame(transaction, game))));
  const requests = [];
  await page.route("**/api/**", (route) => void requests.push(route));
  return requests;
}

const status = (page) => page.locator(".apart").getByRole("status");

test("deleting a long history asks only about recent games, shows progress, and can be stopped", async ({
  page,
}) => {
  const requests = await withLongHistory(page);
  await deleteEverything(page);
  await expect.poll(() => requests.length).toBe(6);
  for (const route of requests.slice(0, 2)) await route.continue();
  await expect(status(page)).toHaveText("Deleting from the server: 2 of 30…");
  await button(page, "Stop").tap();
  await expect(status(page)).toContainText("You stopped it, so this device still has everything");
  await expect.poll(() => requests.length).toBe(8);
  expect(await untimedGames(page)).toHaveLength(31);

  const asked = [];
  await page.route("**/api/**", (route) => {
    asked.push(route.request().url().split("/api/v1/")[1]);
    return route.continue();
  });
  for (const route of requests.slice(2)) await route.continue();
  await button(page, "Try again").tap();
  await expectEmptyDevice(page);
  expect(asked).toEqual([...Array(10).fill(expect.stringMatching(/^games\/recent-/)), "site-data"]);
});

test("a deletion that is stopped and made again sends no game back to the server", async ({ page }) => {
  const requests = [];
  const sent = (method) => requests.filter((route) => route.request().method() === method);
  await page.route("**/api/**", (route) => {
    if (route.request().url().endsWith("/site-data")) return route.continue();
    requests.push(route);
    return route.request().method() === "DELETE" ? undefined : route.abort();
  });
  await open(page);
  await tapKeys(page, "e");
  await deleteEverything(page);
  await expect.poll(() => sent("DELETE")).toHaveLength(1);
  await button(page, "Stop").tap();
  await button(page, "Try again").tap();
  await expect.poll(() => sent("DELETE")).toHaveLength(2);

  const [stopped, again] = sent("DELETE");
  const before = requests.length;
  await comeBack(page);
  await Promise.all([page.waitForEvent("requestfinished"), stopped.continue()]);
  // Long enough for a sync that had been let go to send its game.
  await page.waitForTimeout(300);
  await again.continue();
  await expectEmptyDevice(page);
  expect(requests).toHaveLength(before);
});

test("a tab that goes away in mid-deletion does not leave the others unsynced", async ({ page, context }) => {
  await playSyncedGame(page);
  const other = await context.newPage();
  await open(other, "/in-and-out");
  await other.route("**/api/**", (route) => route.request().method() === "DELETE" || route.continue());
  await deleteEverything(other);
  await expect(page).toHaveURL("/privacy");
  await other.goto("about:blank");
  await page.goBack();
  await tapKeys(page, "t");
  await expectSynced(page);
});
