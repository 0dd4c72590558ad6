import { expect, test } from "./fixtures.ts";
import { button, expectSynced, gameId, open, openFromMenu, tapKeys } from "./player.ts";
import { hostRace, joinRace } from "./racer.ts";

async function playSyncedGame(page) {
  await open(page, "/in-and-out");
  await tapKeys(page, "e");
  await expectSynced(page);
  return gameId(page);
}

async function deleteEverything(page) {
  await openFromMenu(page, "Privacy");
  await button(page, "Delete my data").tap();
  await button(page, "Delete everything").tap();
}

async function expectEmptyDevice(page) {
  await expect(page.getByText("Your data has been deleted")).toBeVisible();
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
  await openFromMenu(page, "History");
  await expect(page.getByText("Each game shows up here")).toBeVisible();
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

  await deleteEverything(page);
  await expect(other.getByText("Your data has been deleted")).toBeVisible();
  await expectEmptyDevice(page);
  expect(await site.api("GET", `/games/${id}`)).toMatchObject({ code: "not-found" });
  expect((await race.snapshot()).players.map(({ name }) => name)).toEqual(["Ada", "Former player"]);
});

test("with the server away nothing is deleted, until the player settles for the device alone", async ({
  page,
  site,
}) => {
  const id = await playSyncedGame(page);
  await page.route("**/api/**", (route) => route.abort());
  await deleteEverything(page);
  await expect(page.getByText("this device still has everything")).toBeVisible();
  expect(await page.evaluate(() => localStorage.pocketword)).toContain(id);
  await button(page, "Delete from this device only").tap();
  await expectEmptyDevice(page);
  expect(await site.api("GET", `/games/${id}`)).toMatchObject({ id });
});
