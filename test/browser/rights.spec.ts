// Losing, inheriting and getting back groups and classes.
import { listPath } from "../../web/navigation/links.ts";
import { listOf } from "../web/simulation/fixtures.ts";
import { stored } from "./database.ts";
import { expect, test } from "./fixtures.ts";
import { heading, shownCode } from "./linking.ts";
import { button, giveUp, open } from "./player.ts";
import { follow } from "./screens.ts";
import { slowLink } from "./slow-link.ts";

const LIST = listOf("Week 12", [{ word: "planet" }]);

const notice = (page) => page.locator(".notice");

async function keptOn(page) {
  const tables = ["memberships", "notes", "runs", "outbox"];
  return JSON.stringify(await Promise.all(tables.map((table) => stored(page, table))));
}

async function join(page, url, name) {
  await page.goto(url);
  await page.getByLabel("Your name").fill(name);
  await button(page, "Join the group").tap();
  await expect(page.locator(".group-table").getByText("you", { exact: true })).toBeVisible();
}

async function finishAs(page, name) {
  await page.getByLabel("Your name").fill(name);
  await button(page, "Start").tap();
  await giveUp(page);
  await button(page, "See how you did").tap();
  await expect(page.getByText("Your teacher has your results")).toBeVisible();
}

async function startClass(page, url = "") {
  await page.goto(url + listPath(LIST));
  await page.getByRole("button", { name: /^Share with (a|another) class/ }).tap();
  await button(page, "Delete the class").waitFor();
  return new URL(page.url()).pathname;
}

test("a member who inherits a group is told, renames the group and removes a member, who is told once and stays out", async ({
  page: heir,
  device,
  site,
}) => {
  using slow = await slowLink(site, 200);
  const guest = await device();
  const { id, token } = await site.api("POST", "/groups", { title: "Family", name: "Ada" });
  const path = `/groups/${id}`;
  await join(heir, slow.url + path, "Heir");
  await join(guest, path, "Guest");
  await site.api("DELETE", `${path}/members/0?forget=true`, undefined, token);
  await heir.reload();
  await expect(notice(heir)).toHaveText("You are now the owner of “Family”.");

  await button(heir, "Rename the group").tap();
  await heir.getByLabel("Group name").fill("Cousins");
  await button(heir, "Save").dblclick();
  await expect(heading(heir, "Cousins")).toBeVisible();
  await guest.reload();
  await expect(heading(guest, "Cousins")).toBeVisible();
  await guest.goto("about:blank");
  await button(heir, "Guest").tap();
  await button(heir, "Remove").tap();
  await button(heir, "Remove").dblclick();
  await expect(button(heir, "Open it and invite")).toBeVisible();

  await open(guest);
  await expect(notice(guest)).toHaveText("You have been removed from “Cousins”.");
  await expect.poll(() => keptOn(guest)).not.toMatch(/Cousins|Heir/);
  // The device remembers its own name for the next form, but not as this group's.
  expect(JSON.stringify(await stored(guest, "memberships"))).not.toContain("Guest");
  await guest.goto(path);
  await expect(heading(guest, "This class or group is closed")).toBeVisible();
  await expect(notice(guest)).toHaveCount(0);
});

test("a pupil who has finished and is removed is told and joins again, and a deleted class leaves no name", async ({
  page,
  site,
}) => {
  const { id, token } = await site.api("POST", "/groups", { title: LIST.title, list: LIST });
  const path = `/groups/${id}`;
  await page.goto(path);
  await finishAs(page, "Zelda");
  await site.api("DELETE", `${path}/members/0`, undefined, token);
  await button(page, "Play all again").tap();
  await giveUp(page);
  await button(page, "See how you did").tap();
  await expect(page.getByText("You are no longer in this class")).toBeVisible();
  await expect(notice(page)).toContainText("Zelda has been removed from “Week 12”");
  await button(page, "Dismiss").tap();

  await follow(page, path);
  await finishAs(page, "Zelda");
  await site.api("DELETE", path, undefined, token);
  await open(page);
  await expect(notice(page)).toHaveText("“Week 12” has been deleted.");
  await expect.poll(() => keptOn(page)).not.toMatch(/Zelda|Week 12/);
});

test("a class, its pupil and their result come back to a server that is restored from before them", async ({
  page: teacher,
  device,
  ownSite,
}) => {
  const pupil = await device();
  const path = await startClass(teacher, ownSite.url);
  await pupil.goto(ownSite.url + path);
  await finishAs(pupil, "Zelda");
  // An open page of the teacher's would restore the class before the pupil has missed it.
  await teacher.goto("about:blank");
  await ownSite.loseData();
  await pupil.reload();
  await expect(pupil.getByText("Your results will go to your teacher")).toBeVisible();
  await teacher.goto(ownSite.url + path);
  await expect.poll(async () => (await ownSite.api("GET", path)).title).toBe(LIST.title);
  await pupil.reload();
  await expect(pupil.getByText("Your teacher has your results")).toBeVisible();
  await teacher.getByRole("radio", { name: "Results" }).check();
  await expect(teacher.getByText("1 pupil · 1 finished")).toBeVisible();
});

test("the shelf has the classes of one day newest first", async ({ page }) => {
  const codes = [];
  while (codes.length < 4) {
    await startClass(page);
    codes.unshift(new RegExp(await shownCode(page)));
  }
  await follow(page, "/shelf");
  await expect(page.getByRole("button", { name: /^Week 12 Shared/ })).toHaveText(codes);
});
