import { wordOfRow } from "../../shared/games/riddle/rules.ts";
import { axeFaults, COLOUR_RULES, EVERY_RULE } from "./axe.ts";
import { stallReads } from "./faulty-storage.ts";
import { expect, test } from "./fixtures.ts";
import { crowding, finishMotion, resize, setTextSize } from "./geometry.ts";
import {
  backgroundWorkBegun,
  button,
  giveUp,
  key,
  open,
  openFromMenu,
  result,
  sheet,
  slot,
  tile,
} from "./player.ts";
import { inAndOut, jumble, play, RIDDLE } from "./screens.ts";
import { TOURS } from "./tours.ts";

/** It leaves the page as it found it. */
async function expectAccessible(page, screen) {
  for (const [colorScheme, rules] of Object.entries({ dark: COLOUR_RULES, light: EVERY_RULE })) {
    await page.emulateMedia({ colorScheme });
    await finishMotion(page);
    expect.soft(await axeFaults(page, rules), `${screen}, ${colorScheme}`).toEqual([]);
  }
  await setTextSize(page, "200%");
  for (const [width, height] of [
    [320, 568],
    [360, 740],
  ]) {
    await resize(page, width, height);
    expect.soft(await crowding(page), `${screen}, ${width}x${height}`).toEqual([]);
  }
  await setTextSize(page, "");
}

for (const [tour, screens] of Object.entries(TOURS)) {
  test(`${tour}: each screen passes axe in both themes, and holds together at 200% text`, async ({
    page,
    site,
  }) => {
    for (const [screen, steps] of Object.entries(screens)) {
      await test.step(screen, async () => {
        for (const step of steps) await step(page, site);
        await expectAccessible(page, screen);
      });
    }
  });
}

test("Progress passes axe while its games are still being read", async ({ page }) => {
  await open(page);
  await stallReads(page);
  await openFromMenu(page, "Progress");
  await page.locator(".today-patch[aria-busy=true]").waitFor();
  await finishMotion(page);
  expect(await axeFaults(page)).toEqual([]);
});

test("those checks notice a nameless key, and faint, overlapping and cut-off text", async ({ page }) => {
  await play(page, inAndOut("car"));
  await page.evaluate(() => {
    const restyle = (selector, style) => Object.assign(document.querySelector(selector).style, style);
    restyle(".cap", { color: "orange" });
    const nameless = document.querySelector(".key:last-child");
    nameless.replaceChildren();
    nameless.removeAttribute("aria-label");
    restyle(".guesses", { translate: "50vw" });
    restyle(".action", { scale: "4" });
  });
  const faults = (await axeFaults(page)).join();
  expect(faults).toMatch(/contrast 1\.\d+: <span class="cap"/);
  expect(faults).toContain("button-name: <button");
  expect((await axeFaults(page, COLOUR_RULES)).join()).toMatch(/contrast 1\.\d+: <span class="cap"/);
  expect(await crowding(page)).toEqual(
    expect.arrayContaining(['"5 guesses left" is cut off', "[w] overlaps [Clue]"]),
  );
});

const announced = (page) => page.getByRole("main").getByRole("status").first();
const focused = (page) => page.locator(":focus");

/** Tabs to a control the shorter way, presses it, and checks that the focus is still somewhere. */
async function pressByKeyboard(page, control, keyName = "Enter") {
  const element = await control.elementHandle();
  for (let stops = 0; ; stops++) {
    const step = await element.evaluate((target) => {
      if (target === document.activeElement) return undefined;
      const before =
        document.activeElement.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_PRECEDING;
      return before ? "Shift+Tab" : "Tab";
    });
    if (!step) break;
    expect(stops, "Tab reaches the control").toBeLessThan(50);
    await page.keyboard.press(step);
  }
  await page.keyboard.press(keyName);
  await expect(focused(page)).toHaveCount(1);
}

test("In And Out is played with Tab, Enter and Space, and each move is announced", async ({ page }) => {
  await play(page, inAndOut("ewe"));
  for (const [letter, keyName, line] of [
    ["e", "Enter", "E is in the word. e, blank, e. 5 guesses left. IN mode."],
    ["q", "Space", "No Q. You are OUT. e, blank, e. 4 guesses left. OUT mode."],
    ["w", "Enter", "Caught! W is in the word. e, blank, e. 3 guesses left. OUT mode."],
    ["r", "Space", "No R, and that cost nothing. You are back IN. e, blank, e. 3 guesses left. IN mode."],
    ["e", "Enter", "E was a repeat, and cost a guess. e, blank, e. 2 guesses left. OUT mode."],
    ["q", "Enter", "Right, no Q. You are back IN. e, blank, e. 2 guesses left. IN mode."],
    ["w", "Space", "W is in the word."],
  ]) {
    await pressByKeyboard(page, key(page, letter), keyName);
    await expect(announced(page)).toHaveText(line);
  }
  await expect(focused(page)).toHaveAccessibleName("You won EWE");
  await pressByKeyboard(page, button(page, "Play another"));
  await expect(page.getByRole("heading", { name: "In And Out" })).toBeFocused();
});

