import { centre, touchScreen } from "./fingers.ts";
import { expect, test } from "./fixtures.ts";
import {
  button,
  closeSheet,
  expectTried,
  hideWord,
  key,
  modeLabel,
  open,
  openMaker,
  result,
  sheet,
  shownWord,
  slot,
  tile,
} from "./player.ts";
import { inAndOut, jumble, play, RIDDLE } from "./screens.ts";

test.use({ reducedMotion: "no-preference" });

/** For keys that Playwright's US keyboard lacks. */
const keyDown = (page, init) =>
  page.evaluate(
    (init) => document.body.dispatchEvent(new KeyboardEvent("keydown", { bubbles: true, ...init })),
    init,
  );

/** Sets what `performance.now` says, so that the time between two presses is exact. */
const setMoment = (page, ms) =>
  page.evaluate((ms) => {
    performance.now = () => ms;
  }, ms);

test("a shortcut with Ctrl, Cmd or Alt is no move", async ({ page }) => {
  await play(page, inAndOut("planet"));
  for (const shortcut of ["Control+a", "Meta+l", "Alt+n", "Control+Alt+e"])
    await page.keyboard.press(shortcut);
  await page.keyboard.press("Shift+T");
  await expectTried(page, "t");
});

test("a letter typed with AltGr or Option plays", async ({ page }) => {
  await play(page, inAndOut("größe", "de"));
  await keyDown(page, { key: "ö", ctrlKey: true, altKey: true });
  await keyDown(page, { key: "ß", altKey: true });
  await keyDown(page, { key: "g", ctrlKey: true, altKey: true, modifierAltGraph: true });
  expect(await shownWord(page)).toBe("G-Öẞ-");
});

test("a held letter, or Enter held on a key, is one move", async ({ page }) => {
  await play(page, inAndOut("planet"));
  for (const [index, held] of ["p", "p", "p", "Enter", "Enter", "Enter"].entries()) {
    await key(page, "l").focus();
    await setMoment(page, 1000 * (index + 1));
    await page.keyboard.down(held);
  }
  await expectTried(page, "pl");
  await expect(page.locator(".guesses")).toHaveText("5 guesses left");
});

test("typing in a dialog is no move", async ({ page }) => {
  await play(page, inAndOut("planet"));
  await button(page, "Menu").tap();
  await sheet(page).waitFor();
  await page.keyboard.type("pl");
  await sheet(page).getByRole("button", { name: "Settings" }).tap();
  await page.keyboard.type("an");
  await closeSheet(page);
  await page.keyboard.type("t");
  await expectTried(page, "t");
});

test("fast and overlapping taps each land on their own key, and do not zoom", async ({ page }) => {
  await play(page, inAndOut("blacksmith"));
  const touch = await touchScreen(page);
  const [b, l, a, c, k, s] = await Promise.all(
    [..."blacks"].map(async (letter, id) => ({ id, ...(await centre(key(page, letter))) })),
  );
  for (const finger of [b, l]) {
    await touch("touchStart", finger);
    await touch("touchEnd");
  }
  // The second thumb lands before the first lifts.
  await touch("touchStart", a);
  await touch("touchStart", a, c);
  await touch("touchEnd", a);
  await touch("touchEnd");
  await expectTried(page, "blac");

  // Two thumbs that lift in one frame are each listed in the other's event.
  await page.evaluate(
    (fingers) => {
      const changedTouches = fingers.map(
        ({ id, x, y }) =>
          new Touch({ identifier: id, clientX: x, clientY: y, target: document.elementFromPoint(x, y) }),
      );
      for (const { target } of changedTouches)
        target.dispatchEvent(new TouchEvent("touchend", { changedTouches, bubbles: true, cancelable: true }));
    },
    [k, s],
  );
  await expectTried(page, "blacks");
  await expect(page.locator("html")).toHaveCSS("touch-action", "manipulation");
  expect(await page.evaluate(() => visualViewport.scale)).toBe(1);
});

test("the same key within 300 ms is a bounce, and after that a repeat", async ({ page }) => {
  await play(page, inAndOut("planet"));
  for (const [moment, left] of [
    [1000, 5],
    [1299, 5],
    [1300, 4],
  ]) {
    await setMoment(page, moment);
    await key(page, "p").tap();
    await expect(page.locator(".guesses")).toHaveText(`${left} guesses left`);
  }
});

