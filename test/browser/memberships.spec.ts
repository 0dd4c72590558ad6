// Starting and joining groups, classes and races, when the network, the storage or a finger lets the player down.
import { listPath } from "../../web/navigation/links.ts";
import { listOf } from "../web/simulation/fixtures.ts";
import { stored } from "./database.ts";
import { breakStorage } from "./faulty-storage.ts";
import { expect, test } from "./fixtures.ts";
import { shownCode } from "./linking.ts";
import { button, comeBack, deleteEverything, indicator, open, sheet, takeTime } from "./player.ts";
import { hostRace, joinRace } from "./racer.ts";
import { changeScreen, follow } from "./screens.ts";
import { slowLink } from "./slow-link.ts";

const LIST = listOf("Week 12", [{ word: "planet" }, { word: "bridge" }]);
const NAME = "Zed";
const ADMISSIONS = /\/api\/v1\/(groups|races)(\/[^/]+\/(members|players|rematch))?$/;

async function named(page, url, label) {
  await follow(page, url);
  await page.getByLabel("Your name").fill(NAME);
  return button(page, label);
}

async function newGroup(site, details) {
  return `/groups/${(await site.api("POST", "/groups", { title: "Theirs", ...details })).id}`;
}

const pathOf = (url) => new URL(url).pathname;

/** `reach` gives the button that asks, and `inside` is what shows once the player is in. */
const WAYS = {
  "starting a group": {
    async reach(page) {
      const ask = await named(page, "/groups", "Start the group");
      await page.getByLabel("Group name").fill("Family");
      return ask;
    },
    inside: (page) => button(page, "Delete the group"),
  },
  "joining a group": {
    reach: async (page, site) => named(page, await newGroup(site, { name: "Kim" }), "Join the group"),
    inside: (page) => button(page, "Leave the group"),
    getsInUnasked: true,
  },
  "sharing with a class": {
    async reach(page) {
      await follow(page, listPath(LIST));
      return page.getByRole("button", { name: /^Share with (a|another) class/ });
    },
    inside: (page) => button(page, "Delete the class"),
  },
  "starting as a pupil": {
    reach: async (page, site) => named(page, await newGroup(site, { list: LIST }), "Start"),
    inside: (page) => button(page, "Pause"),
    getsInUnasked: true,
  },
  "creating a race": {
    reach: (page) => named(page, "/races", "Create the race"),
    inside: (page) => button(page, "Leave"),
  },
  "hosting one's own list without a seat": {
    async reach(page) {
      await follow(page, listPath(LIST).replace("/list#", "/lists/copy#"));
      await changeScreen(page, () => button(page, "Save the list").tap());
      await follow(page, "/races");
      await page.getByRole("radio", { name: "I only host" }).check();
      await page.getByLabel("Words").selectOption(LIST.title);
      return button(page, "Create the race");
    },
    inside: (page) => page.locator(".big-screen .code"),
  },
  "joining a race": {
    reach: async (page, site) => named(page, pathOf((await hostRace(site)).url), "Join the race"),
    inside: (page) => button(page, "Leave"),
  },
  "a rematch": {
    async reach(page, site) {
      const race = await hostRace(site);
      await (await named(page, pathOf(race.url), "Join the race")).tap();
      await button(page, "Leave").waitFor();
      await race.start();
      await button(page, "Give up").tap();
      await button(sheet(page), "Give up").tap();
      await race.giveUpAll();
      return page.getByRole("button", { name: /rematch$/i });
    },
    inside: (page) => button(page, "Leave"),
  },
};

/** Notes the path of each group or race that admits the page, with the seat. While `isLosing`, no reply arrives. */
async function watchAdmissions(page) {
  const watch = { isLosing: false, seats: new Map() };
  await page.route(ADMISSIONS, async (route) => {
    const { isLosing } = watch;
    const [, kind, asked] = /v1\/(\w+)\/?([^/]*)/.exec(route.request().url());
    const response = await route.fetch();
    const { id = asked, seat } = await response.json();
    if (response.ok()) watch.seats.set(`/${kind}/${id} ${seat}`, route.request().postDataJSON()?.token);
    await (isLosing ? route.abort() : route.fulfill({ response }));
  });
  return watch;
}

