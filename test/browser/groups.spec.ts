import { addDays, dateAt } from "../../shared/dates.ts";
import { daily } from "../../shared/words/daily.ts";
import { expect, test } from "./fixtures.ts";
import { enterCode, heading, linkDevices, shownCode } from "./linking.ts";
import {
  becomeOfflineReady,
  button,
  giveUp,
  open,
  openDataScreen,
  openFromMenu,
  openProgress,
  setTime,
  winByTyping,
} from "./player.ts";
import { changeScreen, follow } from "./screens.ts";

const MARKUP = "<img src=x onerror=a()>";

/** The pages' clocks are fixed on this date. The server's is real, and accepts a daily's result for a week. */
const TODAY = dateAt(Date.now(), 0);

async function openToday(page, url = "/in-and-out") {
  await setTime(page, `${TODAY}T12:00Z`);
  await open(page, url);
}

const rows = (page) => page.locator(".group-table tbody");
const marks = (row) => row.locator(".group-score");

async function join(page, name) {
  await page.getByLabel("Your name").fill(name);
  await button(page, "Join the group").tap();
  await expect(button(page, "Leave the group")).toBeVisible();
  // The seat comes first, and the table that holds it a request later.
  await expect(rows(page).getByText("you", { exact: true })).toBeVisible();
}

async function confirm(scope, label, answer) {
  await button(scope, label).tap();
  await button(scope, answer).tap();
}

