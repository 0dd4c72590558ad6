import { challengePath } from "../../shared/links/fragment.ts";
import { listPath, wayPath } from "../../web/navigation/links.ts";
import { axeFaults } from "./axe.ts";
import { test as base, expect } from "./fixtures.ts";
import { SANDBOX, snippet, startHost } from "./host.ts";
import {
  becomeOfflineReady,
  button,
  caption,
  choose,
  expectTried,
  key,
  open,
  openFromMenu,
  result,
  setTime,
  sheet,
  tapKeys,
} from "./player.ts";

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  host: async ({}, use) => {
    const host = await startHost();
    await use(host);
    host.stop();
  },
  /** Opens a host's page with that embed alone, and gives its frame. */
  embed: ({ page, host, site }, use) =>
    use(async (path, attributes?) => {
      await page.goto(host.publish(snippet(`${site.url}/embed${path}`, attributes)));
      return page.frames()[1];
    }),
});

const CAR = challengePath({ game: "in-and-out", language: "en", word: "car" });
const LIST = {
  title: 'Pets "<b>" & co',
  game: "jumble",
  language: "en",
  showClues: false,
  entries: [{ word: "horse", clue: "It neighs" }, { word: "rabbit" }],
};
const SIX_ROWS = challengePath({
  game: "riddle",
  language: "en",
  question: "What did the baker say to the customer who wanted to pay for the bread next week?",
  answer: "no dough no bread",
  rows: [
    { word: "noodle", scramble: "ledono", circled: [0, 1, 3] },
    { word: "though", scramble: "ghutoh", circled: [2, 3, 4] },
    { word: "honest", scramble: "stenoh", circled: [0, 1, 2] },
    { word: "bridge", scramble: "gidreb", circled: [0, 1] },
    { word: "earth", scramble: "thare", circled: [0, 1] },
    { word: "daily", scramble: "lydia", circled: [0] },
  ],
});

const heard = (page) => page.evaluate(() => window.heard);
const hostState = (page) => page.evaluate(() => [document.activeElement.tagName, scrollY, history.length]);

async function giveUp(frame) {
  await button(frame, "Give up").tap();
  await button(sheet(frame), "Give up").tap();
  await expect(result(frame)).toBeVisible();
}

test("a sandboxed embed plays across a reload, tells its host once, and offers its address", async ({
  page,
  embed,
  site,
}) => {
  await embed(CAR, SANDBOX);
  const frame = page.frameLocator("iframe");
  await key(frame, "c").tap();
  await expectTried(frame, "c");
  await page.reload();
  await expectTried(frame, "c");
  await button(frame, "How to play").tap();
  await expect(sheet(frame).locator(".worked")).toBeVisible();
  expect(await axeFaults(page.frames()[1])).toEqual([]);
  await page.keyboard.press("Escape");
  await expect(sheet(frame)).toHaveCount(0);
  await page.keyboard.type("ar");
  await expect(result(frame)).toContainText("You won");
  await frame.locator("header a").tap();
  await expect(sheet(frame).getByRole("textbox")).toHaveValue(site.url + CAR);
  await expect
    .poll(() => heard(page))
    .toEqual([{ source: "pocketword", game: "in-and-out", status: "won", mistakes: 0, hints: 0 }]);

  await page.reload();
  await expect(result(frame)).toContainText("You won");
  expect(await heard(page)).toEqual([]);
});

test("it opens the same puzzle in the app, in a new tab", async ({ page, embed, site }) => {
  const frame = await embed("/tr/jumble/2026-03-09?theme=dark&lang=de");
  await expect(frame.locator("html")).toHaveAttribute("data-theme", "dark");
  const opened = page.context().waitForEvent("page");
  await frame.getByRole("link", { name: "In Pocketword öffnen" }).tap();
  const tab = await opened;
  await expect(tab).toHaveURL(`${site.url}/tr/jumble/2026-03-09`);
  await expect(caption(tab)).toContainText("Turkish");
});