test("a lost word is spelt to a screen reader as it is shown", async ({ page }) => {
  await play(page, inAndOut("ewe"));
  await giveUp(page);
  await expect(page.locator(".word")).toHaveAccessibleName("The word: e, w, e");
});

test("Jumble is played with Tab, Enter and Space, and the focus outlives each tile", async ({ page }) => {
  await play(page, jumble("yeast"));
  await backgroundWorkBegun(page);
  await pressByKeyboard(page, tile(page, "t"));
  await expect(announced(page)).toContainText("T does not go there.");
  await pressByKeyboard(page, slot(page, 4));
  await pressByKeyboard(page, tile(page, "t"), "Space");
  await expect(announced(page)).toHaveText("T fits. blank, blank, blank, blank, t. 1 mistake.");
  await page.keyboard.press("ArrowRight");
  await expect(announced(page)).toHaveText("Slot 2 takes a vowel.");
  await tile(page, "e").focus();
  await page.keyboard.press("Enter");
  await expect(page.locator(".tray .tile:focus")).toHaveCount(1);
  await page.keyboard.type("yas");
  await expect(focused(page)).toHaveAccessibleName("You won YEAST");
});

test("a riddle is won with Tab, Enter and Space, however fast", async ({ page }) => {
  await page.addInitScript(() => Object.assign(performance, { now: () => 1000 }));
  const rows = ["cat", "dog", "hen", "pig"].map((word) => ({
    word,
    scramble: jumble(word).scramble,
    circled: [0],
  }));
  const puzzle = { ...RIDDLE, answer: "ph dc", rows };
  await play(page, puzzle);
  await backgroundWorkBegun(page);
  for (const row of [3, 2, 1, 0]) {
    await pressByKeyboard(page, page.getByRole("button", { name: `Word ${row + 1}:` }));
    await pressByKeyboard(page, slot(page, 0, row), "Space");
    await pressByKeyboard(page, tile(page, rows[row].word[0]));
    await expect(announced(page)).toContainText(`fits. It joins the answer. Word ${row + 1}:`);
  }
  await pressByKeyboard(page, page.getByRole("button", { name: /^Answer/ }));
  for (const letter of wordOfRow(puzzle, 4)) await pressByKeyboard(page, tile(page, letter), "Space");
  await expect(result(page)).toHaveText("You wonPH DC");
});

test("Escape and Back close a sheet, and the focus returns to what opened it", async ({ page }) => {
  await play(page, inAndOut("car"));
  for (const name of ["How to play", "Menu", "New game", "Give up"]) {
    for (const close of [() => page.keyboard.press("Escape"), () => page.goBack()]) {
      await pressByKeyboard(page, button(page, name));
      await expect(sheet(page).getByRole("heading", { level: 2 })).toBeFocused();
      await close();
      await page.waitForFunction(() => !history.state.sheets);
      await expect(sheet(page)).toBeHidden();
      await expect(button(page, name)).toBeFocused();
    }
  }
});

test("each state of a key has its own name and its own marks, whatever the colours", async ({ page }) => {
  await play(page, inAndOut("planet"), "pzqxl");
  const states = {
    b: ["b", "none, no icon, none"],
    x: ["x, not in the word, free", '"free", cross, none'],
    p: ["p, in the word, costs a guess", '"−1", tick, none'],
    q: ["q, not in the word, used in OUT mode, costs a guess", '"−1", cross, dashed'],
    l: ["l, in the word, used in OUT mode, costs a guess", '"−1", tick, dashed'],
  };
  for (const [letter, [name, marks]] of Object.entries(states)) {
    await expect(key(page, letter)).toHaveAccessibleName(name);
    const seen = await key(page, letter)
      .locator(".cap")
      .evaluate((cap) => {
        const path = cap.querySelector("path")?.getAttribute("d");
        const icon = path ? (path.includes("M") ? "cross" : "tick") : "no icon";
        return [getComputedStyle(cap, "::after").content, icon, getComputedStyle(cap).borderStyle].join(", ");
      });
    expect(seen).toBe(marks);
  }
  const keys = await page
    .locator(".key")
    .evaluateAll((all) => all.map((each) => [each.ariaLabel, each.textContent]));
  expect(keys).toHaveLength(26);
  for (const [name, shown] of keys) expect(name.split(",")[0]).toBe(shown.toLowerCase());
});