test("a missed letter pressed again at once is the free way back", async ({ page }) => {
  await play(page, inAndOut("stone"));
  await setMoment(page, 1000);
  for (const press of [() => key(page, "a").tap(), () => page.keyboard.press("b")]) {
    await press();
    await expect(modeLabel(page)).toHaveText("You are OUT");
    await press();
    await expect(modeLabel(page)).toHaveText("You are IN");
  }
  await expectTried(page, "ab");
  await expect(page.locator(".guesses")).toHaveText("3 guesses left");
});

test("a double letter typed at once in Jumble counts twice", async ({ page }) => {
  await play(page, jumble("coffee"));
  await setMoment(page, 1000);
  await page.keyboard.type("coffee");
  await expect(result(page)).toHaveText("You wonCOFFEE");
  await expect(page.locator(".rosette")).toHaveText("Perfect");
});

test("Turkish capitals fold as Turkish, in the word and in a guess", async ({ page }) => {
  await open(page);
  await hideWord(page, "KIRMIZİ", { language: "Turkish" });
  await keyDown(page, { key: "I", shiftKey: true });
  expect(await shownWord(page)).toBe("-I--I--");
  await expect(key(page, "ı")).toHaveAccessibleName(/^ı, in the word/);
  await keyDown(page, { key: "İ", shiftKey: true });
  expect(await shownWord(page)).toBe("-I--I-İ");
});

test("a Russian layout plays the letter at that key, and a letter that the game lacks gets a note", async ({
  page,
}) => {
  await play(page, inAndOut("stone"));
  await keyDown(page, { key: "у", code: "KeyE" });
  await keyDown(page, { key: "Ы", code: "KeyS", shiftKey: true });
  expect(await shownWord(page)).toBe("S---E");
  await keyDown(page, { key: "ж", code: "Semicolon" });
  await expect(page.locator(".note")).toContainText("This game has no Ж. Check your keyboard's layout.");
  await expectTried(page, "es");

  await play(page, jumble("yeast"));
  await keyDown(page, { key: "н", code: "KeyY" });
  expect(await shownWord(page)).toBe("Y----");
});

test("a phone's keyboard corrects neither a hidden word nor a name", async ({ page }) => {
  await open(page);
  await openMaker(page);
  const word = page.getByLabel("Word", { exact: true });
  await expect(word).toHaveAttribute("autocorrect", "off");
  await expect(word).toHaveAttribute("autocapitalize", "none");
  await expect(word).toHaveAttribute("spellcheck", "false");
  await page.goto("/races");
  await expect(page.getByLabel("Your name")).toHaveAttribute("autocorrect", "off");
});

test.describe("with a mouse", () => {
  test.use({ hasTouch: false, isMobile: false, viewport: { width: 1024, height: 768 } });

  async function clickThenPress(page, control, typed = "") {
    await control.click();
    await page.keyboard.type(typed);
    for (const name of ["Enter", "Space"]) await page.keyboard.press(name);
  }

  test("Enter and Space do not press a clicked key or hint again", async ({ page }) => {
    await play(page, inAndOut("stone"));
    await clickThenPress(page, key(page, "s"), "t");
    await clickThenPress(page, button(page, "Reveal"));
    expect(await shownWord(page)).toBe("STO--");
    // Nor a key that had the focus before the click.
    await key(page, "z").focus();
    await clickThenPress(page, key(page, "n"));
    expect(await shownWord(page)).toBe("STON-");
    await expect(page.locator(".guesses")).toHaveText("5 guesses left");
  });

  test("Enter and Space do not press a clicked tile, slot or row again", async ({ page }) => {
    await play(page, jumble("yeast"));
    await setMoment(page, 1000);
    await tile(page, "t").click();
    await setMoment(page, 2000);
    for (const name of ["Enter", "Space"]) await page.keyboard.press(name);
    await clickThenPress(page, slot(page, 3));
    await clickThenPress(page, tile(page, "s"));
    await expect(page.locator(".score")).toHaveText("1 mistake");
    expect(await shownWord(page)).toBe("---S-");

    await play(page, RIDDLE);
    await page.getByRole("button", { name: "Word 2:" }).click();
    for (const name of ["ArrowDown", "Enter"]) await page.keyboard.press(name);
    await expect(page.locator(".tray-head")).toContainText("Word 3");
  });
});
