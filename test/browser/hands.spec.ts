// How few taps a game takes, guessing a whole word, the choice in OUT, and how a win is celebrated.
import { wordOfRow } from "../../shared/games/riddle/rules.ts";
import { centre } from "./fingers.ts";
import { expect, test } from "./fixtures.ts";
import { resize, setTextSize } from "./geometry.ts";
import {
  backgroundWorkBegun,
  button,
  closeSheet,
  currentGame,
  key,
  modeLabel,
  open,
  openFromMenu,
  playTiles,
  result,
  setTime,
  sheet,
  slot,
  takeTime,
  tapKeys,
  tile,
} from "./player.ts";
import { inAndOut, jumble, play, RIDDLE } from "./screens.ts";

const SPARE_TIME = "/riddle/2026-01-02";

async function shared(page) {
  await page.evaluate(() => {
    navigator.share = async ({ text }) => Object.assign(window, { sharedText: text });
  });
  await button(page, "Share").tap();
  return (await page.waitForFunction(() => window.sharedText)).jsonValue();
}

test("a perfect Jumble or riddle takes one tap a letter, and is celebrated once", async ({ page }) => {
  await takeTime(page);
  await play(page, jumble("chemical"));
  for (const letter of "chemical") await tile(page, letter).tap();
  await expect(page.locator(".rosette")).toHaveText("Perfect");

  await open(page, SPARE_TIME);
  const { puzzle } = await currentGame(page);
  for (const letter of [0, 1, 2, 3, 4].map((row) => wordOfRow(puzzle, row)).join(""))
    await tile(page, letter).tap();
  await expect(page.locator(".rosette")).toHaveText("Perfect");

  await expect(page.locator(".confetti i")).not.toHaveCount(0);
  await expect.poll(async () => (await currentGame(page)).finished).toBeDefined();
  await setTime(page, Date.now() + 60_000);
  await page.reload();
  await expect(page.locator(".rosette")).toHaveText("Perfect");
  await expect(page.locator(".confetti i"), "A result is celebrated once").toHaveCount(0);
});

test("a double tap on a word's last tile does not play the next word's tile beneath it", async ({ page }) => {
  await page.addInitScript(() => Object.assign(performance, { now: () => 1000 }));
  await play(page, RIDDLE);
  await playTiles(page, "outru");
  const { x, y } = await centre(tile(page, "n"));
  for (const _ of [1, 2]) await page.touchscreen.tap(x, y);
  await expect(page.locator(".tray-head")).toContainText("Word 2 · No mistakes");
  await expect(page.locator(".rows .tile")).toHaveCount(6);
});

test("an answer typed after three words wins early, shows every word with its clue, and is shared so", async ({
  page,
}) => {
  await open(page, SPARE_TIME);
  await page.keyboard.type("mediumpaperstamp");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.type("spare time");
  await expect(result(page)).toHaveText("You wonSPARE TIME");
  await expect(page.locator(".tally")).toHaveText(/^Solved 2 letters early/);
  await expect(page.locator(".row-slots")).toHaveText(["MEDIUM", "PAPER", "STAMP", "SLEEVE"]);
  await expect(page.locator(".row-meaning")).toHaveCount(4);
  // The list clips what is outside it, and a slot's outline is outside the slot.
  const list = await page.locator(".rows").boundingBox();
  const slots = await page.locator(".row-slots").first().boundingBox();
  expect(slots.x - list.x).toBeGreaterThanOrEqual(2);
  expect(await shared(page)).toMatch(/Solved 2 letters early.*\n🎯🎯🎯⚡\n/u);
});

test("a whole word is guessed by touch, erased, wrong once and then right", async ({ page }) => {
  await play(page, jumble("yeast"));
  await expect(page.locator(".note")).toContainText("Tap the tile");
  await button(page, "Guess it").tap();
  await expect(page.locator(".headline")).toHaveText("EASTY");
  await expect(page.locator(".note")).not.toContainText("Tap the tile");
  await tapKeys(page, "yex");
  await button(page, "Erase a letter").tap();
  await tapKeys(page, "ats");
  await expect(page.locator(".note")).toContainText("It is not YEATS.");
  await expect(page.locator(".score")).toHaveText("1 mistake");
  await page.keyboard.type("=yeast");
  await expect(result(page)).toHaveText("You wonYEAST");
  await expect
    .poll(async () => (await currentGame(page)).moves)
    .toEqual([{ word: "yeats" }, { word: "yeast" }]);
});