test("a family's table: started, joined by code, filled by itself, and ended by its owner", async ({
  page: owner,
  device,
}) => {
  const guest = await device();
  await openToday(owner);
  await openToday(guest);
  await openFromMenu(owner, "Start a group");
  await owner.getByLabel("Your name").fill("Sam");
  await button(owner, "Start the group").tap();
  await expect(owner.getByRole("alert")).toHaveText("Give the group a name.");
  await owner.getByLabel("Group name").fill(MARKUP);
  await button(owner, "Start the group").dblclick();
  await expect(heading(owner, MARKUP)).toBeVisible();
  const [code, path] = [await shownCode(owner), new URL(owner.url()).pathname];

  await winByTyping(guest);
  await follow(guest, "/join");
  await enterCode(guest, code);
  await join(guest, " sam");
  await expect(rows(guest)).toHaveText([/^1sam#2 you66$/, /^Sam#1 owner0$/]);

  const { puzzle } = await daily("in-and-out", TODAY, Date.now());
  await expect(guest.getByRole("main")).not.toContainText(puzzle.word.toUpperCase());

  await owner.getByRole("link", { name: "Play today's In And Out" }).tap();
  await giveUp(owner);
  await openProgress(owner);
  await owner.getByRole("main").getByRole("button", { name: "No points yet" }).tap();
  await expect(marks(rows(owner).last()).first()).toHaveAccessibleName(/^0 points\. Lost/);
  await openProgress(guest);
  await guest.getByRole("main").getByRole("button", { name: "1st of 2 this week · 6 points" }).tap();

  await rows(owner).first().getByRole("button").tap();
  await expect(rows(owner).first()).toContainText("Won · No mistakes");
  await confirm(rows(owner).first(), "Remove", "Remove");
  await expect(rows(owner)).toHaveCount(1);
  await guest.reload();
  await expect(heading(guest, "This class or group is closed")).toBeVisible();
  await button(owner, "Open it and invite").tap();
  expect(await shownCode(owner)).toBe(code);
  await guest.reload();
  await expect(guest.getByText("You are no longer in this group")).toBeVisible();
  await join(guest, "Kim");
  await confirm(guest, "Leave the group", "Leave");
  await expect(rows(guest)).toHaveCount(1);

  await confirm(owner, "Delete the group", "Delete");
  for (const page of [owner, guest]) {
    await follow(page, path);
    await expect(heading(page, "This group has been deleted")).toBeVisible();
  }
});

test("a daily that is won offline follows later, and the last table opens meanwhile", async ({
  device,
  ownSite,
}) => {
  const page = await device({ serviceWorkers: "allow" });
  const { id } = await ownSite.api("POST", "/groups", { title: "Family", name: "Kim" });
  await openToday(page, ownSite.url);
  await becomeOfflineReady(page);
  await follow(page, `/groups/${id}`);
  await join(page, "Sam");
  await ownSite.stop();
  await open(page, ownSite.url);
  await winByTyping(page);
  await page.goto(`${ownSite.url}/groups/${id}`);
  await expect(page.getByText("as you last saw it")).toBeVisible();
  await expect(rows(page)).toHaveText([/^Kim/, /^Sam/]);

  await ownSite.restart();
  await expect(rows(page).first()).toHaveText(/^1Sam you66$/, { timeout: 45_000 });
  await expect(page.getByText("as you last saw it")).toHaveCount(0, { timeout: 45_000 });
  await button(page, "Previous day").tap();
  await expect(marks(rows(page)).first()).toHaveAccessibleName("Not played");
  await button(page, "Next day").tap();
  await expect(page.getByRole("heading", { name: "Today" })).toBeVisible();
});

test("a seat follows a linked device, and deleting my data erases it and hands the group on", async ({
  page: phone,
  device,
  site,
}) => {
  const laptop = await device();
  await openToday(phone);
  await openToday(laptop);
  await follow(phone, "/groups");
  await phone.getByLabel("Group name").fill("Family");
  await phone.getByLabel("Your name").fill("Sam");
  await button(phone, "Start the group").tap();
  await expect(heading(phone, "Family")).toBeVisible();
  const path = new URL(phone.url()).pathname;
  await site.api("POST", `${path}/members`, { name: "Kim" });
  const table = () => site.api("GET", `${path}?date=${TODAY}`);

  await linkDevices(phone, laptop);
  await phone.close();
  await winByTyping(laptop);
  await expect.poll(async () => (await table()).members[0]).toMatchObject({ name: "Sam", week: 6 });
  await openDataScreen(laptop);
  await confirm(laptop, "Delete my data", "Delete everything");
  await expect(laptop.getByText("Your data has been deleted")).toBeVisible();
  expect(await table()).toMatchObject({ owner: 1, members: [{ name: "Kim" }] });
});

test("a member whose clock was 3 days ahead at joining is counted once it is right", async ({
  page,
  site,
}) => {
  const { id } = await site.api("POST", "/groups", { title: "Family", name: "Kim" });
  await setTime(page, `${addDays(TODAY, 3)}T12:00Z`);
  await page.goto(`/groups/${id}`);
  await join(page, "Sam");
  await openToday(page);
  await winByTyping(page);
  const table = () => site.api("GET", `/groups/${id}?date=${TODAY}`);
  await expect.poll(async () => (await table()).members[0]).toMatchObject({ name: "Sam", week: 6 });
});

test("a full group and an unknown one say so, and a new day brings its own table", async ({ page, site }) => {
  const { id } = await site.api("POST", "/groups", { title: "School" });
  for (let seat = 0; seat < 60; seat++)
    await site.api("POST", `/groups/${id}/members`, { name: `Pupil ${seat}` });
  await setTime(page, `${TODAY}T23:59Z`);
  await page.goto(`/groups/${id}`);
  await expect(page.getByText("This group is full: it has 60 members.")).toBeVisible();
  const tomorrows = page.waitForResponse(`**/groups/${id}?date=${addDays(TODAY, 1)}`);
  await setTime(page, `${addDays(TODAY, 1)}T00:01Z`);
  await tomorrows;
  await expect(page.getByRole("heading", { name: "Today" })).toBeVisible();
  for (const unknown of ["0".repeat(32), id.slice(0, 9)]) {
    await follow(page, `/groups/${unknown}`);
    await expect(heading(page, "No such group")).toBeVisible();
  }
});

test("when the previous day cannot be fetched, Next day goes on from the day on screen", async ({
  page,
  site,
}) => {
  const { id } = await site.api("POST", "/groups", { title: "Family", name: "Kim" });
  await setTime(page, `${TODAY}T12:00Z`);
  await page.goto(`/groups/${id}`);
  await button(page, "Previous day").tap();
  await expect(page.getByRole("heading", { name: "Today" })).toHaveCount(0);
  await page.route("**/api/**", (route) => route.abort());
  await button(page, "Previous day").tap();
  await expect(page.getByText("as you last saw it")).toBeVisible();
  await button(page, "Next day").tap();
  await expect(page.getByRole("heading", { name: "Today" })).toBeVisible();
});

test("names that begin alike show their second word on a phone", async ({ page, site }) => {
  const { id } = await site.api("POST", "/groups", { title: "Family", name: "Grandma Josephine" });
  await site.api("POST", `/groups/${id}/members`, { name: "Grandma Margaret" });
  await page.goto(`/groups/${id}`);
  await expect(rows(page)).toHaveCount(2);
  const cut = await rows(page)
    .locator("bdi")
    .evaluateAll((names) => names.filter((name) => name.scrollWidth > name.clientWidth).length);
  expect(cut).toBe(0);
});

test("a player with two seats in a group is not tied with themselves", async ({ page, device, site }) => {
  const laptop = await device();
  const { id } = await site.api("POST", "/groups", { title: "Family", name: "Kim" });
  for (const each of [page, laptop]) {
    await openToday(each);
    await follow(each, `/groups/${id}`);
    await join(each, "Sam");
  }
  await linkDevices(page, laptop);
  await winByTyping(page);
  const table = () => site.api("GET", `/groups/${id}?date=${TODAY}`);
  await expect.poll(async () => (await table()).members.map(({ week }) => week)).toEqual([6, 6, 0]);
  await openProgress(page);
  await expect(page.getByRole("main").getByText(/^1st of 3 this week/)).toBeVisible();
});

test("a member is led through the dailies of the group's language, and then to their own", async ({
  page,
  site,
}) => {
  const { id } = await site.api("POST", "/groups", { title: "Familia", name: "Ana", language: "es" });
  await setTime(page, `${TODAY}T12:00Z`);
  await page.goto(`/groups/${id}`);
  await join(page, "Bo");
  await page.getByRole("link", { name: "Play today's In And Out" }).tap();
  await giveUp(page);
  await button(page, "On to Jumble").tap();
  await expect(page).toHaveURL(`/es/jumble/${TODAY}`);
  await giveUp(page);
  await changeScreen(page, () => button(page, "On to Climb").tap());
  await expect(page).toHaveURL(`/es/climb/${TODAY}`);
  await giveUp(page);
  await expect(button(page, "Today's daily")).toBeVisible();
});
