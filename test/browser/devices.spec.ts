import { setTimeout as sleep } from "node:timers/promises";
import { playedDaily, WIN } from "../web/records.ts";
import { stored, storedNote } from "./database.ts";
import { expect, test } from "./fixtures.ts";
import { enterCode, heading, linkDevices, shownCode } from "./linking.ts";
import {
  button,
  comeBack,
  deleteEverything,
  expectStats,
  expectTried,
  gameId,
  hide,
  importGames,
  indicator,
  leaveDataScreen,
  leaveProgress,
  listed,
  open,
  openDataScreen,
  openFromMenu,
  openProgress,
  playedMany,
  result,
  setTime,
  shownWord,
  storedGames,
  tapKeys,
} from "./player.ts";
import { follow, inAndOut, play, tapLink } from "./screens.ts";

/** The daily In And Out of that date is STONE. */
const TODAY = "2026-01-02T12:00Z";
const EARLIER = { from: "2026-01-01T12:00" };

async function openAll(...pages) {
  for (const page of pages) {
    await setTime(page, TODAY);
    await open(page, "/in-and-out");
  }
}

function watchTraffic(page) {
  const seen = [];
  page.on("request", (request) => request.url().includes("/api/") && seen.push(request.url().split("/")[5]));
  page.on("websocket", () => seen.push("socket"));
  return seen;
}

const playerOf = async (page) => (await storedNote(page, "link")).players[0];
const playedCount = async (page) => (await storedGames(page)).filter(({ moves }) => moves.length > 0).length;

test("a typed code merges two histories only at the tap on Link, and then both screens play one daily", async ({
  page: phone,
  device,
}) => {
  const laptop = await device();
  await openAll(phone, laptop);
  await importGames(phone, [playedDaily("2026-01-01", WIN), ...playedMany(250, "phone", EARLIER)]);
  await importGames(laptop, playedMany(2, "laptop", EARLIER));
  for (const page of [phone, laptop])
    await page.route("**/api/**", (route) => sleep(200).then(() => route.continue()));

  await openDataScreen(phone);
  await tapLink(phone, "Link a device");
  const code = await shownCode(phone);
  await expect(phone.getByRole("img", { name: "QR code" })).toBeVisible();
  const traffic = watchTraffic(laptop);
  await openFromMenu(laptop, "Enter a code");
  await enterCode(laptop, code.toLowerCase().replace("-", " "));
  await expect(laptop.getByText("will see every game on this device")).toBeVisible();
  expect([traffic, await playedCount(laptop)]).toEqual([["codes"], 2]);

  await button(laptop, "Link").dblclick();
  for (const page of [phone, laptop]) {
    await expect(page.getByText("Linked with 1 other device")).toBeVisible();
    await expect.poll(() => playedCount(page)).toBe(253);
    await page.getByRole("link", { name: "Play", exact: true }).tap();
  }

  await tapKeys(phone, "s");
  await expectTried(laptop, "s");
  await tapKeys(laptop, "t");
  await expectTried(phone, "st");
  expect(await gameId(phone)).toBe(await gameId(laptop));

  await openProgress(phone);
  await expect(listed(phone).last()).toContainText("In progress");
  await tapKeys(laptop, "one");
  await expect(listed(phone).getByText("STONE")).toBeVisible();
  await leaveProgress(phone);
  for (const page of [phone, laptop]) await expectStats(page, [254, 254, 2, 2]);

  await follow(laptop, `/link#${code}`);
  await button(laptop, "Link").tap();
  await expect(laptop.getByRole("alert")).toContainText("has been used or has expired");
});

