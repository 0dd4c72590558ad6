// What a player does and sees, in the page's own terms.

import { readFile } from "node:fs/promises";
import { expect } from "@playwright/test";
import { GUARD_MS } from "../../web/ui/use-enter-onward.ts";
import { makeExport, played, WIN } from "../web/records.ts";
import { stored, storedNote } from "./database.ts";

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const key = (page, letter) =>
  page.getByRole("region", { name: "Keyboard" }).getByRole("button", { name: new RegExp(`^${letter}(,|$)`) });
export const tile = (page, letter) =>
  page.getByRole("region", { name: "Tray" }).getByRole("button", { name: letter, exact: true }).first();
export const slot = (page, index, row = 0) => page.locator(`[data-row="${row}"][data-slot="${index}"]`);
export const indicator = (page) => page.locator(".indicator");
export const result = (page) => page.locator("#result");
export const sheet = (page) => page.getByRole("dialog");

/** In And Out's word as it shows, with `-` for a gap. */
export const shownWord = (page) =>
  page
    .locator(".word .piece > *")
    .evaluateAll((cells) => cells.map((cell) => cell.textContent.replace(/[\u00a0?]/, "-")).join(""));

/** Expects that In And Out's keys show just those letters as tried. */
export async function expectTried(page, letters) {
  const tried = () =>
    page
      .locator(".key[data-outlook]")
      .evaluateAll((keys) => keys.map(({ ariaLabel }) => ariaLabel[0]).sort());
  await expect.poll(tried).toEqual([...letters].sort());
}

/** From now on a second passes for the page between any two taps, so that none counts as a double tap's second. */
export const takeTime = (page) =>
  page.addInitScript(() => {
    const now = performance.now.bind(performance);
    let skipped = 0;
    addEventListener("pointerdown", () => (skipped += 1000), true);
    performance.now = () => now() + skipped;
  });

export const modeLabel = (page) => page.locator(".prompt strong");

export async function open(page, url = "/") {
  await page.goto(url);
  await page.locator(".stage").waitFor();
}

/** Puts the app in the background, or brings it back. */
export const hide = (page, hidden = true) =>
  page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);

/** Whether the server has the game on screen, with all of its moves. */
export async function isSynced(page) {
  const { id, onServer } = await currentGame(page);
  return !!onServer && !(await stored(page, "outbox")).some(({ to }) => to === `game/${id}`);
}

/** Waits until the server has the game on screen. It wakes the app, so that moves which are being held back are sent. */
export async function expectSynced(page) {
  await expect(async () => {
    if (!(await isSynced(page))) await comeBack(page);
    expect(await isSynced(page)).toBe(true);
  }).toPass({ timeout: 15_000 });
}

/** Haptics, sounds and focus keeping start after the board is up. It looks for a stored sign, so use it on a first launch only. */
export async function backgroundWorkBegun(page) {
  await expect.poll(() => storedNote(page, "dealt ahead")).toBeDefined();
}

/** Waits until the app has the English words' meanings, which it downloads in the background. */
export async function meaningsLoaded(page) {
  const address = async () =>
    (await page.requests()).map((request) => request.url()).find((url) => url.includes("/en/meanings-"));
  await expect.poll(address).toBeDefined();
  // The app's own import came first, so it has settled by the time that this one has.
  await page.evaluate((url) => import(url).then(() => {}), await address());
}

/** Reloads once the game on screen has that many moves stored. */
export async function reloadAfter(page, moveCount) {
  await expect.poll(async () => (await currentGame(page)).moves).toHaveLength(moveCount);
  await page.reload();
}

export async function tapKeys(page, letters) {
  let previous: string | undefined;
  for (const letter of letters) {
    // Longer than the time within which a second press is a bounce.
    if (letter === previous) await page.waitForTimeout(320);
    await key(page, letter).tap();
    previous = letter;
  }
}