test("OUT offers the safe way and the gamble, and one that pays is cheered and shared", async ({ page }) => {
  await play(page, inAndOut("car"), "x");
  const word = await page.locator(".word").boundingBox();
  expect(word.height).toBeGreaterThan((await page.locator(".prompt").boundingBox()).height);
  await expect(page.getByText("Or gamble")).toBeVisible();
  await page.getByRole("button", { name: "Safe: play X" }).tap();
  await expect(modeLabel(page)).toHaveText("You are IN");
  await expect(page.locator(".prize")).toHaveCount(0);
  await page.keyboard.type("yz");
  await expect(page.getByText("Your gamble paid off!")).toBeVisible();
  await page.keyboard.type("car");
  expect(await shared(page)).toContain("2 mistakes · 1 gamble won");
  expect(await shared(page)).toContain("🔸🟦🔸🎲🟦🟦🟦");
});

test("sounds are off until they are asked for, and a win has more notes than a hit", async ({ page }) => {
  await page.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    window.notes = 0;
    OscillatorNode.prototype.start = function (when) {
      window.notes++;
      start.call(this, when);
    };
  });
  const notesOf = async (letter) => {
    await page.evaluate(() => (window.notes = 0));
    await key(page, letter).tap();
    return page.evaluate(() => window.notes);
  };
  await play(page, inAndOut("car"));
  await backgroundWorkBegun(page);
  expect(await notesOf("c")).toBe(0);
  await openFromMenu(page, "Settings");
  await sheet(page).getByRole("group", { name: "Sounds" }).getByRole("radio", { name: "On" }).check();
  await closeSheet(page);
  const hit = await notesOf("a");
  expect(hit).toBeGreaterThan(0);
  expect(await notesOf("r")).toBeGreaterThan(hit);
});

test("a long answer's word stays on one line, and the boards grow with the screen", async ({ page }) => {
  await open(page, "/riddle/2026-08-19");
  const sizes = [];
  for (const [width, height] of [
    [320, 568],
    [568, 320],
    [820, 1180],
    [1440, 800],
  ]) {
    await resize(page, width, height);
    const [first, last] = [await slot(page, 3, 4).boundingBox(), await slot(page, 14, 4).boundingBox()];
    expect(last.y, `${width}x${height}`).toBe(first.y);
    sizes.push((await page.locator(".tray .tile").first().boundingBox()).width);
  }
  expect(Math.min(sizes[2], sizes[3])).toBeGreaterThan(1.4 * sizes[0]);
});

test("the outline survives forced colours, and the Light theme a browser's own dark mode", async ({
  page,
}) => {
  await play(page, jumble("yeast"));
  await page.emulateMedia({ forcedColors: "active" });
  const widths = [0, 1].map((at) =>
    slot(page, at)
      .locator(".blank")
      .evaluate((blank) => Number.parseFloat(getComputedStyle(blank).outlineWidth)),
  );
  const [atCursor, other] = await Promise.all(widths);
  expect(other).toBeGreaterThan(0);
  expect(atCursor).toBeGreaterThan(other);
  await page.emulateMedia({ forcedColors: "none", colorScheme: "dark" });
  await openFromMenu(page, "Settings");
  await sheet(page).getByRole("radio", { name: "Light" }).check();
  await closeSheet(page);
  const look = () => page.locator(".tray").screenshot({ animations: "disabled" });
  const before = await look();
  await (await page.context().newCDPSession(page)).send("Emulation.setAutoDarkModeOverride", {
    enabled: true,
  });
  expect((await look()).equals(before)).toBe(true);
});

test("at 200% text the keys grow, and all of a board still fits a phone", async ({ page }) => {
  await play(page, inAndOut("planet"), "pz");
  const capSize = () =>
    page
      .locator(".cap")
      .first()
      .evaluate((cap) => Number.parseFloat(getComputedStyle(cap).fontSize));
  const before = await capSize();
  await setTextSize(page, "200%");
  expect(await capSize()).toBeGreaterThan(1.25 * before);
  await expect(page.locator(".keyboard")).toBeInViewport({ ratio: 0.99 });
  for (const puzzle of [jumble("background"), RIDDLE]) {
    await play(page, puzzle);
    await expect(page.locator(".pocket")).toBeInViewport({ ratio: 0.99 });
  }
});