/** Taps the button, and waits until the server has acted on it. */
async function loseReply(page, watch, ask) {
  await ask.waitFor();
  const before = watch.seats.size;
  watch.isLosing = true;
  await ask.tap();
  await expect.poll(() => watch.seats.size).toBe(before + 1);
  await expect(page.locator("[aria-busy=true]")).toHaveCount(0);
}

test.beforeEach(({ page }) => takeTime(page));

for (const [name, { reach, inside, getsInUnasked }] of Object.entries(WAYS)) {
  test(`${name} can be repeated after a lost reply, and makes nothing twice`, async ({ page, site }) => {
    await open(page);
    const ask = await reach(page, site);
    const watch = await watchAdmissions(page);
    await loseReply(page, watch, ask);
    watch.isLosing = false;
    await comeBack(page);
    await expect
      .poll(async () => (await stored(page, "outbox")).map(({ to }) => to).join())
      .not.toContain("join/");
    if (!getsInUnasked) await ask.tap();
    await expect(inside(page)).toBeVisible();
    await page.reload();
    await expect(inside(page)).toBeVisible();
    expect(watch.seats.size).toBe(1);
  });
}

test("a group that could not be started is not made later unasked, so a corrected name makes one group", async ({
  page,
  site,
}) => {
  await open(page);
  const ask = await WAYS["starting a group"].reach(page);
  const watch = await watchAdmissions(page);
  await page.route(ADMISSIONS, (route) => route.abort(), { times: 1 });
  await ask.tap();
  await expect(page.getByRole("main").getByRole("alert")).not.toBeEmpty();
  expect(await stored(page, "outbox")).toEqual([]);
  await page.reload();
  await page.getByLabel("Group name").fill("The family");
  await ask.tap();
  await expect(page.getByRole("heading", { name: "The family" })).toBeVisible();
  expect(watch.seats.size).toBe(1);
  expect(await stored(page, "memberships")).toHaveLength(1);
  expect(await site.api("GET", pathOf(page.url()))).toMatchObject({ title: "The family" });
});

test("deleting my data erases every create and join whose reply was lost", async ({ page, site }) => {
  await open(page);
  const watch = await watchAdmissions(page);
  // The rematch comes first, because reaching it needs replies that are not lost.
  for (const { reach } of Object.values(WAYS).toReversed())
    await loseReply(page, watch, await reach(page, site));
  const held = () =>
    Promise.all(
      [...watch.seats].map(([seat, token]) => site.api("GET", seat.split(" ")[0], undefined, token)),
    );
  const isMine = (each) =>
    JSON.stringify(each).includes(`"${NAME}"`) || [each.title, each.list].includes(LIST.title);
  expect((await held()).map(isMine)).not.toContain(false);

  await page.goto("/privacy");
  await button(page, "Delete my data").tap();
  watch.isLosing = false;
  await button(page, "Delete everything").tap();
  await expect(page.getByText("Your data has been deleted")).toBeVisible();
  expect((await held()).filter(isMine)).toEqual([]);
});

test("deleting my data erases a party that was hosted without a seat, and my list from one that I left", async ({
  page,
  site,
}) => {
  await open(page);
  const { reach, inside } = WAYS["hosting one's own list without a seat"];
  await (await reach(page)).tap();
  await inside(page).waitFor();
  const hosted = pathOf(page.url());

  const create = await named(page, "/races", "Create the race");
  await page.getByLabel("Words").selectOption(LIST.title);
  await create.tap();
  await button(page, "Leave").waitFor();
  const left = pathOf(page.url());
  await site.api("POST", `${left}/players`, { name: "Ada" });
  await changeScreen(page, () => button(page, "Leave").tap());
  expect(await site.api("GET", left)).toMatchObject({ list: LIST.title, players: [{ name: "Ada" }] });

  await deleteEverything(page);
  await expect(page.getByText("Your data has been deleted")).toBeVisible();
  expect(await site.api("GET", hosted)).toMatchObject({ code: "not-found" });
  expect(await site.api("GET", left)).not.toHaveProperty("list");
});

const LASTING = ["starting a group", "joining a group", "sharing with a class"].map((name) => WAYS[name]);