/** Plays those tiles in turn, without waiting for any to come to rest. */
export async function playTiles(page, letters) {
  for (const letter of letters) await tile(page, letter).dispatchEvent("click");
}

export async function openMaker(page, game = "In And Out") {
  await openFromMenu(page, "Make a puzzle");
  await page.getByRole("radio", { name: game }).check();
}

export async function hideWord(page, word, { game = "In And Out", language = undefined } = {}) {
  const before = await gameId(page);
  await openMaker(page, game);
  await page.getByLabel("Word", { exact: true }).fill(word);
  if (language) await page.getByLabel("Language").selectOption({ label: language });
  await button(page, "Start and hand over").tap();
  await nextGame(page, before);
}

export const gameId = (page) => page.evaluate(() => history.state?.gameId);

/** Waits until a game other than `before` is on screen. */
export async function nextGame(page, before) {
  await page.waitForFunction((id) => {
    const shown = history.state?.gameId;
    const { current = {} } = JSON.parse(localStorage.pocketword ?? "{}");
    return shown && shown !== id && Object.values(current).includes(shown);
  }, before);
}

/** A daily's ending leads to the next daily, so endless play begins from the New game sheet. */
export async function startNewGame(page) {
  await button(page, "New game").or(button(page, "Choose level")).tap();
  await sheet(page)
    .getByRole("button", { name: /^Start / })
    .tap();
}

export async function giveUp(page) {
  await button(page, "Give up").tap();
  await button(sheet(page), "Give up").tap();
  await result(page).waitFor();
}

/** All of them, or the one with that id. */
/** Leaves a word's ending by Enter, which counts only once the player has had time to see it. */
export async function enterOnward(page) {
  await page.waitForTimeout(GUARD_MS);
  await page.keyboard.press("Enter");
}

/** Presses Enter the moment that the next ending shows, as a typist's habit does. */
export const enterOutOfHabit = (page) =>
  page.evaluate(() => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector(".ending")) return;
      observer.disconnect();
      dispatchEvent(new KeyboardEvent("keydown", { key: "Enter" }));
    });
    observer.observe(document.body, { childList: true, subtree: true });
  });

export const storedGames = (page, id?) => stored(page, "games", id);

/** For comparing before and after: a game's time runs on by itself. */
export const untimedGames = async (page) =>
  (await storedGames(page)).map(({ seconds: _, ...record }) => record);

/** The stored record of the game on screen. Drawing comes before storing, so it waits for the first write. */
export async function currentGame(page) {
  let record: object | undefined;
  const read = async () => {
    const id = await gameId(page);
    [record] = id ? await storedGames(page, id) : [];
    return record;
  };
  await expect.poll(read, "The game on screen is stored").toBeDefined();
  return record;
}

export async function becomeOfflineReady(page) {
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
}

/** What a phone fires when its owner comes back to the app. */
export const comeBack = (page) => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));

export const caption = (page) => page.locator(".heading > :first-child");

/** Stops the calendar at that time. Timers go on running. */
export const setTime = (page, time) => page.clock.setFixedTime(new Date(time));

/** Stops the page's timers, once `page.clock` is installed. They then run only when the test says. */
export async function pauseClock(page) {
  // `pauseAt` refuses a time that has passed, and a jump ahead would time out whatever request or ping is under way.
  const now = await page.evaluate(() => Date.now());
  await page.clock.setFixedTime(now);
  await page.clock.pauseAt(now);
  await page.clock.setSystemTime(now);
}

export async function openFromMenu(page, item, menu = "Menu") {
  await button(page, menu).tap();
  await sheet(page).getByRole("button", { name: item }).tap();
}

export async function openDataScreen(page) {
  await openFromMenu(page, "Devices and data");
  await page.getByRole("heading", { name: "Export and import" }).waitFor();
}

/** What the last export or import said. */
export const fileReport = (page) => page.locator(".buttons:has(.file) + [role=status]");