test("it leaves the host its focus, its scroll position and its history", async ({ page, host, site }) => {
  const paths = [SIX_ROWS, wayPath(LIST, "spell"), CAR];
  const frames = paths.map((path) => snippet(`${site.url}/embed${path}`)).join("");
  await page.goto(host.publish(`<input autofocus><div style="height:2000px"></div>${frames}`));
  const [, , length] = await hostState(page);
  const [riddle, spell, car] = [0, 1, 2].map((index) => page.frameLocator("iframe").nth(index));
  for (const frame of [riddle, spell, car]) await expect(frame.locator(".stage")).toBeVisible();
  expect(await hostState(page)).toEqual(["INPUT", 0, length]);

  // The reader has just the foot of the riddle in view, and its answer is above that.
  await page.evaluate(() => scrollTo(0, document.querySelector("iframe").offsetTop + 400));
  const [, top] = await hostState(page);
  await giveUp(riddle);
  expect(await hostState(page)).toEqual(["IFRAME", top, length]);

  // Now the riddle loads with its ending.
  await page.evaluate(() => scrollTo(0, 0));
  await page.reload();
  await expect(result(riddle)).toBeVisible();
  await page.keyboard.type("mine");
  await expect(page.locator("input")).toHaveValue("mine");
  expect(await hostState(page)).toEqual(["INPUT", 0, length]);
});

test("two of one puzzle each keep their own game, and a click gives one the keyboard", async ({
  page,
  host,
  site,
}) => {
  await page.goto(host.publish(snippet(`${site.url}/embed${CAR}`).repeat(2)));
  const [one, other] = [0, 1].map((index) => page.frameLocator("iframe").nth(index));
  await key(one, "c").click();
  await key(other, "a").click();
  await page.keyboard.press("z");
  await expectTried(other, "az");
  await page.reload();
  await expectTried(one, "c");
  await expectTried(other, "az");
});

test("a list plays to its summary when all storage throws", async ({ page, embed }) => {
  await page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage", "indexedDB", "caches"])
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Access is denied", "SecurityError");
        },
      });
  });
  const frame = await embed(listPath(LIST));
  await button(frame, "Clue").tap();
  await expect(frame.locator(".note")).toContainText("It neighs");
  await page.keyboard.type("horse");
  await button(frame, "Next word").tap();
  await expect(frame.locator(".heading")).toContainText("2 of 2");
  await giveUp(frame);
  await button(frame, "See how you did").tap();
  await expect(frame.locator(".headline")).toHaveText("1 of 2 solved");
  await expect.poll(() => heard(page)).toMatchObject([{ status: "won", hints: 1 }, { status: "lost" }]);
  await button(frame, "Play all again").tap();
  await expect(frame.locator(".heading")).toContainText("1 of 2");
});

test("a list comes back on its word, and damaged progress is left behind", async ({ page, embed }) => {
  const frame = await embed(wayPath(LIST, "in-and-out"));
  await tapKeys(frame, "horse");
  await button(frame, "Next word").tap();
  await tapKeys(frame, "r");
  await expectTried(frame, "r");
  await page.reload();
  await expectTried(page.frames()[1], "r");
  await page.frames()[1].evaluate(() => {
    localStorage["pocketword.embeds"] = localStorage["pocketword.embeds"].replace('"h"', "7");
  });
  await page.reload();
  await expect(page.frames()[1].locator(".heading")).toContainText("1 of 2");
});

test("a daily gives way to the next day's, but not in mid-game", async ({ page, embed }) => {
  await setTime(page, "2026-03-09T12:00Z");
  const frame = await embed("/in-and-out");
  await expect(caption(frame)).toHaveText("Daily · Mar 9");
  await setTime(page, "2026-03-10T12:00Z");
  await expect(caption(frame)).toHaveText("Daily · Mar 10");
  await tapKeys(frame, "e");
  await setTime(page, "2026-03-11T12:00Z");
  await frame.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await giveUp(frame);
  await expect(caption(frame)).toHaveText("Daily · Mar 10");
  await button(frame, "Today's daily").tap();
  await expect(caption(frame)).toHaveText("Daily · Mar 11");
});

