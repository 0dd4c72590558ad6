import { cp, mkdir, mkdtemp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { build } from "vite";
import { loadProfile } from "../formats/indexed-db.ts";
import { sampleProfile, sampleText } from "../formats/samples.ts";
import { cachedPaths } from "./caches.ts";
import { LAUNCH_OPTIONS, PHONE, WHOLE_BROWSER } from "./chromium.ts";
import { expect, test } from "./fixtures.ts";
import {
  becomeOfflineReady,
  button,
  caption,
  comeBack,
  currentGame,
  expectSynced,
  gameId,
  giveUp,
  hide,
  hideWord,
  nextGame,
  open,
  openFromMenu,
  result,
  setTime,
  sheet,
  shownWord,
  startNewGame,
  storedGames,
  tapKeys,
} from "./player.ts";
import { follow, inAndOut, jumble, play } from "./screens.ts";

/** A second real build, whose first script marks the page. Every script that imports it gets a new name. */
let nextBuild: string;

// Not a worker's fixture, for which Playwright would start another worker, browser and server.
test.beforeAll(async () => {
  nextBuild = await mkdtemp(join(tmpdir(), "pocketword-next-"));
  const transform = (code, id) =>
    id.endsWith("/main.tsx") ? `${code};document.documentElement.dataset.next = "";` : undefined;
  await build({
    root: "web",
    logLevel: "error",
    build: { outDir: nextBuild },
    plugins: [{ name: "mark", transform }],
  });
});

test.afterAll(() => rm(nextBuild, { recursive: true }));

test.use({ serviceWorkers: "allow" });

// In one worker, so that the second build is made once.
test.describe.configure({ mode: "default" });

const runsNext = (page) => page.locator("html[data-next] .stage");

async function startGame(page, site) {
  await open(page, `${site.url}/in-and-out`);
  await becomeOfflineReady(page);
  await play(page, inAndOut("planet"));
  await tapKeys(page, "pl");
}

async function startMidGame(page, site) {
  await startGame(page, site);
  await expectSynced(page);
}

/** Gives the state that the new service worker comes to: `installed`, or `redundant` if it fails. */
async function deploy(page, site, assetsDir) {
  await site.restart(assetsDir);
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting;
    if (worker.state === "installing")
      await new Promise((done) => worker.addEventListener("statechange", done));
    return worker.state;
  });
}

async function playAnother(page) {
  const before = await gameId(page);
  await startNewGame(page);
  await nextGame(page, before);
}

/** A page decides on an update in several steps. This waits for all that it has begun, by asking the same questions. */
async function expectNoUpdate(page) {
  for (let turn = 0; turn < 3; turn++) {
    await storedGames(page);
    await page.evaluate(async () => {
      const { waiting, active } = await navigator.serviceWorker.ready;
      const { port1, port2 } = new MessageChannel();
      (waiting ?? active).postMessage({ type: "IS_OF_BUILD", url: location.href }, [port2]);
      await new Promise((resolve) => (port1.onmessage = resolve));
    });
  }
  await expect(page.locator("html:not([data-next]) .stage")).toBeVisible();
}

async function leaveAndUpdate(page) {
  await hide(page);
  await expect(runsNext(page)).toBeVisible();
}

const hardReload = async (page) => {
  const session = await page.context().newCDPSession(page);
  await Promise.all([page.waitForEvent("load"), session.send("Page.reload", { ignoreCache: true })]);
};

async function chooseWords(page, language) {
  await openFromMenu(page, "Settings");
  await page.getByLabel("Language of the words").selectOption(language);
}

test("an update waits through a game and a reload, and comes once the player has left the result", async ({
  page,
  ownSite,
}) => {
  await startMidGame(page, ownSite);
  const id = await gameId(page);
  expect(await deploy(page, ownSite, nextBuild)).toBe("installed");
  await hide(page);
  await expectNoUpdate(page);
  await page.reload();
  await tapKeys(page, "anet");
  await expect(result(page)).toHaveText("You wonPLANET");
  await expectNoUpdate(page);

  await ownSite.stop();
  await leaveAndUpdate(page);
  await expect(result(page)).toHaveText("You wonPLANET");
  expect(await currentGame(page)).toMatchObject({ id, moves: [..."planet"].map((letter) => ({ letter })) });
});