/** Goes back from that screen, and waits for the one before. */
export async function leaveDataScreen(page) {
  await page.goBack();
  await fileReport(page).waitFor({ state: "detached" });
}

/** The keys that win a Spanish In And Out: an accented letter is played by its base letter, but ñ has a key. */
export const spanishKeys = (word) => new Set(word.replace(/[^ñ]/g, (letter) => letter.normalize("NFD")[0]));

/** Types the word of the English In And Out on screen, which wins it, and waits until that is stored. */
export async function winByTyping(page, from = 0) {
  const { puzzle } = await currentGame(page);
  await page.keyboard.type([...new Set(puzzle.word)].slice(from).join(""));
  await page.getByRole("heading", { name: "You won" }).waitFor();
  await expect.poll(async () => (await currentGame(page)).finished).toBeDefined();
}

/** Played, won, and for dailies the streak and the best streak. */
export const figures = (page) => page.locator(".figures dd");
export const listed = (page) => page.locator(".game-list .item");
export const todayPatch = (page) => page.locator(".today-patch");
export const choose = (page, name) => page.getByRole("radio", { name, exact: true }).check();

export async function showCategory(page, category) {
  await choose(page, category);
  await page.locator(".game-list[aria-busy=false]").waitFor();
}

export async function openProgress(page, category = "Dailies") {
  await openFromMenu(page, "Progress");
  await showCategory(page, category);
}

/** Goes back, and waits for the screen before. */
export async function leaveProgress(page) {
  await page.goBack();
  await page.locator(".progress-parts").waitFor({ state: "detached" });
}

/** Played and won, of dailies and other games together, and then the streak and the best streak. */
export async function expectStats(page, expected) {
  const read = async (category) => {
    await choose(page, category);
    return (await figures(page).allTextContents()).map((text) => Number(text.replace(",", "")));
  };
  await openFromMenu(page, "Progress");
  await expect(async () => {
    const others = await read("Other games");
    const dailies = await read("Dailies");
    expect(dailies.map((figure, index) => figure + (others[index] ?? 0))).toEqual(expected);
  }).toPass({ timeout: 15_000 });
  await leaveProgress(page);
}

/** The text of each game that Progress lists, finished or not, up to a page of each kind. */
export async function listedGames(page) {
  const texts = [];
  await openFromMenu(page, "Progress");
  for (const category of ["Other games", "Dailies"]) {
    await showCategory(page, category);
    const more = page.locator(".game-list .button");
    await more.evaluateAll(async (buttons) => {
      for (const button of buttons) await button.click();
    });
    await expect(more).toHaveCount(0);
    texts.push(...(await listed(page).allTextContents()));
  }
  await leaveProgress(page);
  return texts;
}

export async function closeSheet(page) {
  await button(sheet(page), "Close").tap();
  await page.waitForFunction(() => !history.state?.sheets);
}

export async function deleteEverything(page) {
  await openDataScreen(page);
  await button(page, "Delete my data").tap();
  await button(page, "Delete everything").tap();
}

export async function importFile(page, content) {
  const file = { name: "pocketword.json", mimeType: "application/json", buffer: Buffer.from(content) };
  await page.getByLabel("Import").setInputFiles(file);
}

/** Exports from the menu, and gives the file's text. */
export async function exportFile(page) {
  await openDataScreen(page);
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, "Export").tap()]);
  return readFile(await file.path(), "utf8");
}

/** That many wins. `details` are as `played` takes them. */
export const playedMany = (games, name = "game", details = {}) =>
  Array.from({ length: games }, (_, index) => played(`${name}-${index}`, WIN, details));

/** Gives the device a history, as an import does. */
export async function importGames(page, records) {
  await openDataScreen(page);
  await importFile(page, makeExport(records, new Date()));
  await expect(fileReport(page)).toContainText(`Imported ${records.length.toLocaleString("en")} game`);
  await leaveDataScreen(page);
}