test("with localStorage full, a group or a class is still the player's after a reload", async ({
  page,
  site,
}) => {
  await breakStorage(page, "localStorage is full");
  await open(page);
  for (const { reach, inside } of LASTING) {
    await (await reach(page, site)).tap();
    await inside(page).waitFor();
    await page.reload();
    await expect(inside(page)).toBeVisible();
  }
});

for (const how of ["the database is full", "the database is blocked"] as const) {
  test(`when ${how}, no group or class is made or joined, but pupils and racers play`, async ({
    page,
    site,
  }) => {
    await breakStorage(page, how);
    await open(page);
    const watch = await watchAdmissions(page);
    for (const { reach } of LASTING) {
      await (await reach(page, site)).tap();
      await expect(page.getByRole("main").getByRole("alert")).toContainText(
        "This device cannot store anything",
      );
    }
    await comeBack(page);
    for (const { reach, inside } of [WAYS["starting as a pupil"], WAYS["joining a race"]]) {
      await (await reach(page, site)).tap();
      await expect(inside(page)).toBeVisible();
    }
    expect(watch.seats.size).toBe(2);
  });
}

/** Messages that would wrongly show if a screen judged a membership before the server's reply had come. */
const WRONG = [
  "above already",
  "no longer in",
  "has removed you",
  "another device",
  "No such",
  "Return to your race",
];

/** Taps the button as fast as the page lets it, until it has gone. */
const keepTapping = (target) =>
  target.evaluate((element) => {
    const timer = setInterval(() => (element.isConnected ? element.click() : clearInterval(timer)));
  });

/** Gives a way to ask whether the page has shown a text at any moment from now on. */
async function watchText(page) {
  await page.evaluate(() => {
    window.shown = new Set();
    const note = () => window.shown.add(document.body.textContent);
    new MutationObserver(note).observe(document.body, {
      subtree: true,
      childList: true,
      characterData: true,
    });
  });
  return (text) => page.evaluate((text) => [...window.shown].some((each) => each.includes(text)), text);
}

for (const [name, { reach, inside }] of Object.entries(WAYS)) {
  test(`${name} at 200 ms latency happens once however often it is tapped, and shows no false message`, async ({
    page,
    site,
  }) => {
    using link = await slowLink(site, 200);
    await open(page, link.url);
    const ask = await reach(page, site);
    const watch = await watchAdmissions(page);
    const hasShown = await watchText(page);
    await keepTapping(ask);
    await expect(inside(page)).toBeVisible();
    for (const text of WRONG) expect(await hasShown(text), text).toBe(false);
    expect(watch.seats.size).toBe(1);
    expect((await stored(page, "memberships")).filter(({ state }) => state !== "active")).toEqual([]);
  });
}

test("linking at 200 ms latency survives repeated taps, and neither screen calls the code expired", async ({
  page,
  device,
  site,
}) => {
  using link = await slowLink(site, 200);
  const pages = [page, await device()];
  for (const each of pages) await open(each, link.url);
  const watches = await Promise.all(pages.map(watchText));
  await follow(page, "/link");
  await follow(pages[1], `/link#${await shownCode(page)}`);
  await keepTapping(button(pages[1], "Link"));
  for (const each of pages) await expect(each.getByText("Linked with 1 other device")).toBeVisible();
  for (const hasShown of watches) expect(await hasShown("has expired")).toBe(false);
  await pages[1].reload();
  await expect(indicator(pages[1])).toHaveText("Linked");
});

test("the way back to a race shows on other screens and after a reload, and never once it is left", async ({
  page,
  site,
}) => {
  using link = await slowLink(site, 200);
  const race = await hostRace(site);
  await joinRace(page, link.url + pathOf(race.url), NAME);
  const wayBack = page.getByRole("link", { name: "Return to your race" });
  await follow(page, "/jumble");
  await expect(wayBack).toBeVisible();
  await page.reload();
  await changeScreen(page, () => wayBack.tap());
  await button(page, "Leave").waitFor();
  const hasShown = await watchText(page);
  await button(page, "Leave").dblclick();
  await page.locator(".stage").waitFor();
  await stored(page, "notes");
  for (const text of WRONG) expect(await hasShown(text), text).toBe(false);
  expect((await race.snapshot()).players).toHaveLength(1);
});