test("after days offline on both sides, both devices hold both versions of a daily, and the unfinished game", async ({
  page: phone,
  device,
}) => {
  const laptop = await device();
  await openAll(phone, laptop);
  await linkDevices(phone, laptop);
  await tapKeys(phone, "s");
  await expectTried(laptop, "s");
  for (const page of [phone, laptop]) await page.route("**/api/**", (route) => route.abort());

  await tapKeys(phone, "tone");
  await expect(indicator(phone)).toHaveText("Not synced");
  await play(phone, inAndOut("planet"), "pl");
  await setTime(laptop, "2026-01-02T18:00Z");
  await laptop.keyboard.type("zstos");
  await expect(result(laptop)).toContainText("You lost");
  await laptop.reload();

  for (const page of [laptop, phone]) {
    await setTime(page, "2026-01-03T12:00Z");
    await page.unrouteAll();
    await comeBack(page);
    await expect(indicator(page)).toHaveText("Linked");
  }
  for (const page of [phone, laptop]) {
    await expect.poll(() => playedCount(page)).toBe(3);
    await expectStats(page, [1, 1, 1, 1]);
  }
  await laptop.getByRole("button", { name: /^Resume/ }).tap();
  await expect.poll(() => shownWord(laptop)).toBe("PL----");
});

test("unlinking the others, or deleting my data, leaves the other device its games and no player", async ({
  page: phone,
  device,
  site,
}) => {
  const lost = await device();
  await openAll(phone, lost);
  await tapKeys(lost, "stone");
  const unlinkings = [
    async () => {
      await openDataScreen(phone);
      await button(phone, "Unlink all the others").tap();
      await button(phone, "Unlink").tap();
      await expect(phone.getByText("Link your phone")).toBeVisible();
      await leaveDataScreen(phone);
    },
    async () => {
      await openDataScreen(phone);
      await button(phone, "Delete my data").tap();
      await button(phone, "Delete everything").tap();
      await expect(phone.getByText("Your data has been deleted")).toBeVisible();
      expect(await phone.evaluate(() => localStorage.length)).toBe(0);
    },
  ];
  for (const unlink of unlinkings) {
    await linkDevices(phone, lost);
    const player = await playerOf(phone);
    await unlink();
    await expect(lost.locator(".notice")).toContainText("no longer linked");
    await expect(indicator(lost)).toHaveCount(0);
    expect(await playedCount(lost)).toBe(1);
    expect(await site.api("POST", `/players/${player}/sync`, {})).toMatchObject({ code: "gone" });
  }
  expect(await playedCount(phone)).toBe(0);
});

test("four moves in a tab that is then closed are all on the other device", async ({
  page: laptop,
  device,
}) => {
  const phone = await device();
  await openAll(phone, laptop);
  await linkDevices(phone, laptop);
  await laptop.goto("about:blank");
  // The phone hears that nobody is watching, and so holds its moves back.
  await expect(async () => {
    const [reply] = await Promise.all([phone.waitForResponse("**/sync"), comeBack(phone)]);
    expect((await reply.json()).watched).toBe(false);
  }).toPass();
  await tapKeys(phone, "s");
  await expect.poll(() => stored(phone, "outbox")).toEqual([]);
  await tapKeys(phone, "ton");
  await expect.poll(async () => (await storedGames(phone, await gameId(phone)))[0].moves).toHaveLength(4);
  expect((await stored(phone, "outbox")).map(({ to }) => to)).toContain("player/");
  await phone.close();
  await open(laptop, "/in-and-out");
  await expectTried(laptop, "ston");
});

test("after unlinking the others, the game on screen, Back and a reload follow its new id", async ({
  page: phone,
  device,
  site,
}) => {
  const lost = await device();
  await openAll(phone, lost);
  await linkDevices(phone, lost);
  await play(phone, inAndOut("planet"), "pl");
  const old = await gameId(phone);
  await expect.poll(() => playedCount(lost)).toBe(1);
  await openDataScreen(phone);
  await button(phone, "Unlink all the others").tap();
  await button(phone, "Unlink").dblclick();
  await expect.poll(() => site.api("GET", `/games/${old}`)).toMatchObject({ code: "not-found" });
  await leaveDataScreen(phone);
  await tapKeys(phone, "a");
  await follow(phone, "/privacy");
  await phone.goBack();
  await expect.poll(() => shownWord(phone)).toBe("PLA---");
  await phone.reload();
  await expect.poll(() => shownWord(phone)).toBe("PLA---");
  expect([await playedCount(phone), await storedGames(phone, old)]).toEqual([1, []]);
});

