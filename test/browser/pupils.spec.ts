// A pupil in a class of many lists, on their own devices and on a shared one.
import { addDays, localDate } from "../../shared/dates.ts";
import { stored } from "./database.ts";
import { expect, test } from "./fixtures.ts";
import {
  becomeOfflineReady,
  button,
  comeBack,
  enterOnward,
  giveUp,
  open,
  openFromMenu,
  playTiles,
  takeTime,
} from "./player.ts";
import { follow } from "./screens.ts";
import { slowLink } from "./slow-link.ts";

const heading = (page, name) => page.getByRole("heading", { name });
const item = (page, name) => page.getByRole("main").getByRole("button", { name });
const place = (page) => page.locator(".run-heading b");
const stage = (page, name) => page.locator(`[data-stage=${name}] button`);

async function newClass(site) {
  const { id, token } = await site.api("POST", "/groups", { title: "3B", class: true });
  const path = `/groups/${id}`;
  const ask = (method, part, body?) => site.api(method, path + part, body, token);
  return {
    path,
    ask,
    set(listId, entries, more?) {
      const list = { title: `Week ${listId}`, game: "jumble", showClues: true };
      list.entries = entries.map((entry) => (entry.word ? entry : { word: entry }));
      return ask("PUT", `/lists/${listId}`, { list, ...more });
    },
    cards: async (...names) => (await ask("POST", "/roster", { names })).members.map(({ code }) => code),
    /** Each pupil's name, and their points for each list. */
    marks: async () =>
      (await ask("GET", "/marks")).members.map(({ name, marks }) =>
        [name, ...marks.map(({ points }) => points)].join(" "),
      ),
  };
}

async function solve(page, at, word) {
  await expect(place(page)).toHaveText(at);
  await page.keyboard.type(word);
  await heading(page, "You won").waitFor();
  await enterOnward(page);
}

async function giveName(page, name) {
  await page.getByLabel("Your name").fill(name);
  await button(page, "Start").tap();
}

test.beforeEach(({ page }) => takeTime(page));

test("at 200 ms latency a pupil's card works on a second device, their name alone does not, and a corrected word reaches both", async ({
  page,
  device,
  site,
}) => {
  using link = await slowLink(site, 200);
  const today = localDate(new Date());
  const school = await newClass(site);
  await school.set("1", ["planet"], { due: addDays(today, -3) });
  await school.set("2", ["planet", "brige", { word: "cloud", clue: "It snows" }], { due: addDays(today, 3) });
  await school.set("3", ["secret"], { opens: addDays(today, 7) });
  const [card] = await school.cards("Ada");

  await page.goto(`${link.url}/join/${card}`);
  await expect(heading(page, "Hello, Ada!")).toBeVisible();
  await expect(stage(page, "open")).toHaveText([/^Week 2 Due .*3 words/]);
  await expect(stage(page, "late")).toHaveText([/^Week 1 Was due/]);
  const history = await page.evaluate(() => navigation.entries().map(({ url }) => url));
  expect(
    JSON.stringify([history, await stored(page, "notes"), await stored(page, "memberships")]),
  ).not.toContain(card);
  await item(page, "Week 2").dblclick();
  await solve(page, "1 of 3", "planet");
  await expect(place(page)).toHaveText("2 of 3");
  await giveUp(page);
  await button(page, "Next word").tap();
  await expect(place(page)).toHaveText("3 of 3");
  await playTiles(page, "c");

  const phone = await device();
  await phone.goto(link.url + school.path);
  await giveName(phone, "ada");
  await expect(heading(phone, /Is that you\?/)).toBeVisible();
  await button(phone, "Yes, that is me").dblclick();
  await expect(phone.getByRole("main").getByRole("alert")).toContainText("uses a card");
  await phone.getByRole("main").getByRole("link", { name: /card/ }).tap();
  await phone.getByRole("textbox").fill(card);
  await phone.keyboard.press("Enter");
  await expect(stage(phone, "open")).toHaveText([/2 of 3 words done/]);
  await item(phone, "Week 2").tap();
  await expect(place(phone)).toHaveText("3 of 3");

  const mends = [{ from: "brige", to: "bridge" }];
  await school.set("2", ["planet", "bridge", { word: "cloud", clue: "It rains" }], { mends });
  for (const each of [page, phone]) await expect(each.locator(".note")).toContainText("It rains");
  await solve(page, "3 of 3", "loud");
  await expect(page.locator(".run-words li").last()).toHaveText(/^BRIDGE Your teacher corrected/);
  await expect(page.getByText("Your teacher has your results.")).toBeVisible();
  expect(await school.marks()).toEqual(["Ada 0 18 0"]);

  await school.ask("PATCH", "/members/0", { name: "Ada L" });
  await expect(page.getByText("Ada now plays as Ada L")).toBeVisible();
  await school.ask("POST", "/members/0/code");
  await expect(page.getByText("This device can no longer send your results")).toBeVisible();
});

