// The migration, on browser profiles that releases 1 and 2 wrote.
import { savedFields } from "../../shared/saved/game.ts";
import { DATABASE_NAME } from "../../web/storage/schema.ts";
import { dumpDatabase, loadProfile } from "../formats/indexed-db.ts";
import { sampleProfile } from "../formats/samples.ts";
import { stored, storedNote } from "./database.ts";
import { expect, test } from "./fixtures.ts";
import {
  button,
  closeSheet,
  expectStats,
  listedGames,
  open,
  openFromMenu,
  setTime,
  shownWord,
  storedGames,
} from "./player.ts";
import { follow } from "./screens.ts";

const WRITTEN_AT = "2027-01-02T11:00Z";
const LINKED = sampleProfile("v2-linked");

const oldKey = (profile, suffix) => JSON.parse(profile.localStorage[`pocketword${suffix}`]);
const oldGames = (profile) => Object.values(profile.database.stores.games.rows);
const idOf = (title) => oldKey(LINKED, "-groups").tables.find((table) => table.title === title).id;
const unreadable = (page) => page.getByRole("heading", { name: "Your games could not be read" });

/** With no server, all that shows has come from the profile. */
async function loadOffline(page, profile) {
  await page.context().route("**/api/**", (route) => route.abort());
  await page.context().routeWebSocket(/\/api\//, () => {});
  await setTime(page, WRITTEN_AT);
  await loadProfile(page, profile);
}

for (const [name, stats, word] of [
  ["v1", [2, 2, 2, 2], "WI---W"],
  ["v1-then-v2", [2, 2, 2, 2], "WIN--W"],
  ["v2-linked", [3, 3, 3, 3], "A--Ó-"],
  ["v2-unlinked", [2, 2, 2, 2], "-------"],
])
  test(`the profile ${name} keeps every game and token, and leaves only the preferences behind`, async ({
    page,
  }) => {
    const profile = sampleProfile(name);
    await loadOffline(page, profile);
    await open(page, "/in-and-out");
    expect(await shownWord(page)).toBe(word);
    await expectStats(page, stats);
    const untimed = (game) => ({ ...savedFields(game), seconds: game.finished && game.seconds });
    expect((await storedGames(page)).map(untimed)).toEqual(oldGames(profile).map(untimed));

    const tokensIn = (text) => new Set(text.match(/(?<="token":")\w+/g));
    const tokens = tokensIn(Object.values(profile.localStorage).join());
    expect(tokens.size).toBeGreaterThan(0);
    const kept = tokensIn(JSON.stringify(await stored(page, "memberships")));
    expect([...kept]).toEqual(expect.arrayContaining([...tokens]));
    const { name: lastName, seats, upcoming, lastGame, seenTips, ...chosen } = oldKey(profile, "");
    const { pocketword, ...others } = await page.evaluate(() => ({ ...localStorage }));
    expect([JSON.parse(pocketword), others]).toEqual([expect.objectContaining(chosen), {}]);
    expect(pocketword).not.toMatch(/token|puzzle|"name"/);
    expect((await storedNote(page, "last name")) ?? "").toBe(lastName ?? "");
  });

test("a linked device shows its lists, runs, groups, classes, draft and best time", async ({ page }) => {
  const main = page.getByRole("main");
  await loadOffline(page, LINKED);
  await open(page);
  await expect(page.getByRole("link", { name: "Return to your race" })).toBeVisible();
  const games = await listedGames(page);
  expect([games.length, games.filter((text) => text.includes("Second version")).length]).toEqual([17, 1]);
  await openFromMenu(page, "Word lists");
  for (const name of [/^Week 12 Continue · 2 of 3/, /^Animals Joined/, /^Week 12 Shared/, /^Week 13 2 words/])
    await expect(main.getByRole("button", { name })).toBeVisible();
  await expect(main).not.toContainText("Mistake");
  await follow(page, "/quick-five");
  await expect(page.getByRole("timer")).toContainText(`Best 0:0${oldKey(LINKED, "-runs").bestSeconds}`);
  await follow(page, `/groups/${idOf("Family")}`);
  await expect(page.locator(".group-table tbody")).toHaveText([/Sam.*you, owner/, /Kim/]);
  await follow(page, `/groups/${idOf("Office")}`);
  await expect(main).toContainText("You are no longer in this group");
  await follow(page, `/groups/${idOf("Week 12")}`);
  await expect(button(page, "Delete the class")).toBeVisible();
  await follow(page, `/groups/${idOf("Animals")}`);
  await expect(main.getByRole("button", { name: "Bo" })).toBeVisible();
  await expect(page.getByLabel("Your name")).toBeVisible();
  await main.getByRole("button", { name: "Ada" }).tap();
  await expect(page.locator(".run-heading b")).toHaveText("3 of 3");
  await follow(page, "/lists");
  await expect(page.getByLabel("Word 2", { exact: true })).toHaveValue("plum");
});

test("all that a linked device had not sent arrives, and its races are still its own", async ({
  page,
  ownSite,
}) => {
  const { api, url } = ownSite;
  const { tables, joining } = oldKey(LINKED, "-groups");
  const ada = oldKey(LINKED, "-class-places").places.find(({ pupil }) => pupil);
  const races = Object.entries(oldKey(LINKED, "-seats").races);
  const [oldParty, { token: hostToken }] = races.find(([, { onlyHosts }]) => onlyHosts);
  const [oldRace, { token: racerToken }] = races.find(([, { seat, onlyHosts }]) => !seat && !onlyHosts);

  // The server's own objects would have expired by now, so these stand in for them under new ids.
  const animals = await api("POST", "/groups", {
    title: "Animals",
    list: tables.find(({ id }) => id === ada.group).list,
  });
  await api("POST", `/groups/${animals.id}/members`, { name: "Ada", token: ada.token });
  const chess = await api("POST", "/groups", { title: "Chess club", name: "Lee" });
  await api("POST", `/groups/${chess.id}/members`, { name: "Sam", token: joining[idOf("Chess club")] });
  const party = await api("POST", "/races", { game: "jumble", token: hostToken });
  const race = await api("POST", "/races", { game: "jumble", name: "Ada" });
  await api("POST", `/races/${race.id}/players`, { name: "Sam", token: racerToken });
  const renamed = JSON.stringify(LINKED)
    .replaceAll(ada.group, animals.id)
    .replaceAll(idOf("Chess club"), chess.id)
    .replaceAll(oldParty, party.id)
    .replaceAll(oldRace, race.id);
  // A server takes a daily for only a week, so the family's answers are played back.
  const dailies = [];
  await page.route(`**/groups/${idOf("Family")}{/results,}*`, (route) => {
    dailies.push(...(route.request().postDataJSON()?.results ?? []).map(({ puzzle }) => puzzle.word));
    const table = tables.find(({ title }) => title === "Family");
    return route.fulfill({ json: { ...table, you: { seat: 0, isOwner: true } } });
  });
  await setTime(page, WRITTEN_AT);
  await loadProfile(page, JSON.parse(renamed), url);
  const firstSync = page.waitForRequest("**/players/*/sync");
  await open(page, url);

  const unsent = oldGames(LINKED).filter(({ sync }) => sync === "pending");
  expect((await firstSync).postDataJSON()).toMatchObject({
    since: LINKED.database.stores.sealed.rows.bookmark.cursor,
    device: oldKey(LINKED, "-link").device,
    games: unsent.map(({ id, moves }) => ({ id, moves })),
    lists: expect.arrayContaining(oldKey(LINKED, "-lists").lists),
  });
  await expect.poll(() => stored(page, "outbox")).toEqual([]);
  for (const { id, moves } of unsent) expect(await api("GET", `/games/${id}`)).toMatchObject({ moves });
  expect(dailies).toContain(unsent.find(({ date }) => date).puzzle.word);
  const { members } = await api("GET", `/groups/${animals.id}`, undefined, animals.token);
  expect(members.map(({ name, results }) => [name, Object.keys(results).sort()])).toEqual([
    ["Ada", ["horse", "rabbit"]],
    ["Bo", ["horse"]],
  ]);
  await follow(page, `/groups/${chess.id}`);
  await expect(page.locator(".group-table tbody").filter({ hasText: "Sam" })).toHaveText([/you/]);
  await follow(page, `/races/${race.id}`);
  await expect(page.locator(".players li")).toHaveText([/^Ada/, /^Samyou/]);
  await follow(page, `/races/${party.id}`);
  await expect(button(page, "Start the race")).toBeVisible();

  const [sealedPath] = Object.keys(LINKED.database.stores.sealed.rows);
  const resent = page.waitForRequest(`**/api/v1${sealedPath}/moves`);
  await follow(page, sealedPath);
  expect((await resent).postDataJSON()).toEqual({ base: 1, moves: [{ letter: "a" }] });
});

test("a sealed game of release 1 gains its counts", async ({ page }) => {
  const profile = sampleProfile("v1");
  const [path, { game }] = Object.entries(profile.database.stores.sealed.rows)[0];
  game.moves = [...game.moves, { letter: "z", result: "miss" }, { action: "clue", result: "clue" }];
  await loadOffline(page, profile);
  await open(page, "/in-and-out");
  expect(await stored(page, "sealed"), path).toContainEqual(
    expect.objectContaining({ game: { ...game, mistakes: 1, hints: 1 } }),
  );
});

test("a device that was unlinked offline tells its player so", async ({ page }) => {
  const profile = sampleProfile("v2-unlinked");
  const [{ id, device }] = oldKey(profile, "-link").farewells;
  await loadOffline(page, profile);
  const [farewell] = await Promise.all([
    page.waitForRequest(`**/players/${id}/devices/${device}`),
    open(page),
  ]);
  expect(farewell.method()).toBe("DELETE");
});

test("an unanswered join is dropped if a linked device has taken a seat in that group", async ({ page }) => {
  const groups = { ...oldKey(LINKED, "-groups"), joining: { [idOf("Family")]: "an-unanswered-request" } };
  const localStorage = { ...LINKED.localStorage, "pocketword-groups": JSON.stringify(groups) };
  await loadOffline(page, { ...LINKED, localStorage });
  await open(page);
  const seats = (await stored(page, "memberships")).filter(({ id }) => id === idOf("Family"));
  expect(seats).toMatchObject([{ state: "active", seat: 0 }]);
});

for (const [code, expected] of [
  ["group-full", [{ state: "joining", isFull: true }]],
  ["group-not-found", []],
])
  test(`a pupil whom the class refused with ${code} migrates to the state that this refusal gives today`, async ({
    page,
  }) => {
    const runs = oldKey(LINKED, "-runs");
    runs.runs.find(({ pupil }) => pupil?.name === "Bo").pupil.refusal = { code };
    const localStorage = { ...LINKED.localStorage, "pocketword-runs": JSON.stringify(runs) };
    await loadOffline(page, { ...LINKED, localStorage });
    await open(page);
    expect((await stored(page, "memberships")).filter(({ name }) => name === "Bo")).toMatchObject(expected);
  });

/** Runs in the page. It calls `window.atStep` when a request of the upgrade succeeds, and before each use of an old key. */
function watchSteps() {
  let upgrade: IDBTransaction | undefined;
  for (const method of ["getAll", "getAllKeys", "put", "delete"]) {
    const original = IDBObjectStore.prototype[method];
    IDBObjectStore.prototype[method] = function (...given) {
      const request = original.apply(this, given);
      if (this.transaction.mode !== "versionchange") return request;
      upgrade = this.transaction;
      request.addEventListener("success", () => window.atStep(method, this.transaction));
      return request;
    };
  }
  for (const method of ["getItem", "removeItem"]) {
    const original = Storage.prototype[method];
    Storage.prototype[method] = function (key) {
      if (key.startsWith("pocketword-")) window.atStep(method, upgrade);
      return original.call(this, key);
    };
  }
}

/** Runs in the page. It stores noise until not even a little more fits. */
async function fillDisk() {
  const opening = indexedDB.open("filler");
  opening.onupgradeneeded = () => opening.result.createObjectStore("noise", { autoIncrement: true });
  await new Promise((resolve) => opening.addEventListener("success", resolve));
  for (let bytes = 2 ** 16; bytes >= 256; ) {
    const writing = opening.result.transaction("noise", "readwrite");
    writing.objectStore("noise").put(crypto.getRandomValues(new Uint8Array(bytes)));
    await new Promise((resolve) => Object.assign(writing, { oncomplete: resolve, onabort: resolve }));
    if (writing.error) bytes /= 2;
  }
}

/** All that the device holds once the app has opened on it, apart from the time that runs on. */
async function contents(page) {
  await page.locator(".stage").waitFor();
  // The app notes the game on screen a moment after it has drawn it.
  await expect.poll(() => storedNote(page, "left")).toBeDefined();
  if ((await stored(page, "memberships")).some(({ kind }) => kind !== "race"))
    await expect.poll(() => storedNote(page, "memberships checked")).toBeDefined();
  const { stores } = await page.evaluate(dumpDatabase, DATABASE_NAME);
  const { pocketword, ...others } = await page.evaluate(() => ({ ...localStorage }));
  const { boards, ...preferences } = JSON.parse(pocketword);
  delete stores.games.rows[preferences.current["in-and-out"]].value.seconds;
  return { stores, preferences, others };
}

for (const name of ["v1", "v2-linked"])
  test.describe(`the profile ${name} ends with the same data as in an uninterrupted migration`, () => {
    const profile = sampleProfile(name);
    let whole: object | undefined;

    test.beforeEach(async ({ device }) => {
      if (whole) return;
      const other = await device();
      await loadOffline(other, profile);
      await open(other);
      whole = await contents(other);
    });

    test("when it fails at each step in turn, while the page changes its preferences", async ({ page }) => {
      await loadOffline(page, profile);
      await page.addInitScript(watchSteps);
      await page.addInitScript(() => {
        // Each attempt gets one step further than the one before.
        const steps = new Map();
        window.failedAt = [];
        window.atStep = (method, upgrade) => {
          if (method === "removeItem") return;
          steps.set(upgrade, (steps.get(upgrade) ?? 0) + 1);
          if (steps.get(upgrade) !== steps.size) return;
          window.failedAt.push(method);
          if (method === "getItem") throw new DOMException("No answer", "UnknownError");
          upgrade.abort();
        };
      });
      await page.goto("/");
      await unreadable(page).waitFor();
      await openFromMenu(page, "Settings");
      await page.getByRole("radio", { name: "Light" }).check();
      await closeSheet(page);
      await expect(async () => {
        await page.evaluate(() => document.querySelector("main .button.primary")?.click());
        expect(await page.locator(".stage").count()).toBe(1);
      }).toPass({ intervals: [0] });
      const failedAt = await page.evaluate(() => window.failedAt);
      expect(failedAt).toEqual(expect.arrayContaining(["getAll", "getAllKeys", "getItem", "put"]));
      expect(await contents(page)).toEqual({
        ...whole,
        preferences: { ...whole.preferences, theme: "light" },
      });
    });

    test("when its page is closed in reading, in writing, before the clean-up and in it", async ({
      page,
      context,
    }) => {
      await loadOffline(page, profile);
      const stops = [
        ["getItem", 1],
        ["put", 10],
        ["removeItem", 1],
        ["removeItem", 5],
      ];
      // Release 1 had no other keys to remove.
      for (const stop of name === "v1" ? stops.slice(0, 2) : stops) {
        const closing = await context.newPage();
        await closing.addInitScript(watchSteps);
        await closing.addInitScript(([at, count]) => {
          window.atStep = (method) => {
            if (method !== at || --count > 0) return;
            console.log("stopped");
            for (;;);
          };
        }, stop);
        const stopped = closing.waitForEvent("console", (message) => message.text() === "stopped");
        await closing.goto("/", { waitUntil: "commit" });
        await stopped;
        await closing.close();
      }
      await open(page);
      expect(await contents(page)).toEqual(whole);
    });

    test("when the disk is full at first", async ({ page, context, site }) => {
      const session = await context.newCDPSession(page);
      await session.send("Storage.overrideQuotaForOrigin", { origin: site.url, quotaSize: 300_000 });
      await loadOffline(page, profile);
      await page.evaluate(fillDisk);
      await page.goto("/");
      await unreadable(page).waitFor();
      expect(await page.evaluate(dumpDatabase, DATABASE_NAME)).toEqual(profile.database);
      await session.send("Storage.overrideQuotaForOrigin", { origin: site.url });
      await button(page, "Try again").tap();
      expect(await contents(page)).toEqual(whole);
    });

    test("when localStorage refuses the clean-up at first", async ({ page, context }) => {
      await loadOffline(page, profile);
      await page.addInitScript(() => {
        Storage.prototype.removeItem = Storage.prototype.setItem = () => {
          throw new DOMException("No room", "QuotaExceededError");
        };
      });
      await open(page);
      await page.close();
      const next = await context.newPage();
      await open(next);
      expect(await contents(next)).toEqual(whole);
    });

    test("when two tabs start it at once", async ({ page, context }) => {
      await loadOffline(page, profile);
      // An earlier build's connection holds both back until each has asked for the upgrade.
      const holding = await context.newPage();
      await holding.goto("/icon.svg");
      await holding.evaluate(
        (name) =>
          new Promise((resolve) => {
            indexedDB.open(name).onsuccess = ({ target }) =>
              resolve(void Object.assign(window, { held: target.result }));
          }),
        DATABASE_NAME,
      );
      const tabs = [page, await context.newPage()];
      for (const tab of tabs) {
        await tab.addInitScript(() => {
          const { open } = IDBFactory.prototype;
          IDBFactory.prototype.open = function (...given) {
            window.hasAsked = true;
            return open.apply(this, given);
          };
        });
        await tab.goto("/");
        await tab.waitForFunction(() => window.hasAsked);
      }
      await holding.close();
      for (const tab of tabs) expect(await contents(tab)).toEqual(whole);
    });
  });