test("an update takes no key: not from a new board, a launch or a guess that is half typed", async ({
  page,
  ownSite,
}) => {
  await startMidGame(page, ownSite);
  await deploy(page, ownSite, nextBuild);
  await hideWord(page, "car");
  await expectNoUpdate(page);
  await page.reload();
  await page.locator(".tab-mark, .ways").first().waitFor();
  await expectNoUpdate(page);
  await page.keyboard.type("car");
  await expect(result(page)).toHaveText("You wonCAR");

  await play(page, jumble("planet"));
  await page.getByRole("button", { name: /^Guess/ }).tap();
  await page.keyboard.type("pla");
  await hide(page);
  await expectNoUpdate(page);
  await hide(page, false);
  await page.keyboard.type("net");
  await page.keyboard.press("Enter");
  await expect(result(page)).toContainText("You won");
  await expectNoUpdate(page);
});

test("coming back while the update is on its way calls off the reload", async ({ page, ownSite }) => {
  await startMidGame(page, ownSite);
  await deploy(page, ownSite, nextBuild);
  await hideWord(page, "car");
  await page.evaluate(() => {
    const { postMessage } = ServiceWorker.prototype;
    ServiceWorker.prototype.postMessage = function (message, ...rest) {
      if (message.type !== "SKIP_WAITING") return postMessage.call(this, message, ...rest);
      window.release = () => {
        ServiceWorker.prototype.postMessage = postMessage;
        this.postMessage(message, ...rest);
      };
    };
  });
  await hide(page);
  await page.waitForFunction(() => "release" in window);
  await hide(page, false);
  await page.evaluate(() => window.release());
  await expectNoUpdate(page);
  await leaveAndUpdate(page);
});

test.describe("with the files of its own build gone from the server", () => {
  for (const isInstalled of [true, false]) {
    test(`another language's daily opens, if the update is ${isInstalled ? "waiting" : "yet to be found"}`, async ({
      page,
      ownSite,
    }) => {
      await startMidGame(page, ownSite);
      if (isInstalled) {
        await deploy(page, ownSite, nextBuild);
        await page.goto(`${ownSite.url}/de/jumble/2026-03-09`);
      } else {
        await ownSite.restart(nextBuild);
        await follow(page, "/de/jumble/2026-03-09");
      }
      await expect(runsNext(page)).toBeVisible();
      await expect(caption(page)).toContainText("German");
    });
  }

  test("the interface's language changes", async ({ page, ownSite }) => {
    await startMidGame(page, ownSite);
    await deploy(page, ownSite, nextBuild);
    await openFromMenu(page, "Settings");
    await page.getByLabel("Language", { exact: true }).selectOption("Deutsch");
    await expect(page.locator("html[data-next][lang=de] .stage")).toBeVisible();
    expect(await shownWord(page)).toBe("PL----");
  });

  for (const [place, path] of [
    ["a board", "/jumble"],
    ["another screen", "/privacy"],
  ]) {
    test(`the words' language changes over ${place}`, async ({ page, ownSite }) => {
      await startMidGame(page, ownSite);
      await page.goto(ownSite.url + path);
      await deploy(page, ownSite, nextBuild);
      await chooseWords(page, "French");
      await page.locator("html[data-next] .app").waitFor();
      await page.getByRole("link", { name: "Jumble" }).tap();
      await expect(caption(page)).toContainText("French");
    });
  }
});

test("a language that was used stays available offline after an update", async ({ page, ownSite }) => {
  await open(page, `${ownSite.url}/in-and-out`);
  await becomeOfflineReady(page);
  await chooseWords(page, "Spanish");
  await expect(caption(page)).toContainText("Spanish");
  await chooseWords(page, "English");
  await expect(caption(page)).not.toContainText("Spanish");
  // A link uses a language too, without choosing it.
  await follow(page, "/fr/in-and-out/2026-03-09");
  await giveUp(page);
  await deploy(page, ownSite, nextBuild);
  await leaveAndUpdate(page);

  await ownSite.stop();
  const session = await page.context().newCDPSession(page);
  await session.send("Network.clearBrowserCache");
  await chooseWords(page, "Spanish");
  await expect(caption(page)).toContainText("Spanish");
  await playAnother(page);
  await open(page, `${ownSite.url}/fr/jumble/2026-03-09`);
  await openFromMenu(page, "Settings");
  await page.getByLabel(/of the words/).selectOption("Turkish");
  await expect(sheet(page).getByRole("alert")).toContainText("did not download");
});