test("on a shared tablet each pupil has their own lists and practice offline, and Resume asks who is playing", async ({
  device,
  site,
}) => {
  const school = await newClass(site);
  await school.set("1", ["planet"]);
  await school.set("2", ["planet", "cloud"]);
  const [card] = await school.cards("Ada");
  const tablet = await device({ serviceWorkers: "allow" });
  await takeTime(tablet);
  await open(tablet);
  await becomeOfflineReady(tablet);
  await follow(tablet, "/join");
  await tablet.getByRole("textbox").fill(card.toLowerCase().replaceAll("-", " "));
  await tablet.keyboard.press("Enter");
  await expect(stage(tablet, "open")).toHaveCount(2);
  await expect.poll(() => stored(tablet, "outbox")).toEqual([]);

  await tablet.context().setOffline(true);
  await tablet.goto("/");
  await openFromMenu(tablet, "Word lists");
  await item(tablet, "3B").tap();
  await item(tablet, "Ada").tap();
  await item(tablet, "Week 1").tap();
  await expect(place(tablet)).toHaveText("1 of 1");
  await giveUp(tablet);
  await button(tablet, "See how you did").tap();
  await button(tablet, "My lists").tap();
  await item(tablet, "Practise 1 word").tap();
  await solve(tablet, "1 of 1", "planet");
  await button(tablet, "Next pupil").tap();

  await giveName(tablet, "Bo");
  await expect(stage(tablet, "open")).toHaveCount(2);
  await expect(item(tablet, "Practise")).toHaveCount(0);
  await item(tablet, "Week 2").tap();
  await solve(tablet, "1 of 2", "planet");
  await expect(place(tablet)).toHaveText("2 of 2");
  await playTiles(tablet, "c");
  await button(tablet, "Pause").tap();
  await tablet.getByRole("link", { name: "Jumble" }).tap();
  await button(tablet, "Resume: List").tap();
  await expect(heading(tablet, "Who is playing?")).toBeVisible();
  await item(tablet, "Ada").tap();
  await stage(tablet, "done").tap();
  await expect(button(tablet, "Retry 1 word")).toBeVisible();

  await tablet.context().setOffline(false);
  await comeBack(tablet);
  await expect.poll(school.marks).toEqual(["Ada 0 0", "Bo 0 6"]);
  expect((await school.ask("GET", "/marks")).members.map(({ done }) => done)).toEqual([1, 1]);
});

test("another pupil of the same name adds a letter, and a key restores the class and stays nowhere", async ({
  page,
  device,
  site,
}) => {
  const school = await newClass(site);
  await school.set("1", ["planet"]);
  await school.cards("Ada", "Ada B");
  await page.goto(school.path);
  await giveName(page, "Ada");
  await button(page, "No, I am someone else").tap();
  await giveName(page, "Ada B");
  await expect(heading(page, /called Ada B/)).toBeVisible();
  await button(page, "No, I am someone else").tap();
  await giveName(page, "Ada C");
  await solve(page, "1 of 1", "planet");
  await expect.poll(school.marks).toEqual(["Ada 0", "Ada B 0", "Ada C 6"]);

  const { key } = await school.ask("POST", "/key");
  const laptop = await device();
  await laptop.route("**/api/v1/codes/*", (route) => route.abort(), { times: 1 });
  await laptop.goto(`/join/${key}`);
  await expect(laptop.getByRole("main").getByRole("alert")).not.toBeEmpty();
  await expect(laptop).toHaveURL(/\/join$/);
  await laptop.getByRole("textbox").press("Enter");
  await expect(laptop.getByRole("radio", { name: "Results" })).toBeAttached();
  await expect(laptop).toHaveURL(new RegExp(`${school.path}$`));
  expect(await stored(laptop, "memberships")).toMatchObject([{ role: "owner", state: "active" }]);
  expect(JSON.stringify([await stored(laptop, "notes"), await stored(laptop, "memberships")])).not.toContain(
    key,
  );
});
