// Safari's wipe, simulated: all that scripts have stored goes, and the cookies stay.
import { once } from "node:events";
import { createServer } from "node:http";
import { listPath } from "../../web/navigation/links.ts";
import { listOf } from "../web/simulation/fixtures.ts";
import { stored, storedNote } from "./database.ts";
import { expect, test } from "./fixtures.ts";
import { expectBackedUp, linkDevices } from "./linking.ts";
import { button, deleteEverything, indicator, open, openDataScreen, result, winByTyping } from "./player.ts";
import { changeScreen, follow } from "./screens.ts";

const LIST = listOf("Week 12", [{ word: "planet" }, { word: "bridge" }]);
const WARNING = /7 days\. Link another device/;

const asSafari = (page) =>
  page.addInitScript(() => Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." }));
const cookies = async (page) => (await page.context().cookies()).map(({ value }) => value);
const finishedGames = async (page) => (await stored(page, "games")).filter(({ finished }) => finished);
const expectDeleted = (site, { players }) =>
  expect.poll(() => site.api("POST", `/players/${players[0]}/sync`, {})).toMatchObject({ code: "gone" });

async function wipe(page) {
  const { origin } = new URL(page.url());
  await page.goto("about:blank");
  const session = await page.context().newCDPSession(page);
  await session.send("Storage.clearDataForOrigin", { origin, storageTypes: "indexeddb,local_storage" });
}

async function winInSafari(page) {
  await asSafari(page);
  await open(page);
  await winByTyping(page);
  return expectBackedUp(page);
}

test("a teacher's history, list, group and class come back after the wipe, to the same device", async ({
  page,
}) => {
  const sockets = [];
  page.on("websocket", (socket) => sockets.push(socket.url()));
  const { players, device } = await winInSafari(page);
  await follow(page, listPath(LIST).replace("/list#", "/lists/copy#"));
  await changeScreen(page, () => button(page, "Save the list").tap());
  await page.getByRole("button", { name: /^Share with a class/ }).tap();
  await button(page, "Delete the class").waitFor();
  const classPath = new URL(page.url()).pathname;
  await follow(page, "/groups");
  await page.getByLabel("Your name").fill("Zed");
  await page.getByLabel("Group name").fill("Family");
  await button(page, "Start the group").tap();
  await button(page, "Delete the group").waitFor();
  const groupPath = new URL(page.url()).pathname;
  await expectBackedUp(page);

  await wipe(page);
  await page.goto(classPath);
  await expect(button(page, "Delete the class")).toBeVisible();
  await follow(page, groupPath);
  await expect(button(page, "Delete the group")).toBeVisible();
  expect(await stored(page, "lists")).toMatchObject([{ list: LIST }]);
  await wipe(page);
  await open(page);
  await expect(result(page)).toContainText("You won");
  expect(await storedNote(page, "link")).toMatchObject({ players, device, devices: 1 });
  await expect(indicator(page)).toHaveCount(0);
  expect(sockets.filter((url) => url.includes("/players/"))).toEqual([]);
});

test("a first visit waits for no cookie, and nothing is kept before a game has ended", async ({ page }) => {
  await asSafari(page);
  const asked = Promise.withResolvers();
  await page.route("**/api/v1/cookie", asked.resolve, { times: 1 });
  await open(page);
  const request = await asked.promise;
  await page.keyboard.type("e");
  await expect.poll(async () => (await stored(page, "games")).flatMap(({ moves }) => moves)).toHaveLength(1);
  await request.continue();
  await expect.poll(() => storedNote(page, "backup")).toMatchObject({ isKnown: true });
  expect([await storedNote(page, "link"), await cookies(page)]).toEqual([undefined, []]);
});

test("turning the backup off deletes it and brings the warning, and it stays off after a wipe", async ({
  page,
  site,
}) => {
  const link = await winInSafari(page);
  await openDataScreen(page);
  await expect(page.getByRole("radio", { name: "On" })).toBeChecked();
  await expect(page.getByText(WARNING)).toHaveCount(0);
  await page.getByRole("radio", { name: "Off" }).dblclick();
  await expect(page.getByText(WARNING)).toBeVisible();
  await expect.poll(() => storedNote(page, "backup")).toMatchObject({ choice: "off" });
  await expectDeleted(site, link);
  await expect.poll(() => cookies(page)).toEqual(["off"]);

  await wipe(page);
  await open(page);
  await winByTyping(page);
  await openDataScreen(page);
  await expect(page.getByText(WARNING)).toBeVisible();
  expect([await storedNote(page, "link"), await cookies(page)]).toEqual([undefined, ["off"]]);
});

test("deleting my data deletes the backup and ends the cookie", async ({ page, site }) => {
  const link = await winInSafari(page);
  await deleteEverything(page);
  await expect(page.getByText("has been deleted")).toBeVisible();
  await expectDeleted(site, link);
  await expect.poll(() => cookies(page)).toEqual([]);
});

test("what is deleted from the device alone, with the server away, does not come back", async ({ page }) => {
  await winInSafari(page);
  await page.route("**/api/**", (route) => route.abort());
  await deleteEverything(page);
  await button(page, "Delete from this device only").tap();
  await expect(page.getByText("has been deleted")).toBeVisible();
  await page.unrouteAll();
  await page.reload();
  await expect.poll(() => cookies(page)).toEqual([]);
  expect(await finishedGames(page)).toEqual([]);
});

test("a linked Safari's cookie follows the link, and Chromium has none", async ({ page, device }) => {
  const laptop = await device();
  await open(laptop);
  await winInSafari(page);
  await linkDevices(page, laptop);
  const shared = await expectBackedUp(page);
  await openDataScreen(laptop);
  await button(laptop, "Unlink all the others").tap();
  await button(laptop, "Unlink").tap();
  await expect(page.locator(".notice")).toContainText("no longer linked");
  expect((await expectBackedUp(page)).players).not.toEqual(shared.players);
  expect(await cookies(laptop)).toEqual([]);
});

test("a page of another origin on the same host can neither read nor set the cookie", async ({
  page,
  site,
}) => {
  await winInSafari(page);
  const before = await cookies(page);
  const other = createServer((_request, response) => response.end("Another site")).listen(0, "127.0.0.1");
  await once(other, "listening");
  await page.goto(`http://${new URL(site.url).hostname}:${other.address().port}`);
  other.close();
  const attempts = await page.evaluate(
    (url) =>
      Promise.allSettled([
        fetch(url, { credentials: "include" }),
        fetch(url, { credentials: "include", method: "PUT", body: '{"off":true}' }),
      ]).then((all) => all.map(({ status }) => status)),
    `${site.url}/api/v1/cookie`,
  );
  expect(attempts).toEqual(["rejected", "rejected"]);
  expect(await cookies(page)).toEqual(before);
});