test("an old tab plays on after another has updated, and loads parts that only its own build had", async ({
  page,
  context,
  ownSite,
}) => {
  await startMidGame(page, ownSite);
  await deploy(page, ownSite, nextBuild);
  const other = await context.newPage();
  await open(other, `${ownSite.url}/riddle`);
  await leaveAndUpdate(other);

  await page.bringToFront();
  await tapKeys(page, "a");
  expect(await shownWord(page)).toBe("PLA---");
  const loaded = [];
  page.on("request", (request) => loaded.push(request.url().split("/assets/")[1]));
  await follow(page, "/races");
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Race");
  const deployed = await readdir(join(nextBuild, "assets"), { recursive: true });
  const [retired] = loaded.filter((name) => name && !deployed.includes(name));
  expect(retired).toBeDefined();
  await page.getByRole("link", { name: "Jumble" }).tap();
  await giveUp(page);
  await expectNoUpdate(page);
  await leaveAndUpdate(page);

  expect(await cachedPaths(page)).toContain(`/assets/${retired}`);
  await Promise.all([page.close(), other.close()]);
  await expect(async () => {
    const alone = await context.newPage();
    await open(alone, ownSite.url);
    const paths = await cachedPaths(alone);
    await alone.close();
    expect(paths).not.toContain(`/assets/${retired}`);
  }).toPass();
});

test("after a hard reload, an ordinary one stays with the new build", async ({ page, ownSite }) => {
  await startMidGame(page, ownSite);
  await ownSite.restart(nextBuild);
  await hardReload(page);
  const served = () =>
    page.evaluate(async () => (await caches.match("/index.html", { cacheName: "notes" })).text());
  await expect.poll(served).toBe(await readFile(join(nextBuild, "index.html"), "utf8"));
  await page.reload();
  await expect(runsNext(page)).toBeVisible();
});

test("an address that this build cannot show lets the update in", async ({ page, ownSite }) => {
  await page.goto(`${ownSite.url}/of-the-next-build`);
  await becomeOfflineReady(page);
  await ownSite.restart(nextBuild);
  await page.evaluate(async () => void (await navigator.serviceWorker.ready).update());
  await expect(page.locator("html[data-next] h1")).toHaveText("Nothing here");
});