test("every game fits its frame from 320 to 900 px, in German", async ({ page, embed }) => {
  const paths = [
    "/in-and-out/2026-03-09",
    "/jumble/2026-03-09",
    "/de/climb/2027-01-02",
    SIX_ROWS,
    wayPath(LIST, "spell"),
    wayPath(LIST, "climb"),
  ];
  await setTime(page, "2027-01-05T12:00Z");
  for (const path of paths) {
    const frame = await embed(path.replace(/#|$/, "?lang=de$&"));
    await expect(frame.locator(".stage").first()).toBeVisible();
    for (const state of ["playing", "over"]) {
      if (state === "over") {
        await button(frame, "Aufgeben").click();
        await button(sheet(frame), "Aufgeben").click();
        await expect(result(frame)).toBeVisible();
      }
      for (const width of [320, 480, 700, 900]) {
        await page.setViewportSize({ width, height: 740 });
        const size = () =>
          frame.evaluate(() => [
            innerWidth,
            document.documentElement.scrollWidth,
            document.documentElement.scrollHeight,
          ]);
        await expect.poll(size, `${path} ${state}`).toEqual([width, width, 640]);
      }
    }
  }
});

test("no other address can be framed, or reached from an embed", async ({ page, host, site, embed }) => {
  for (const [path, title] of [
    ["/privacy", "There is no puzzle here"],
    ["/challenge#2.x", "This link is damaged"],
    ["/jumble/1999-01-01", "No such daily"],
  ]) {
    const frame = await embed(path);
    await expect(frame.getByRole("heading")).toHaveText(title);
    await expect(frame.getByRole("link")).toHaveAttribute("href", `${site.url}/`);
  }

  // Not the usual page, which fails a test at any breach of the policy.
  const plain = await page.context().browser().newPage();
  const refused = ["/", "/privacy", "/embed.html", "/api/docs", "/api/v1/nothing", "/assets/missing.js"];
  await plain.goto(
    host.publish([`/embed${CAR}`, ...refused].map((path) => snippet(site.url + path)).join("")),
  );
  const addresses = () =>
    plain
      .frames()
      .slice(1)
      .map((frame) => frame.url());
  const ERROR = "chrome-error://chromewebdata/";
  await expect.poll(addresses).toEqual([`${site.url}/embed${CAR}`, ...refused.map(() => ERROR)]);
  const frame = plain.frames()[1];
  expect(
    await frame.evaluate(() =>
      fetch("/api/v1/health").then(
        () => "reached",
        () => "refused",
      ),
    ),
  ).toBe("refused");
  await frame.evaluate(() => location.assign("/privacy"));
  await expect.poll(() => addresses()[0]).toBe(ERROR);
  await plain.close();
});

test("a list's page gives the code for the chosen way and theme, with a preview", async ({ page, site }) => {
  await page.goto(listPath(LIST));
  await page.getByRole("button", { name: /^Embed/ }).tap();
  await choose(page, "In And Out");
  await choose(page, "Dark");
  const attributes = await page
    .getByLabel("Code for your page")
    .evaluate(({ value }) =>
      [
        ...new DOMParser().parseFromString(value.replace(/ style="[^"]*"/, ""), "text/html").body.childNodes,
      ].map(({ src, title }) => ({ src, title })),
    );
  const src = `${site.url}/embed${wayPath(LIST, "in-and-out").replace("#", "?theme=dark#")}`;
  expect(attributes).toEqual([{ src, title: LIST.title }]);
  await expect(page.locator("iframe")).toHaveAttribute("src", src);
  await expect(page.frameLocator("iframe").locator(".keyboard")).toBeVisible();
});

test("on the app's own site, an embed opens no database and writes only its own key", async ({ page }) => {
  await page.goto(`/embed${CAR}`);
  await tapKeys(page, "car");
  await expect(result(page)).toContainText("You won");
  const stored = await page.evaluate(async () => [
    Object.keys(localStorage),
    await indexedDB.databases(),
    await navigator.serviceWorker.getRegistrations(),
  ]);
  expect(stored).toEqual([["pocketword.embeds"], [], []]);
});

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("the menu previews a daily, and says so when it is offline", async ({ page, ownSite }) => {
    await open(page, `${ownSite.url}/jumble`);
    await becomeOfflineReady(page);
    await openFromMenu(page, "Embed");
    await expect(page.getByLabel("Code for your page")).toHaveValue(/src="[^"]+\/embed\/jumble"/);
    await expect(page.frameLocator("iframe").locator(".embed-bar")).toContainText("Jumble");
    expect(await axeFaults(page)).toEqual([]);
    await ownSite.stop();
    await page.getByLabel("Language of the words").selectOption("tr");
    await expect(sheet(page)).toContainText("The preview needs the network");
    await expect(page.getByLabel("Code for your page")).toHaveValue(/\/embed\/tr\/jumble"/);
  });
});