test("deleting my data again does not wait for the sync that had stalled it", async ({
  page: phone,
  device,
}) => {
  const laptop = await device();
  await openAll(phone, laptop);
  await linkDevices(phone, laptop);
  // No request times out, so only one that goes around the stalled sync can finish.
  await phone.evaluate(() => {
    const { fetch } = window;
    window.fetch = (url, init) => fetch(url, { ...init, signal: undefined });
  });
  let stalls = true;
  let stalled = 0;
  await phone.route("**/sync", (route) => (stalls ? stalled++ : route.continue()));
  await deleteEverything(phone);
  await expect.poll(() => stalled).toBeGreaterThan(0);
  await button(phone, "Stop").tap();
  stalls = false;
  await button(phone, "Try again").tap();
  await expect(phone.getByText("Your data has been deleted")).toBeVisible();
});

test("a device that is not linked opens no socket, polls nothing, and holds moves until it is hidden", async ({
  page,
  site,
}) => {
  await page.clock.install({ time: new Date(TODAY) });
  const traffic = watchTraffic(page);
  const answered = [];
  page.on("requestfinished", (request) => request.url().includes("/api/") && answered.push(request));
  // A move from before sync has started is sent twice, harmlessly. The clues are fetched after that start.
  await Promise.all([page.waitForResponse("**/en/meanings-*"), open(page, "/in-and-out")]);
  const sent = async () => (await site.api("GET", `/games/${await gameId(page)}`)).moves?.length;
  await tapKeys(page, "s");
  await expect.poll(sent).toBe(1);
  await tapKeys(page, "to");
  await expect.poll(async () => (await storedGames(page))[0].moves).toHaveLength(3);
  expect(await sent()).toBe(1);
  await hide(page);
  await expect.poll(sent).toBe(3);
  await hide(page, false);
  await expect.poll(() => answered.length).toBe(4);
  // The page must have read the last reply, or the clock would time it out and it would be sent again.
  await storedGames(page);
  await page.clock.runFor(120_000);
  expect(traffic).toEqual(Array(4).fill("games"));
  await expect(indicator(page)).toHaveCount(0);
});

test("/join takes any link of ours, and says what is wrong with the rest", async ({ page, site }) => {
  await page.goto("/join");
  for (const [typed, problem] of [
    ["ABCD-EFG", "8 letters and digits"],
    ["ABCD-EFGH", "Nothing has this code"],
    ["https://other.example/jumble", "another site"],
  ]) {
    await enterCode(page, typed);
    await expect(page.getByRole("alert")).toContainText(problem);
  }
  await enterCode(page, `Try this: ${site.url}/jumble/2026-01-05.`);
  await expect(page).toHaveURL("/jumble/2026-01-05");
  await follow(page, "/link#ABC");
  await expect(heading(page, "This link is damaged")).toBeVisible();
});

test("a typed code survives a reload on the question, and a new code cancels it", async ({
  page: phone,
  device,
}) => {
  const laptop = await device();
  await phone.goto("/link");
  const first = await shownCode(phone);
  await button(phone, "Show a new code").tap();
  await expect(phone.locator(".code")).not.toHaveText(first);
  await laptop.goto("/join");
  await enterCode(laptop, first);
  await expect(laptop.getByRole("alert")).toContainText("Nothing has this code");

  await enterCode(laptop, await shownCode(phone));
  await heading(laptop, "Link this device?").waitFor();
  await laptop.reload();
  await button(laptop, "Link").tap();
  await expect(heading(phone, "Linked")).toBeVisible();
});

test("unlinking does not say that a code which still works has expired", async ({ page: phone, device }) => {
  const laptop = await device();
  await openAll(phone, laptop);
  await linkDevices(phone, laptop);
  await follow(laptop, "/link");
  await shownCode(laptop);
  const otherTab = await laptop.context().newPage();
  await otherTab.goto("/privacy");
  await button(otherTab, "Unlink this device").tap();
  await button(otherTab, "Unlink").tap();
  await expect(laptop.locator(".code")).toHaveCount(0);
  await expect(laptop.getByText("has expired")).toHaveCount(0);
});