test.describe("tabs of a build with an older database", () => {
  /** Two tabs on two games and one on a link's fragment. None is still at the address at which it was opened. */
  async function openTabs(context, site) {
    const tabs = [await context.newPage(), await context.newPage(), await context.newPage()];
    for (const tab of tabs) await open(tab, `${site.url}/riddle`);
    await becomeOfflineReady(tabs[0]);
    for (const [index, word] of ["planet", "garden"].entries()) {
      await play(tabs[index], inAndOut(word));
      await tapKeys(tabs[index], word.slice(0, 2));
      await expectSynced(tabs[index]);
    }
    await follow(tabs[2], sampleText("list-link.txt", 2));
    await button(tabs[2], "Play").waitFor();
    return tabs;
  }

  /** This note is all that tells the installed build from one with an older database. */
  const makeOld = (page) =>
    page.evaluate(async () => (await caches.open("notes")).delete("/database-version"));

  async function expectReloaded([first, second, list]) {
    for (const tab of [first, second]) await expect(runsNext(tab)).toBeVisible();
    expect([await shownWord(first), await shownWord(second)]).toEqual(["PL----", "GA----"]);
    await expect(list.locator("html[data-next] h1")).toHaveText("Week 12");
  }

  test("are reloaded onto what they show, and not brought back from the back/forward cache", async ({
    ownSite,
  }) => {
    test.skip(!WHOLE_BROWSER, "A headless shell has no back/forward cache");
    await using browser = await chromium.launch({
      ...LAUNCH_OPTIONS,
      executablePath: WHOLE_BROWSER,
      ignoreDefaultArgs: ["--disable-back-forward-cache"],
    });
    const tabs = await openTabs(await browser.newContext(PHONE), ownSite);
    await makeOld(tabs[0]);
    await ownSite.restart(nextBuild);
    await tabs[0].evaluate(async () => void (await navigator.serviceWorker.ready).update());
    await expectReloaded(tabs);
  });

  test("are reloaded when a hard reload has brought in the new build, whose own tab plays on", async ({
    page,
    context,
    ownSite,
  }) => {
    const tabs = await openTabs(context, ownSite);
    await open(page, `${ownSite.url}/jumble`);
    // No worker has served this tab, so the new one asks it, and an old build gives no answer.
    await hardReload(tabs[1]);
    // The deployment stops the server, from which this tab's board is still coming.
    await tabs[1].locator(".stage").waitFor();
    await tabs[1].evaluate(() => (MessagePort.prototype.postMessage = () => {}));
    await deploy(page, ownSite, nextBuild);
    await makeOld(tabs[0]);
    await hardReload(page);
    await page.evaluate(() => document.body.classList.add("not-reloaded"));
    await expectReloaded(tabs);
    await giveUp(page);
    await expect(page.locator("html[data-next] .not-reloaded")).toBeVisible();
  });

  test("keep a move that is played between a hard reload elsewhere and their own reload", async ({
    page,
    context,
    ownSite,
  }, { outputDir }) => {
    // This stands in for release 1, beside the storage that the release wrote.
    await mkdir(outputDir, { recursive: true });
    for (const name of ["index.html", "sw.js"]) await writeFile(join(outputDir, name), "");
    await ownSite.restart(outputDir);
    const profile = sampleProfile("v1");
    const id = JSON.parse(profile.localStorage.pocketword).current["in-and-out"];
    const old = await context.newPage();
    await loadProfile(old, profile, ownSite.url);
    await old.goto(`${ownSite.url}/in-and-out`);
    await old.evaluate(async (game) => {
      const store = () => {
        const opening = indexedDB.open("pocketword", 1);
        opening.onsuccess = () => {
          opening.result.transaction("games", "readwrite").objectStore("games").put(game);
          opening.result.close();
        };
      };
      // The move comes late: the new worker has taken over, and waits in vain for this tab's answer.
      navigator.serviceWorker.onmessage = () => setTimeout(store, 1000);
      await navigator.serviceWorker.register("/sw.js");
      await navigator.serviceWorker.ready;
    }, sampleProfile("v1-then-v2").database.stores.games.rows[id]);
    await page.goto(`${ownSite.url}/in-and-out`);

    await ownSite.restart(nextBuild);
    await hardReload(page);
    for (const tab of [old, page]) {
      await runsNext(tab).waitFor({ timeout: 60_000 });
      expect(await shownWord(tab)).toBe("WIN--W");
    }
  });
});

test("no update comes while games are only in memory", async ({ page, ownSite }) => {
  await page.addInitScript(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await startGame(page, ownSite);
  await deploy(page, ownSite, nextBuild);
  await hideWord(page, "car");
  await expect(page.locator(".notice")).toContainText("not saved");
  await hide(page);
  await expectNoUpdate(page);
});

test("coming back checks for an update, at most once an hour", async ({ page }) => {
  await setTime(page, "2026-03-09T12:00Z");
  await open(page);
  await becomeOfflineReady(page);
  await page.evaluate(() => {
    window.checks = 0;
    ServiceWorkerRegistration.prototype.update = async () => window.checks++;
  });
  const checks = [];
  for (const time of ["12:59", "13:00", "13:59", "14:00"]) {
    await setTime(page, `2026-03-09T${time}Z`);
    await comeBack(page);
    checks.push(await page.evaluate(() => window.checks));
  }
  expect(checks).toEqual([0, 1, 1, 2]);
});

test("a build with a missing file is not installed, and the update comes once it is whole", async ({
  page,
  ownSite,
}, { outputDir }) => {
  await cp(nextBuild, outputDir, { recursive: true });
  const missing = (await readdir(join(nextBuild, "assets"))).find((name) => /^extras-.*js$/.test(name));
  await rm(join(outputDir, "assets", missing));
  await startMidGame(page, ownSite);
  expect(await deploy(page, ownSite, outputDir)).toBe("redundant");
  expect(await cachedPaths(page)).not.toContain(`/assets/${missing}`);

  expect(await deploy(page, ownSite, nextBuild)).toBe("installed");
  await ownSite.stop();
  await giveUp(page);
  await leaveAndUpdate(page);
  await button(page, "Play another").waitFor();
});
